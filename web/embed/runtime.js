/** The one wasm instance that all elements share, and its replacement after a panic. */

import { base, fetchOk } from "./files.js";

/** @typedef {import("./host.js").Host} Host */
/** @typedef {{ free(): void }} Mounted */
/**
 * What `crates/ui` exports.
 * @typedef {object} Ui
 * @property {(options: { module_or_path: WebAssembly.Module }) => Promise<unknown>} default
 * @property {(report: (message: string) => void) => void} onPanic
 * @property {(host: Host, query: string, source: string | undefined, problem: string | undefined, game: unknown, playing: boolean) => Mounted} mountFigure
 * @property {(host: Host, file: string, text: string) => Mounted | undefined} mountQuiz
 * @property {(host: Host, editor: unknown) => Mounted} mountPlayground
 * @property {(host: Host, files: string) => Mounted} mountPractice
 * @property {(host: Host, name: string, text: string) => Mounted} mountChallenge
 * @property {(host: Host, address?: string) => Mounted} mountFlow
 */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Promise<Ui> | undefined} */
let instance;
let generation = 0;

/** The hosts that are mounted in the current instance. @type {Set<Host>} */
export const hosts = new Set();
/** The host whose code ran last. @type {Host | undefined} */
let active;

/** @param {Host | undefined} host */
export function enter(host) {
  active = host;
}

/** @param {Host} host */
export function leave(host) {
  hosts.delete(host);
  if (active === host) active = undefined;
}

export function ui() {
  instance ??= instantiate(generation).catch((error) => {
    instance = compiled = undefined;
    throw error;
  });
  return instance;
}

/** @param {number} own */
async function instantiate(own) {
  // From bytes, as streaming fails where wasm is served with the wrong type.
  compiled ??= fetchOk(`${base}planscope-ui_bg.wasm`).then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
  // The glue holds its instance, so a new instance needs a new copy of the glue.
  const address = `${base}planscope-ui.js${own ? `?${own}` : ""}`;
  /** @type {[Ui, WebAssembly.Module]} */
  const [glue, module] = await Promise.all([import(/* @vite-ignore */ /* webpackIgnore: true */ address), compiled]);
  await glue.default({ module_or_path: module });
  glue.onPanic((message) => own === generation && crash(message));
  return glue;
}

/**
 * Abandons the instance: the element at fault shows why, and the others start again.
 * @param {string} message
 */
export function crash(message) {
  const culprit = active;
  generation += 1;
  instance = undefined;
  for (const host of [...hosts]) host.abandon(host === culprit ? message : undefined);
}
