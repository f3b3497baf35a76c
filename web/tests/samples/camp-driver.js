/** Runs the JavaScript agent of camp.htn on a script, as CampDriver.cs runs the exported one. */

import { readFileSync } from "node:fs";

export async function driveCamp(script) {
  const { compile } = await import("../../../dist/core/index.js");
  const domain = compile(readFileSync("web/tests/samples/camp.htn", "utf8"));
  const lines = [];
  let [agent, status, usesUp, weather, present] = [null, "", false, 0, null];

  const digit = (name) => name.charCodeAt(name.length - 1);
  const ask = { path: (from, to) => ((digit(from) + 3 * digit(to) + weather) % 4) * 0.5, safe: (spot) => (digit(spot) + weather) % 5 !== 0 };
  const remove = (name) => present.delete(name) && agent.remove(name);
  const operator = (name) => ({
    start: () => lines.push(`start ${agent.action}`),
    interrupt(...args) {
      lines.push(`interrupt ${name}${args.length > 1 ? `(${args[0]})` : ""}`);
      if (name === "Climb") commands.gate();
    },
    tick: (spot) => (name === "Pick" && usesUp && status === "done" && remove(spot), status),
  });
  const operators = Object.fromEntries(["Walk", "Climb", "Scramble", "Pick", "Drink", "Eat", "Hide"].map((name) => [name, operator(name)]));
  const commands = {
    new(notice, respond) {
      const [period, compensations] = [notice === "periodic" ? 3 : null, respond === "compensate" ? { Pick: "Recover" } : null];
      agent = domain.agent({ operators, ask, notice, respond, period, compensations });
      present = new Set();
    },
    tick(own, flag) {
      [status, usesUp] = [own, Boolean(flag)];
      agent.tick();
      lines.push(`at ${agent.get("at")}, food ${agent.get("food")}, searches ${agent.searches}`);
    },
    scare: () => agent.set("scared", true),
    gate: () => agent.set("gate_open", !agent.get("gate_open")),
    weather: (own) => (weather = Number(own)),
    grow: (name) => (present.add(name), agent.add("Bush", name)),
    dig: (name) => (present.add(name), agent.add("Well", name)),
    blight: (name) => present.has(name) && agent.set(`ripe(${name})`, false),
    remove,
    why: () => lines.push(agent.why("here")),
  };
  for (const [command, ...words] of script.map((line) => line.split(" "))) commands[command](...words);
  return lines;
}
