/**
 * The engines and files that a shipped scenario needs. They are known before any wasm has arrived, so that
 * they can all be fetched at once.
 */

/* global SCENARIOS */

import { text } from "./files.js";

/** @param {string} name */
function shipped(name) {
  return Object.hasOwn(SCENARIOS, name) ? SCENARIOS[name] : undefined;
}

/** @param {string} spec */
export function scenarioIn(spec) {
  return new URLSearchParams(spec).getAll("scenario").pop()?.trim() ?? "";
}

/**
 * The engines that a shipped scenario needs. Any other name gives none, and the view then reports what it lacks.
 * @param {string} name
 */
export function enginesOf(name) {
  return shipped(name)?.engines ?? [];
}

/**
 * Starts fetching a scenario's files. The view reports any failure, when it asks for them itself.
 * @param {string} name
 */
export function fetchFilesOf(name) {
  const files = shipped(name)?.files;
  for (const file of files ? [`${name}.json`, ...files] : []) text(`scenarios/${file}`).catch(() => {});
}
