/** The planner's functions. `types.d.ts` documents each. */

import { askingFor } from "./asking.js";
import { entriesOf, givenOptions, settings } from "./options.js";
import { events, result } from "./running.js";

/** @typedef {import("./planscope_htn.js").Planner} Planner */

/** @param {unknown} source */
export function checkSource(source) {
  if (typeof source !== "string") throw new TypeError("the domain must be a string");
}

/**
 * @param {unknown} problem
 * @returns {string | undefined}
 */
export function checkedProblem(problem) {
  if (problem !== undefined && typeof problem !== "string") throw new TypeError("the problem must be a string");
  return problem;
}

/**
 * @param {Planner} search
 * @param {unknown} ask
 * @param {unknown} state
 */
function consult(search, ask, state) {
  const asked = search.asked();
  const overruled = entriesOf("state", state ?? {}).find(([fact]) => asked.includes(fact.split("(")[0].trim()));
  if (overruled) throw new TypeError(`state.${overruled[0]} would have no effect, as the option ask answers for it`);
  search.consult(askingFor(asked, ask));
}

/**
 * `plan` and `planSteps`, for one domain.
 * @param {(options: Record<string, unknown>) => Planner} start Makes a new search, which has not yet taken a step.
 * @returns {Pick<import("./types.js").Domain, "plan" | "planSteps">}
 */
export function searchesOf(start) {
  /** @param {unknown} given */
  function planner(given) {
    const { ask, ...options } = givenOptions(given);
    const search = start(options);
    try {
      if (ask !== undefined) consult(search, ask, options.state);
    } catch (error) {
      search.free();
      throw error;
    }
    return search;
  }

  return {
    plan: (options) => result(planner(options), (search) => search.finish()),
    planSteps: (options) => events(planner(options)),
  };
}

/**
 * @param {typeof import("./planscope_htn.js").Planner} Planner From whichever program has been started.
 * @returns {Pick<typeof import("./types.js"), "plan" | "planSteps">}
 */
export function planningWith(Planner) {
  /** @param {string} source */
  function searches(source) {
    checkSource(source);
    return searchesOf(({ problem, ...options }) => new Planner(source, checkedProblem(problem), settings(options)));
  }

  return {
    plan: (source, options) => searches(source).plan(options),
    planSteps: (source, options) => searches(source).planSteps(options),
  };
}
