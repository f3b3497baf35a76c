/**
 * Times planning with a compiled domain against `plan(source)`, which reads the text on every call, and a thousand
 * agents against the hand-written `guard.js`.
 */

import { readFileSync } from "node:fs";
import { BeGuard, Guard } from "../web/samples/guard.js";

// The path is in a variable because `dist` need not be there when this file is checked.
const core = "../dist/core/index.js";
/** @type {typeof import("../web/core/types.js")} */
const { compile, plan } = await import(core);

const [WARM_UP, ROUNDS] = [3, 15];
const [GUARDS, FRAMES, SECONDS_PER_FRAME] = [1000, 1200, 1 / 60];
const [LEAST_SPEED_UP, MOST_SLOW_DOWN] = [10, 3];
const ACTIONS = ["Sprint", "Jog", "Attack", "GoToNoise", "LookAround", "ReturnToPost", "Patrol"];

/**
 * The median time of each contender, in milliseconds. They take turns, so that changes in the machine's speed affect
 * them all alike.
 * @param {(() => void)[]} contenders
 */
function medianTimes(contenders) {
  const times = contenders.map(() => /** @type {number[]} */ ([]));
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    contenders.forEach((run, index) => {
      const start = performance.now();
      run();
      if (round >= 0) times[index].push(performance.now() - start);
    });
  }
  return times.map((own) => own.sort((a, b) => a - b)[ROUNDS >> 1]);
}

/** @param {import("../web/core/types.js").PlanOptions} options */
function comparePlans(options) {
  const calls = 1000;
  const source = readFileSync("web/scenarios/soldier.htn", "utf8");
  const soldier = compile(source);
  const repeated = (/** @type {() => unknown} */ call) => () => Array.from({ length: calls }).forEach(() => call());
  const [fromText, compiled] = medianTimes([repeated(() => plan(source, options)), repeated(() => soldier.plan(options))]);
  console.log(`soldier.htn, ${JSON.stringify(options)}: ${fromText.toFixed(1)} µs from its text, ${compiled.toFixed(1)} µs compiled, ${(fromText / compiled).toFixed(1)} times as fast`);
  return fromText / compiled >= LEAST_SPEED_UP;
}

/**
 * Each guard sees an intruder for two seconds in every ten, at a time of its own.
 * @param {number} guard
 * @param {number} frame
 */
const seesIntruder = (guard, frame) => (frame + guard * 7) % 600 < 120;
/**
 * The intruder's distance. It differs from guard to guard, and from frame to frame.
 * @param {number} guard
 * @param {number} frame
 */
const distanceOf = (guard, frame) => 1 + guard / 2000 + (frame % 490_000) / 1e6;

/**
 * @typedef {object} Workload
 * @property {number} framesPerAction
 * @property {boolean} sensesEveryFrame If not, a guard is told only when the intruder comes or goes.
 */

/** @param {Workload} workload */
function handWrittenGuards({ framesPerAction, sensesEveryFrame }) {
  const tally = { finished: 0 };
  const guards = Array.from({ length: GUARDS }, () => {
    let frames = 0;
    return new Guard(BeGuard, {
      begin: () => void (frames = 0),
      advance: () => (++frames < framesPerAction ? "running" : (tally.finished++, "done")),
      end() {},
    });
  });
  let frame = 0;
  function run() {
    for (const end = frame + FRAMES; frame < end; frame++) {
      for (let index = 0; index < GUARDS; index++) {
        const [guard, sees] = [guards[index], seesIntruder(index, frame)];
        if (sensesEveryFrame) guard.see(sees, distanceOf(index, frame));
        else if (sees !== seesIntruder(index, frame + 599)) guard.see(sees, 8);
        guard.tick(SECONDS_PER_FRAME);
      }
    }
  }
  return { run, tally };
}

/** @param {Workload} workload */
function compiledGuards({ framesPerAction, sensesEveryFrame }) {
  const tally = { finished: 0 };
  const domain = compile(readFileSync("web/scenarios/guard.htn", "utf8"));
  const guards = Array.from({ length: GUARDS }, () => {
    let frames = 0;
    /** @type {import("../web/core/types.js").Operator} */
    const operator = {
      start: () => void (frames = 0),
      tick: () => (++frames < framesPerAction ? "running" : (tally.finished++, "done")),
    };
    const operators = Object.fromEntries(ACTIONS.map((name) => [name, operator]));
    return domain.agent({ operators, state: { sees_intruder: false } });
  });
  let frame = 0;
  function run() {
    for (const end = frame + FRAMES; frame < end; frame++) {
      for (let index = 0; index < GUARDS; index++) {
        const [guard, sees] = [guards[index], seesIntruder(index, frame)];
        const hasChanged = sees !== seesIntruder(index, frame + 599);
        // `Guard.see` drops its plan at the same moments, so both make the same decisions.
        if (hasChanged) guard.replan();
        if (sensesEveryFrame || hasChanged) {
          guard.set("sees_intruder", sees);
          guard.set("distance", sensesEveryFrame ? distanceOf(index, frame) : 8);
        }
        guard.tick();
      }
    }
  }
  return { run, tally };
}

/** @param {Workload} workload */
function compareGuards(workload) {
  const contenders = [handWrittenGuards(workload), compiledGuards(workload)];
  const [byHand, compiled] = medianTimes(contenders.map(({ run }) => run)).map((time) => (time * 1000) / FRAMES);
  const [expected, actual] = contenders.map(({ tally }) => tally.finished);
  if (Math.abs(actual - expected) > expected / 50) throw new Error(`the guards did different work: ${expected} actions against ${actual}`);
  console.log(`${GUARDS} guards, ${JSON.stringify(workload)}: ${byHand.toFixed(0)} µs a frame by hand, ${compiled.toFixed(0)} µs compiled, ${(compiled / byHand).toFixed(1)} times the cost`);
  return compiled / byHand <= MOST_SLOW_DOWN;
}

const WORKLOADS = [false, true].flatMap((sensesEveryFrame) => [60, 15].map((framesPerAction) => ({ framesPerAction, sensesEveryFrame })));

const met = [comparePlans({}), comparePlans({ state: { ammo: 0, "intact(wall)": false } }), ...WORKLOADS.map(compareGuards)];
process.exitCode = met.every(Boolean) ? 0 : 1;
