/** The game's side of each action in `villager.htn`. They move bodies and take time, and decide nothing. */

import { distanceBetween, stepTowards } from "./map.js";

/**
 * @typedef {import("./world.js").World} World
 * @typedef {import("./world.js").Villager} Villager
 * @typedef {import("../core/types.js").Status} Status
 * @typedef {import("../core/types.js").Operator} Operator
 */

export const TICKS_PER_SECOND = 60;
const UNITS_PER_STEP = 10;

/**
 * @param {Villager} villager
 * @param {string} pose
 */
function begin(villager, pose) {
  villager.pose = pose;
  villager.poseTicks = 0;
}

/**
 * @param {Villager} villager
 * @param {number} seconds
 * @returns {Status}
 */
const lasting = (villager, seconds) => (villager.poseTicks * villager.pace < seconds * TICKS_PER_SECOND ? "running" : "done");

/**
 * An action that is only a pose, held for a while.
 * @param {string} pose
 * @param {number} seconds
 * @returns {Operator}
 */
const posing = (pose, seconds) => ({
  start: (villager) => begin(villager, pose),
  tick: (villager) => lasting(villager, seconds),
});

/**
 * @param {World} world
 * @returns {Record<string, Operator>}
 */
export function operatorsFor(world) {
  /**
   * @param {Villager} villager
   * @param {string} pose
   * @param {import("./map.js").Point} goal
   */
  function setOff(villager, pose, goal) {
    begin(villager, pose);
    villager.goal = goal;
    villager.agent.set("at", "meadow");
  }

  /**
   * @param {Villager} villager
   * @param {number} speed In units per second.
   * @returns {Status}
   */
  const travel = (villager, speed) => (stepTowards(world.map, villager, villager.goal, (speed * villager.pace) / TICKS_PER_SECOND) ? "done" : "running");

  return {
    Walk: {
      start: (spot, villager) => setOff(villager, "walking", world.roomAt(spot, villager)),
      tick(spot, villager) {
        const status = travel(villager, 52);
        if (status === "done") villager.facing = world.spotNamed(spot).x < villager.x ? -1 : 1;
        return status;
      },
    },
    RunHome: {
      start: (villager) => setOff(villager, "running", villager.home),
      tick: (villager) => travel(villager, 120),
    },
    Hide: {
      start: (villager) => begin(villager, "hiding"),
      tick: (villager) => (villager.agent.get("wolf_near") ? "running" : "done"),
    },
    Pick: {
      start: (_bush, villager) => begin(villager, "picking"),
      tick(bush, villager) {
        if (lasting(villager, 2) === "running") return "running";
        villager.meal = "berries";
        return world.pickFrom(bush) ? "done" : "failed";
      },
    },
    Fish: {
      start: (villager) => begin(villager, "fishing"),
      tick(villager) {
        villager.meal = "fish";
        return lasting(villager, 7);
      },
    },
    Nap: posing("napping", 8),
    Eat: posing("eating", 3),
    Drink: posing("drinking", 4),
    Chat: posing("chatting", 8),
    Dig: posing("digging", 6),
  };
}

/**
 * The answers to the domain's `ask` block.
 * @param {World} world
 */
export const answersFor = (world) => ({
  distance: (/** @type {string} */ bush, /** @type {Villager} */ villager) => Math.round(distanceBetween(villager, world.spotNamed(bush)) / UNITS_PER_STEP),
});
