/** The code that readers download compiles, runs and agrees with the Rust planner. No browser is needed. */

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { drive } from "./samples/guard-driver.js";
import { csharp } from "./samples/programs.js";

/** The Rust planner on a scenario's domain, as a function of the starting state. */
async function planner(name) {
  // Imported late, so that the tests can be listed before the site is built.
  const { plan } = await import("../../dist/core/index.js");
  const source = readFileSync(`web/scenarios/${name}.htn`, "utf8");
  return (state) => plan(source, { state });
}

/** Every combination of the values. */
const grid = (values) =>
  Object.entries(values).reduce((states, [fact, options]) => states.flatMap((state) => options.map((value) => ({ ...state, [fact]: value }))), [{}]);

test("ChooseList.cs chooses the planner's lists", async () => {
  const plan = await planner("meal");
  const lists = [false, true].map((has_food) => plan({ has_food }).actions.join(", "));
  expect(lists).toEqual(["Buy, Prepare, Cook, Serve", "Prepare, Cook, Serve"]);
  expect(csharp(["samples/ChooseList.cs"])).toEqual(lists);
});

test("CheckOnCopy.cs fails where the planner does", async () => {
  const plan = await planner("meal");
  expect(plan({ stove_works: false })).toMatchObject({ outcome: "no-plan", summary: expect.stringContaining("Cook needs stove_works") });
  expect(csharp(["samples/CheckOnCopy.cs"])).toEqual([plan({ stove_works: true }).actions.join(", "), "No plan: Cook fails"]);
});

test("Tally.cs and Ucb.cs print the numbers of step 3", () => {
  expect(csharp(["samples/Tally.cs"])).toEqual(["2 visits, mean 0.50"]);
  expect(csharp(["samples/Ucb.cs"])).toEqual(["Attack 1.474", "Defend 2.281", "Heal 1.265", "Unvisited Infinity"]);
});

const guards = {
  "Guard.cs": (script) => csharp(["samples/Guard.cs", "tests/samples/GuardDriver.cs"], script),
  "guard.js": drive,
};

for (const [name, run] of Object.entries(guards)) {
  test.describe(name, () => {
    test("plans as the Rust planner does, in every state of a grid", async () => {
      const [plan, either] = [await planner("guard"), [false, true]];
      const states = grid({ sees_intruder: either, heard_noise: either, at_post: either, has_route: either, distance: [1, 1.5, 2, 8], stamina: [0, 1, 2, 3] });
      const expected = states.map(plan).map(({ outcome, actions }) => (outcome === "plan" ? `plan ${actions.join(", ")}` : outcome));
      // Both chases, the three other routines and the empty plan.
      expect(new Set(expected).size).toBe(6);
      expect(run(states.flatMap((state) => [...Object.entries(state).map(([fact, value]) => `set ${fact} ${value}`), "plan"]))).toEqual(expected);
    });

    for (const [situation, idle, change, action] of [
      ["an empty plan", ["set has_route false"], "set has_route true", "Patrol"],
      ["no plan", ["root Attack"], "set distance 1", "Attack"],
    ]) {
      test(`with ${situation} it waits half a second, then plans again`, () => {
        const script = [...idle, "tick done", change, "tick done", "get stamina", "tick done"];
        expect(run(script)).toEqual(["stamina 3", `begin ${action}`, `end ${action}`]);
      });
    }

    test("a failed action has no effects and drops its plan, and the next plan fits the new world", () => {
      const script = ["set sees_intruder true", "tick running", "tick failed", "set stamina 1", "tick done", "get distance", "tick done", "tick done", "get stamina"];
      expect(run(script)).toEqual(["begin Sprint", "end Sprint", "distance 8", "begin Jog", "end Jog", "begin Attack", "end Attack", "stamina 0"]);
    });

    test("an action whose needs no longer hold is never begun", () => {
      const script = ["set sees_intruder true", "tick done", "set distance 8", "tick done", "tick running"];
      expect(run(script)).toEqual(["begin Sprint", "end Sprint", "begin Sprint"]);
    });
  });
}

test("GuardBehaviour.cs gives up a noise that it cannot reach, investigates another, and fights", () => {
  const lines = csharp(["samples/Guard.cs", "samples/GuardBehaviour.cs", "tests/samples/UnityStub.cs", "tests/samples/UnityDriver.cs"]);
  expect(lines.join(" ")).toBe("Patrol ReturnToPost Patrol GoToNoise LookAround ReturnToPost Patrol Sprint Attack strike ReturnToPost Patrol");
});
