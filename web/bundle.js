/**
 * Writes the scripts, styles and messages of the site, around the programs that the Rust build has
 * left in `embed/` and `core/`. Whatever the loader fetches goes in a release's folder.
 * docs/browsers.md says why.
 */

import { cpSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { OLDEST_BROWSERS, TARGET } from "./bundle/browsers.js";
import { writeCore } from "./bundle/core.js";
import { proseMessages, writeMessages } from "./bundle/messages.js";
import { describePrograms } from "./bundle/programs.js";
import { Release, filesIn } from "./bundle/release.js";
import { writeStyles } from "./bundle/styles.js";

const CONTENT_FOLDERS = ["challenges", "quizzes", "scenarios"];

const site = resolve(process.env.PLANSCOPE_OUTPUT ?? "dist");
const embed = resolve(site, "embed");
const release = new Release(embed);
const out = release.folder;

/** @type {import("esbuild").BuildOptions} */
const options = { outdir: out, format: "esm", bundle: true, minify: true, target: TARGET, define: { OLDEST_BROWSERS: JSON.stringify(OLDEST_BROWSERS) } };

const newFiles = release.takePrograms(/^planscope-\w+(\.js|_bg\.wasm)$/);
const { programs, scenarios, smallestFor } = await describePrograms(out);
const coreRelease = await writeCore(resolve(site, "core"));
if (!coreRelease) console.warn("The programs of core/ have not been built, so the API and the village are left out.");

/**
 * The loader as one file. It lacks its `RELEASE` and `BUNDLED_FILES`, which are put before it later.
 * @param {Record<string, string>} define
 */
async function bundleLoader(define) {
  const { outputFiles } = await build({
    ...options,
    entryPoints: ["web/embed/planscope.js"],
    write: false,
    define: {
      ...options.define,
      PROGRAMS: JSON.stringify(programs),
      SCENARIOS: JSON.stringify(scenarios),
      SHIPPED_CONTENT: JSON.stringify(Object.fromEntries(CONTENT_FOLDERS.map((folder) => [folder, filesIn(`web/${folder}`)]))),
      ...define,
    },
  });
  // Minifying has dropped the comments that keep an author's bundler away from the loader's own imports.
  return outputFiles[0].text.replaceAll("import(", "import(/* @vite-ignore */ /* webpackIgnore: true */");
}

/** @type {import("esbuild").Plugin} */
const villageImports = {
  name: "village-imports",
  setup(village) {
    // It uses the API as any game would, so that stays apart. It has to be the API of the same build.
    village.onResolve({ filter: /\/core\/index\.js$/ }, () => ({ path: `../../core/${coreRelease}/index.js`, external: true }));
    // Its styles are text inside the script, and still have to suit the oldest browsers.
    village.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], minify: true, target: TARGET, write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/**
 * For an author's bundler, which copies each file that is named in just this way. Vite would put the small ones in the script instead.
 * @param {string} name The release's.
 */
function listOfFetchedFiles(name) {
  const isFetched = (/** @type {string} */ path) => /^(prose\.js|planscope-|\w+\/)/.test(path) && !path.endsWith(".css.txt");
  const entry = (/** @type {string} */ path) => `  "${path}": new URL("./${name}/${path.replace(/\.css$/, ".css.txt")}?no-inline", import.meta.url),\n`;
  return `const BUNDLED_FILES = {\n${filesIn(out).filter(isFetched).map(entry).join("")}};\n`;
}

writeMessages(out);
for (const folder of CONTENT_FOLDERS) cpSync(`web/${folder}`, `${out}/${folder}`, { recursive: true });
const [loader, bundledLoader] = await Promise.all([
  bundleLoader({ BUNDLED_FILES: "undefined" }),
  bundleLoader({}),
  writeStyles(out),
  // This one has to run in browsers that are too old for the rest.
  build({ ...options, entryPoints: ["web/embed/start.js"], outdir: embed, format: "iife", target: "es2015" }),
  build({ ...options, entryPoints: ["web/embed/framed.js"], bundle: false }),
  build({ ...options, entryPoints: ["web/prose/prose.js"], define: { PROSE_MESSAGES: JSON.stringify(proseMessages) } }),
  coreRelease && build({ ...options, entryPoints: ["web/village/village.js"], plugins: [villageImports], loader: { ".htn": "text" } }),
  build({ ...options, entryPoints: newFiles.filter((file) => file.endsWith(".js")).map((file) => `${out}/${file}`), allowOverwrite: true }),
  build({
    ...options,
    entryPoints: ["web/playground/editor.js"],
    banner: { js: "/* Includes CodeMirror and Lezer, © Marijn Haverbeke and others, under the MIT licence. */" },
  }),
]);

// The loader counts towards the name, and can only then be told it.
writeFileSync(`${out}/planscope.js`, loader);
const name = release.name();
const naming = `const RELEASE = "${name}";\n`;
const bundled = naming + listOfFetchedFiles(name) + bundledLoader;
/** The files that are both in the release's folder and at a lasting address. */
const twins = {
  "planscope.js": naming + loader,
  // With `programs`, the site's pages ask for their first figure's program before the loader has arrived.
  "release.json": JSON.stringify({ name, programs: smallestFor }),
};
for (const [file, contents] of Object.entries(twins)) writeFileSync(`${out}/${file}`, contents);
release.finish(name);
for (const [file, contents] of Object.entries({ ...twins, "bundled.js": bundled })) writeFileSync(`${embed}/${file}`, contents);
