/** Fetches what a page's figures will need, before they ask for it. */

import { programWith } from "./programs.js";
import { enginesOf, fetchFilesOf, scenarioIn } from "./scenarios.js";

/** @param {string | null | undefined} spec */
export function fetchFor(spec) {
  if (!spec) return;
  const scenario = scenarioIn(spec);
  // A failure is ignored here. The figure will try again, and report it.
  programWith(["mountFigure", ...enginesOf(scenario)])?.fetch().catch(() => {});
  fetchFilesOf(scenario);
}

/** Fetches what the rest of this lesson and the start of the next will need, while the reader reads. */
export function fetchAhead() {
  if (/** @type {{ connection?: { saveData?: boolean } }} */ (navigator).connection?.saveData) return;
  for (const figure of document.querySelectorAll("planscope-figure")) fetchFor(figure.getAttribute("spec"));
  fetchFor(document.querySelector("[data-opens-with]")?.getAttribute("data-opens-with"));
}
