/** Prints the folder of each npm package that the shipped scripts import, directly or not. */

import { readdirSync } from "node:fs";
import { build } from "esbuild";

/** Every other folder of `web` is looked at, so that a new one is not missed. These are not bundled. */
const UNBUNDLED = ["bundle", "command", "core", "samples", "tests"];

const folders = readdirSync("web", { withFileTypes: true }).filter((entry) => entry.isDirectory() && !UNBUNDLED.includes(entry.name));
const { metafile } = await build({
  entryPoints: folders.flatMap(({ name }) => readdirSync(`web/${name}`).filter((file) => file.endsWith(".js")).map((file) => `web/${name}/${file}`)),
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
