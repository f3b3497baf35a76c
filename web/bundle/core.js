/** Writes `core/`: the API's modules and programs in a release's folder, and the entry points that import them. */

import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { Release } from "./release.js";

const ENTRY_POINTS = ["index.js", "htn.js", "mcts.js"];
const PROGRAM_FILE = /^planscope_\w+\.(js|wasm)$/;

/** @param {string} entry */
async function exportsOf(entry) {
  const { metafile } = await build({ entryPoints: [`web/core/${entry}`], format: "esm", outdir: "unused", write: false, metafile: true });
  return Object.values(metafile.outputs)[0].exports;
}

/**
 * The source of an entry point that pages import. A cache may still serve it after its release has been deleted.
 * @param {string} path
 * @param {string[]} names
 */
const servedEntry = (path, names) => `export const { ${names.join(", ")} } = await import("./${path}").catch(async (error) => {
  // The site may have been deployed again since a cache kept this file. If so, its newest version will load.
  const newest = new URL(import.meta.url);
  if (newest.protocol === "file:" || newest.searchParams.has("instead-of")) throw error;
  await fetch(newest, { cache: "reload" }).then((response) => response.blob());
  newest.searchParams.set("instead-of", "${path.split("/")[0]}");
  return import(/* @vite-ignore */ /* webpackIgnore: true */ newest.href);
});
`;

/**
 * @param {string} out The folder `core/`.
 * @returns {Promise<string | undefined>} The name of its release, unless its programs have not been built.
 */
export async function writeCore(out) {
  const release = new Release(out);
  release.takePrograms(PROGRAM_FILE);
  const hasPrograms = readdirSync(release.folder).length > 0;
  for (const file of readdirSync("web/core")) copyFileSync(`web/core/${file}`, join(file.endsWith(".d.ts") ? out : release.folder, file));
  if (!hasPrograms) {
    rmSync(release.folder, { recursive: true });
    return undefined;
  }
  const name = release.name();
  release.finish(name);
  mkdirSync(join(out, "packaged"), { recursive: true });
  for (const entry of ENTRY_POINTS) {
    writeFileSync(join(out, entry), servedEntry(`${name}/${entry}`, await exportsOf(entry)));
    // The npm package's files cannot be of different releases, so a plain re-export will do, which suits bundlers best.
    writeFileSync(join(out, "packaged", entry), `export * from "../${name}/${entry}";\n`);
  }
  return name;
}
