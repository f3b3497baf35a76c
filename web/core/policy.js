/** An agent's options for when it checks its plan, and for what it does about a broken one. */

import { wrongValue } from "./errors.js";
import { entriesOf, namesIn } from "./options.js";

const NOTICES = ["before-action", "sensors", "periodic"];
const RESPONSES = ["replan", "hand-up", "compensate"];
/** The default number of ticks between periodic checks, which is the same as in the lesson's figures. */
const USUAL_PERIOD = 5;

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string[]} choices The first is the default.
 */
function choice(name, value, choices) {
  const chosen = choices.find((own) => own === (value ?? choices[0]));
  if (!chosen) throw wrongValue(name, `one of ${choices.map((own) => `"${own}"`).join(", ")}`, value);
  return chosen;
}

/**
 * Checks the options that make up an agent's policy. Returns the policy, and the other options as they are.
 * @param {Record<string, unknown>} options
 */
export function readPolicy({ notice: givenNotice, sensors, period, respond: givenResponse, compensations, ...rest }) {
  const [notice, respond] = [choice("notice", givenNotice, NOTICES), choice("respond", givenResponse, RESPONSES)];
  if (sensors !== undefined && notice !== "sensors") throw new TypeError('the option sensors needs notice: "sensors"');
  if (period !== undefined && notice !== "periodic") throw new TypeError('the option period needs notice: "periodic"');
  if (compensations !== undefined && respond !== "compensate") throw new TypeError('the option compensations needs respond: "compensate"');
  const ticks = period ?? USUAL_PERIOD;
  if (typeof ticks !== "number" || !Number.isInteger(ticks) || ticks < 1 || ticks > 1e9) throw wrongValue("period", "a whole number of ticks, from 1 to a billion", period);
  const tasks = entriesOf("compensations", compensations ?? {}).map(([action, task]) => {
    if (typeof task !== "string") throw wrongValue(`compensations.${action}`, "a task, as a string", task);
    return { action, task };
  });
  const policy = {
    hasSensors: notice === "sensors",
    /** The variables that have a sensor, or `undefined` if all do. */
    sensors: sensors === undefined ? undefined : namesIn("sensors", sensors),
    /** The ticks between checks of the plan, or 0 if the agent does not check periodically. */
    period: notice === "periodic" ? ticks : 0,
    response: RESPONSES.indexOf(respond),
    compensations: tasks,
  };
  return { policy, rest };
}
