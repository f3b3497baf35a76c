/** Chooses the wasm program for an element, so that a page downloads little more than it uses. */

/* global PROGRAMS */

import { Runtime } from "./runtime.js";

/** The program that can run every figure of the 18 steps. */
const WHOLE_COURSE = "planscope-course";

/** The program for only the landing page's first figure. Loading it says nothing about what else the reader will want. */
const FIRST_TOY = "planscope-errand";

const programs = PROGRAMS.map(({ name, offers, goesBeyond }) => new Runtime(name, offers, goesBeyond));

/**
 * @param {string[]} needs The names of a view and of engines.
 * @returns {Runtime | undefined}
 */
export function programWith(needs) {
  const able = programs.filter((program) => program.offersAll(needs));
  const downloaded = able.find((program) => program.isWanted);
  // A reader who comes to a second sort of figure is likely to go on to the rest.
  const hasFigures = programs.some((program) => program.isWanted && program.name !== FIRST_TOY && program.offersAll(["mountFigure"]));
  return downloaded ?? able.find(({ name }) => hasFigures && name === WHOLE_COURSE) ?? able[0];
}
