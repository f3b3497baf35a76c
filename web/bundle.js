/** Writes the scripts, styles and messages of the site that Trunk is building. The loader becomes one file. */

import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const out = resolve(process.env.TRUNK_STAGING_DIR ?? "dist", "embed");

/** Each file of messages has this heading. What follows it becomes a file of its own. */
const BEYOND_THE_COURSE = "### Beyond the course";

/** @param {string} file */
function partsOfMessages(file) {
  const text = readFileSync(`web/messages/${file}`, "utf8");
  const cut = text.indexOf(BEYOND_THE_COURSE);
  if (cut < 0) throw new Error(`web/messages/${file} lacks the heading “${BEYOND_THE_COURSE}”`);
  return [text.slice(0, cut), text.slice(cut)];
}

mkdirSync(`${out}/messages`, { recursive: true });
for (const file of readdirSync("web/messages")) {
  const [common, beyond] = partsOfMessages(file);
  writeFileSync(`${out}/messages/${file}`, common);
  writeFileSync(`${out}/messages/${file.replace(".ftl", "-beyond.ftl")}`, beyond);
}
const keysBeyond = partsOfMessages("en.ftl")[1].match(/^[\w-]+(?= =)/gm) ?? [];

/**
 * Asks a program what it offers, so that the loader's list cannot differ from the truth.
 * @param {string} name
 */
async function describeProgram(name) {
  const wasm = readFileSync(`${out}/${name}_bg.wasm`);
  const glue = await import(pathToFileURL(`${out}/${name}.js`).href);
  glue.initSync({ module: wasm });
  const views = Object.keys(glue).filter((key) => key.startsWith("mount"));
  // A key is always a literal in the source, so a program that says a message has its key in it.
  const goesBeyond = new RegExp(keysBeyond.join("|")).test(wasm.toString("latin1"));
  return { name, bytes: wasm.length, goesBeyond, offers: [...views, ...glue.engineNames().split(" ").filter(Boolean)] };
}

/** @param {string} file */
const readScenarioFile = (file) => JSON.parse(readFileSync(`web/scenarios/${file}`, "utf8"));

/**
 * @param {string} file
 * @returns {[string, { engines: string[], files: unknown[] }]}
 */
function describeScenario(file) {
  /** @type {{ settings?: { game?: string, preset?: string }, runs: { kind: string, domain?: string, phrases?: string, scene?: string, brains?: string }[] }} */
  const { runs, settings } = readScenarioFile(file);
  // A game's scene goes by the game's name.
  const scenes = [...runs.map(({ scene }) => scene), `scenes/${settings?.game}.json`].flatMap((scene) => (scene && existsSync(`web/scenarios/${scene}`) ? [scene] : []));
  const presets = settings?.preset ? [settings.preset] : [];
  const pictures = scenes.map((scene) => `scenes/${readScenarioFile(scene).picture}`);
  const files = [...runs.flatMap(({ domain, phrases, brains }) => [domain, phrases, brains]), ...scenes, ...pictures].filter(Boolean);
  return [file.replace(".json", ""), { engines: [...new Set([...runs.map(({ kind }) => kind), ...presets])], files: [...new Set(files)] }];
}

const names = readdirSync(out).flatMap((file) => file.match(/^(.*)_bg\.wasm$/)?.[1] ?? []);
const programs = (await Promise.all(names.map(describeProgram))).sort((a, b) => a.bytes - b.bytes);
const scenarios = readdirSync("web/scenarios").filter((file) => file.endsWith(".json")).map(describeScenario);

const smallestWith = (/** @type {string[]} */ engines) => programs.find(({ offers }) => ["mountFigure", ...engines].every((need) => offers.includes(need)))?.name;
for (const [name, { engines }] of scenarios) {
  if (!smallestWith(engines)) throw new Error(`no program in crates/browser has all that the scenario ${name} needs: ${engines.join(", ")}`);
}
// With this, the site's pages ask for their first figure's program before the loader has arrived.
writeFileSync(`${out}/programs.json`, JSON.stringify(Object.fromEntries(scenarios.map(([name, { engines }]) => [name, smallestWith(engines)]))));

/** @type {import("esbuild").BuildOptions} */
const options = { outdir: out, format: "esm", bundle: true, minify: true };

/**
 * @param {string} name
 * @param {Record<string, string>} [files] For an author's bundler: the file that each path stands for.
 */
async function buildLoader(name, files) {
  // A bundler copies each file that is named in just this way. Vite would put the small ones in the script instead.
  const entries = Object.entries(files ?? {}).map(([path, file]) => `  "${path}": new URL("./${file}?no-inline", import.meta.url),\n`);
  await build({
    ...options,
    entryPoints: { [name]: "web/embed/planscope.js" },
    banner: files ? { js: `const BUNDLED_FILES = {\n${entries.join("")}};` } : {},
    define: {
      PROGRAMS: JSON.stringify(programs.map(({ name, offers, goesBeyond }) => ({ name, offers, goesBeyond }))),
      SCENARIOS: JSON.stringify(Object.fromEntries(scenarios)),
      ...(files ? {} : { BUNDLED_FILES: "undefined" }),
    },
  });
  // Minifying has dropped the comments that keep an author's bundler away from the loader's own imports.
  const path = `${out}/${name}.js`;
  writeFileSync(path, readFileSync(path, "utf8").replaceAll("import(", "import(/* @vite-ignore */ /* webpackIgnore: true */"));
}

/**
 * The paths of the files in a folder, at any depth.
 * @param {string} root
 * @param {string} folder
 */
function filesIn(root, folder) {
  const paths = readdirSync(`${root}/${folder}`, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => extname(path)).map((path) => `${folder}/${path.replaceAll("\\", "/")}`).sort();
}

/** Everything that an embedded element may fetch. The site's build copies those from `web` later. */
function fetchedFiles() {
  const paths = [
    "prose.js",
    ...names.flatMap((name) => [`${name}.js`, `${name}_bg.wasm`]),
    ...filesIn(out, "messages"),
    ...["challenges", "quizzes", "scenarios"].flatMap((folder) => filesIn("web", folder)),
  ];
  const files = Object.fromEntries(paths.map((path) => [path, path]));
  // Asked for a stylesheet, Vite's server sends a script that applies it. It sends text as it is.
  for (const path of filesIn(out, "styles").filter((path) => path.endsWith(".css"))) {
    files[path] = `${path}.txt`;
    copyFileSync(`${out}/${path}`, `${out}/${files[path]}`);
  }
  return files;
}

/** @param {string} file */
function messagesOfProse(file) {
  const lines = readFileSync(`web/messages/${file}`, "utf8").matchAll(/^((?:think|prose|error-prose)-[\w-]+) = (.*)$/gm);
  return [file.replace(".ftl", ""), Object.fromEntries([...lines].map(([, key, text]) => [key, text]))];
}

await build({ entryPoints: ["web/styles/*.css"], outdir: `${out}/styles`, bundle: true, minify: true });
await Promise.all([
  buildLoader("planscope"),
  buildLoader("bundled", fetchedFiles()),
  build({ ...options, entryPoints: ["web/embed/start.js"], format: "iife" }),
  build({
    ...options,
    entryPoints: ["web/prose/prose.js"],
    define: { PROSE_MESSAGES: JSON.stringify(Object.fromEntries(readdirSync("web/messages").map(messagesOfProse))) },
  }),
  // The village uses the API as any game would, so that stays a file of its own.
  build({ ...options, entryPoints: ["web/village/village.js"], external: ["../core/index.js"], loader: { ".css": "text", ".htn": "text" } }),
  build({ ...options, entryPoints: names.map((name) => `${out}/${name}.js`), allowOverwrite: true }),
  build({
    ...options,
    entryPoints: ["web/playground/editor.js"],
    banner: { js: "/* Includes CodeMirror and Lezer, © Marijn Haverbeke and others, under the MIT licence. */" },
  }),
]);
