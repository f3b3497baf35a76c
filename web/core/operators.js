/** The option `operators`: the game's code for each action. */

import { wrongValue } from "./errors.js";

/**
 * An action with its operator, in one form whether the operator was given as a function or as an object.
 * @typedef {object} Action
 * @property {string} name
 * @property {boolean} hasArguments
 * @property {unknown} owner The `this` of its functions.
 * @property {Function} [start]
 * @property {Function} tick
 * @property {Function} [interrupt]
 */

/**
 * @param {string} name
 * @param {any} operators
 * @returns {Omit<Action, "name" | "hasArguments">}
 */
function operatorFor(name, operators) {
  const own = operators[name];
  if (typeof own === "function") return { owner: operators, start: undefined, tick: own, interrupt: undefined };
  if (own !== Object(own)) throw wrongValue(`operators.${name}`, "a function, or an object with a tick function", own);
  for (const part of ["start", "tick", "interrupt"]) {
    const isLeftOut = own[part] === undefined && part !== "tick";
    if (!isLeftOut && typeof own[part] !== "function") throw wrongValue(`operators.${name}.${part}`, "a function", own[part]);
  }
  return { owner: own, start: own.start, tick: own.tick, interrupt: own.interrupt };
}

/**
 * @param {[name: string, argumentCount: number, isUsed: boolean][]} declared The domain's actions.
 * @param {any} operators
 * @param {string[]} alsoUsed The names of actions that may run although no method uses them.
 * @returns {(Action | null)[]} In the same order. An action that can never run needs no operator.
 */
export function actionsOf(declared, operators, alsoUsed) {
  if (operators !== Object(operators)) throw wrongValue("operators", "an object with an operator for each action", operators);
  return declared.map(([name, argumentCount, isUsed]) => {
    return isUsed || alsoUsed.includes(name) ? { name, hasArguments: argumentCount > 0, ...operatorFor(name, operators) } : null;
  });
}
