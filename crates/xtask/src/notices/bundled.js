/** Prints the folder of each npm package that the shipped scripts import, directly or not. */

import { readFileSync } from "node:fs";
import { build } from "esbuild";

// The entry points are read from the build's own script, so that a new one is not missed.
const entryPoints = readFileSync("web/bundle.js", "utf8").match(/(?<=")web\/[\w/-]+\.js(?=")/g);
const { metafile } = await build({
  entryPoints: [...new Set(entryPoints)],
  external: ["../core/*"],
  loader: { ".css": "text", ".htn": "text" },
  bundle: true,
  format: "esm",
  metafile: true,
  write: false,
  outdir: "target/unwritten",
});
const packages = Object.keys(metafile.inputs).flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
for (const folder of new Set(packages.sort())) console.log(folder);
