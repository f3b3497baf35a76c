/** Bundles the editor into the site that Trunk is building. */

import { build } from "esbuild";

await build({
  entryPoints: ["web/playground/editor.js"],
  outfile: `${process.env.TRUNK_STAGING_DIR}/embed/editor.js`,
  banner: { js: "/* Includes CodeMirror and Lezer, © Marijn Haverbeke and others, under the MIT licence. */" },
  format: "esm",
  bundle: true,
  minify: true,
});
