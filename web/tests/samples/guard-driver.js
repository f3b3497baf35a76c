import * as sample from "../../samples/guard.js";

/** Runs guard.js on a list of commands, and returns the lines that its twin, GuardDriver.cs, would print. */
export function drive(script) {
  const lines = [];
  let status;
  const operators = {
    begin: (action) => lines.push(`begin ${action}`),
    advance: () => status,
    end: (action) => lines.push(`end ${action}`),
  };
  let guard = new sample.Guard(sample.BeGuard, operators);
  const commands = {
    /** A fresh guard, with this root task. */
    root: (task) => (guard = new sample.Guard(sample[task], operators)),
    set: (fact, value) => (guard.state[fact] = JSON.parse(value)),
    get: (fact) => lines.push(`${fact} ${guard.state[fact]}`),
    plan() {
      const plan = sample.plan(guard.state, [sample.BeGuard]);
      lines.push(plan ? `plan ${plan.map((action) => action.name).join(", ")}` : "no-plan");
    },
    /** A quarter of a second, in which an operator reports this status. */
    tick(reported) {
      status = reported;
      guard.tick(0.25);
    },
  };
  for (const [command, ...words] of script.map((line) => line.split(" "))) commands[command](...words);
  return lines;
}
