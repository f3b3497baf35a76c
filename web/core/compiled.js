/** `compile`: a domain that is read once, and then planned many times. `types.d.ts` documents it. */

import { Agent } from "./agent.js";
import { planscopeError } from "./errors.js";
import { noSlots } from "./facts.js";
import { settings, settingsOfOption } from "./options.js";
import { checkSource, checkedProblem, searchesOf } from "./planning.js";

/** @typedef {import("./planscope_wasm.js").Planner} Planner */

/** How many prepared searches to keep. A game has only a few sets of options, such as one for each sort of character. */
const MAX_PREPARED = 8;

/**
 * @param {Pick<typeof import("./planscope_wasm.js"), "Compiled" | "Mind">} program The started wasm program's classes.
 * @returns {typeof import("./types.js").compile}
 */
export function compilingWith({ Compiled, Mind }) {
  return (source) => {
    checkSource(source);
    /** @type {import("./planscope_wasm.js").Compiled | null} */
    let compiled = new Compiled(source);
    /** @type {Map<string, Planner>} Prepared searches, by their settings. They are never run, but others start from them. */
    const prepared = new Map();
    const slots = noSlots();

    function unlessFreed() {
      if (!compiled) throw planscopeError("The domain has been freed.");
      return compiled;
    }

    /** @param {Record<string, unknown>} options */
    function preparedFor({ problem, ...options }) {
      const own = settings(options);
      const key = JSON.stringify(own) + (checkedProblem(problem) ?? "");
      const known = prepared.get(key);
      if (known) return known;
      const planner = unlessFreed().planner(checkedProblem(problem), own);
      if (prepared.size === MAX_PREPARED) forgetPrepared();
      prepared.set(key, planner);
      return planner;
    }

    function forgetPrepared() {
      for (const planner of prepared.values()) planner.free();
      prepared.clear();
    }

    /** @param {Record<string, unknown>} options */
    function start({ state, ...options }) {
      const values = state === undefined ? [] : settingsOfOption(["state", state]);
      const lines = values.map(([key, value]) => `${key.slice("state.".length)}=${value}\n`).join("");
      const { problem, ...others } = options;
      // A line break in a name or a value would set a second fact. The slower way reports it as a mistake.
      const quick = values.some((setting) => setting.join().includes("\n")) ? undefined : preparedFor(options).startingWith(lines);
      return quick ?? unlessFreed().planner(checkedProblem(problem), settings({ ...others, state }));
    }

    return {
      ...searchesOf(start),
      agent(options) {
        if (unlessFreed().isHddl()) throw planscopeError("An agent needs a domain in the .htn language, and this one is HDDL.");
        return new Agent(options, (searchOptions) => {
          const planner = preparedFor(searchOptions);
          return { asked: planner.asked(), slots, start: (...policy) => new Mind(unlessFreed(), planner, ...policy) };
        });
      },
      free() {
        forgetPrepared();
        compiled?.free();
        compiled = null;
      },
    };
  };
}
