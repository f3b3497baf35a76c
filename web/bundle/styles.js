/** Writes the stylesheets, in a form that the oldest supported browsers can read. */

import { copyFileSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { TARGET } from "./browsers.js";
import { filesIn } from "./release.js";

/** @param {string} releaseFolder */
export async function writeStyles(releaseFolder) {
  const outdir = `${releaseFolder}/styles`;
  rmSync(outdir, { recursive: true, force: true });
  await build({ entryPoints: ["web/styles/*.css"], outdir, bundle: true, minify: true, target: TARGET });
  // Asked for a stylesheet, Vite's server sends a script that applies it. It sends text as it is.
  for (const file of filesIn(outdir)) copyFileSync(`${outdir}/${file}`, `${outdir}/${file}.txt`);
}
