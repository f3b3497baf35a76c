/** The option `ask`: the game's functions for the variables in a domain's `ask` block. */

import { thrownBy, written, wrongValue } from "./errors.js";

/**
 * Checks that there is a function for each variable, and returns the one function that wasm calls.
 * @param {string[]} names The variables.
 * @param {any} functions
 * @param {() => unknown} [context] What to pass after the arguments.
 * @returns {(name: string, args: string[]) => unknown}
 */
export function askingFor(names, functions, context) {
  for (const name of names) {
    if (typeof functions?.[name] !== "function") throw wrongValue(`ask.${name}`, "a function", functions?.[name]);
  }
  if (!names.length) throw new TypeError("the option ask has no use, as the domain has no ask block");
  return (name, args) => {
    try {
      return context ? functions[name](...args, context()) : functions[name](...args);
    } catch (cause) {
      throw thrownBy(`ask.${written(name, args)}`, cause);
    }
  };
}
