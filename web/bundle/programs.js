/** Works out what each program offers and each scenario needs, for the loader to choose by. */

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { keysBeyond } from "./messages.js";

/**
 * Asks a program what it offers, so that the loader's list cannot differ from the truth.
 * @param {string} out
 * @param {string} name
 */
async function describeProgram(out, name) {
  const wasm = readFileSync(`${out}/${name}_bg.wasm`);
  const glue = await import(pathToFileURL(`${out}/${name}.js`).href);
  glue.initSync({ module: wasm });
  const views = Object.keys(glue).filter((key) => key.startsWith("mount"));
  // A message's key is always a string literal in the source, so it appears in the bytes of any program that uses it.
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
  // A game's scene is in a file that is named after the game.
  const scenes = [...runs.map(({ scene }) => scene), `scenes/${settings?.game}.json`].flatMap((scene) => (scene && existsSync(`web/scenarios/${scene}`) ? [scene] : []));
  const presets = settings?.preset ? [settings.preset] : [];
  const pictures = scenes.map((scene) => `scenes/${readScenarioFile(scene).picture}`);
  const files = [...runs.flatMap(({ domain, phrases, brains }) => [domain, phrases, brains]), ...scenes, ...pictures].filter(Boolean);
  return [file.replace(".json", ""), { engines: [...new Set([...runs.map(({ kind }) => kind), ...presets])], files: [...new Set(files)] }];
}

/** @param {string} out The folder that has the programs. */
export async function describePrograms(out) {
  const names = readdirSync(out).flatMap((file) => file.match(/^(.*)_bg\.wasm$/)?.[1] ?? []);
  const programs = (await Promise.all(names.map((name) => describeProgram(out, name)))).sort((a, b) => a.bytes - b.bytes);
  const scenarios = readdirSync("web/scenarios").filter((file) => file.endsWith(".json")).map(describeScenario);
  // While the site is being worked on, only some of the programs may have been built.
  const areAllBuilt = names.length >= (readFileSync("crates/browser/Cargo.toml", "utf8").match(/^\[\[bin\]\]/gm) ?? []).length;

  /** @type {Record<string, string | undefined>} */
  const smallestFor = {};
  for (const [name, { engines }] of scenarios) {
    smallestFor[name] = programs.find(({ offers }) => ["mountFigure", ...engines].every((need) => offers.includes(need)))?.name;
    if (areAllBuilt && !smallestFor[name]) throw new Error(`no program in crates/browser has all that the scenario ${name} needs: ${engines.join(", ")}`);
  }
  return { programs: programs.map(({ name, offers, goesBeyond }) => ({ name, offers, goesBeyond })), scenarios: Object.fromEntries(scenarios), smallestFor };
}
