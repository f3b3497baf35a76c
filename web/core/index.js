/** `planscope/core`: the searches, with no page around them. `types.d.ts` documents each function. */

import init, { Planner, Thinker } from "./planscope_wasm.js";

const wasm = new URL("./planscope_wasm_bg.wasm", import.meta.url);
// Node cannot fetch a file. In a variable, the name is left alone by bundlers.
const fileSystem = "node:fs/promises";
await init({
  module_or_path: wasm.protocol === "file:" ? await (await import(/* @vite-ignore */ /* webpackIgnore: true */ fileSystem)).readFile(wasm) : wasm,
});

const NO_LIMIT = 2 ** 32 - 1;

/**
 * A domain's numbers have six decimals.
 * @param {unknown} value
 */
const text = (value) => String(typeof value === "number" ? Number(value.toFixed(6)) : value);

/**
 * Options as the settings of a figure: `maxDepth` is `max-depth`, and `state: { ammo }` is `state.ammo`.
 * @param {object} options
 */
function settings(options) {
  /** @type {(entry: [string, unknown]) => string[][]} */
  const flatten = ([name, value]) => {
    const key = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (value === undefined || value === null) return [];
    if (Array.isArray(value)) return [[key, `${value.join(",")},`]];
    if (typeof value === "object") return Object.entries(value).map(([inner, given]) => [`${key}.${inner.replace(/\s*,\s*/g, ", ")}`, text(given)]);
    return [[key, String(value)]];
  };
  return Object.fromEntries(Object.entries(options).flatMap(flatten));
}

/**
 * @param {string} source
 * @param {import("./types.js").PlanOptions} options
 */
function planner(source, { problem, ...options }) {
  if (typeof source !== "string") throw new TypeError("the domain must be a string");
  if (typeof (problem ?? "") !== "string") throw new TypeError("the problem must be a string");
  return new Planner(source, problem, settings(options));
}

/**
 * @param {unknown} game
 * @param {object} options
 */
function thinker(game, options) {
  return typeof game === "string" ? new Thinker(undefined, settings({ ...options, game })) : new Thinker(game ?? null, settings(options));
}

/**
 * @template {Planner | Thinker} S
 * @param {S} search
 * @param {(search: S) => any} finish
 */
function result(search, finish) {
  try {
    return finish(search);
  } finally {
    search.free();
  }
}

/** @param {Planner | Thinker} search */
function* events(search) {
  try {
    for (let event = search.step(); event; event = search.step()) yield event;
    return search.finish(Infinity);
  } finally {
    search.free();
  }
}

/** @type {typeof import("./types.js").plan} */
export const plan = (source, options = {}) => result(planner(source, options), (search) => search.finish());

/** @type {typeof import("./types.js").planSteps} */
export const planSteps = (source, options = {}) => events(planner(source, options));

/** @type {typeof import("./types.js").search} */
export const search = (game, { milliseconds, ...options } = {}) => {
  if (milliseconds !== undefined && !(milliseconds >= 0 && milliseconds < Infinity)) throw new TypeError("milliseconds must be a number, 0 or more");
  const iterations = options.iterations ?? (milliseconds === undefined ? undefined : NO_LIMIT);
  return result(thinker(game, { ...options, iterations }), (started) => started.finish(milliseconds ?? Infinity));
};

/** @type {typeof import("./types.js").searchSteps} */
export const searchSteps = (game, options = {}) => events(thinker(game, options));
