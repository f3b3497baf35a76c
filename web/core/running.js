/** Runs a search that lives in wasm, and frees its memory whether it finishes, throws or is closed early. */

import { withPlanUnpacked } from "./packed-plan.js";

/** @typedef {{ step(): any, finish(milliseconds: number): any, free(): void }} Search */

/**
 * @template {Search} S
 * @param {S} search
 * @param {(search: S) => any} finish
 */
export function result(search, finish) {
  try {
    return withPlanUnpacked(finish(search));
  } finally {
    search.free();
  }
}

/** @param {Search} search */
export function events(search) {
  function* generate() {
    try {
      yield;
      for (let event = search.step(); event; event = search.step()) yield event;
      return withPlanUnpacked(search.finish(Infinity));
    } finally {
      search.free();
    }
  }
  const generator = generate();
  // A generator that is closed before it starts skips its `finally`, so this takes it to the empty `yield`.
  generator.next();
  return generator;
}
