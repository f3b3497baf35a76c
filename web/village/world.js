/** The game: bodies, bushes and a wolf. It tells each agent what it senses, and the agents do the rest. */

import { LANE_Y, distanceBetween, isOnGround, isOpenGrass, pointOn, stepTowards } from "./map.js";
import { TICKS_PER_SECOND, answersFor, operatorsFor } from "./operators.js";

/**
 * @typedef {import("./map.js").Point} Point
 * @typedef {import("../core/types.js").Agent<Villager>} Agent
 *
 * @typedef {object} Villager
 * @property {number} index
 * @property {Agent} agent
 * @property {number} x
 * @property {number} y
 * @property {number} facing 1 for right, or -1 for left.
 * @property {number} pace How quickly it does everything, around 1.
 * @property {Point} home
 * @property {Point} goal Where it stands, or is going to.
 * @property {string} pose
 * @property {number} poseTicks
 * @property {"berries" | "fish"} meal
 * @property {boolean} hasBroken Whether its agent has ever thrown an error.
 *
 * @typedef {Point & { name: string, number: number, berries: number, cropsLeft: number, ripensAt: number, sproutedAt: number }} Bush
 * @typedef {Point & { facing: number, goal: Point, leavesAt: number }} Wolf
 */

const POPULATION = 50;
/** With more bushes than this, a decision's tree is too wide to read. */
const MOST_BUSHES = 5;
const FEWEST_BUSHES = 4;
const BERRIES_PER_CROP = 6;
const ALARM_DISTANCE = 115;

const seconds = (/** @type {number} */ count) => Math.round(count * TICKS_PER_SECOND);

/**
 * Numbers from 0 up to 1, the same for the same seed.
 * @param {number} seed
 */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export class World {
  ticks = 0;
  /** @type {Villager[]} */
  villagers = [];
  /** @type {Bush[]} */
  bushes = [];
  /** @type {Wolf | null} */
  wolf = null;
  #random = seededRandom(7);
  #bushesSoFar = 0;
  /** @type {string} */
  #bushWord;

  /**
   * @param {import("../core/types.js").Domain} domain
   * @param {import("./map.js").VillageMap} map
   * @param {string} bushWord What the names of bushes start with.
   */
  constructor(domain, map, bushWord) {
    this.map = map;
    this.#bushWord = bushWord;
    const [operators, ask] = [operatorsFor(this), answersFor(this)];
    for (let index = 0; index < POPULATION; index++) {
      const state = {
        hunger: this.#below(8),
        energy: 1 + this.#below(10),
        food: this.#below(2),
        thirsty: this.#random() < 0.2,
        lonely: this.#random() < 0.5,
        likes_fishing: index % 8 === 3,
      };
      /** @type {Agent} */
      const agent = domain.agent({ operators, ask, state, notice: "sensors", sensors: ["wolf_near", "ripe"] });
      const start = this.#somewhereOnGrass();
      const home = map.houses[index % map.houses.length];
      const pace = 0.8 + this.#random() * 0.4;
      this.villagers.push({ ...start, index, agent, home, pace, goal: start, facing: 1, pose: "standing", poseTicks: 0, meal: "berries", hasBroken: false });
    }
    for (const point of map.bushes) this.plant(point);
  }

  get searches() {
    return this.villagers.reduce((sum, { agent }) => sum + agent.searches, 0);
  }

  get isWolfProwling() {
    return this.wolf !== null && this.ticks < this.wolf.leavesAt;
  }

  step() {
    this.ticks++;
    this.#growBushes();
    this.#moveWolf();
    for (const villager of this.villagers) {
      villager.poseTicks++;
      try {
        this.#sense(villager);
        villager.agent.tick(villager);
      } catch (error) {
        // The other villagers carry on. Only a villager's first error is reported, as it may recur on every tick.
        if (!villager.hasBroken) reportError(error);
        villager.hasBroken = true;
      }
    }
  }

  /** @param {number} duration In seconds. */
  skip(duration) {
    for (let tick = 0; tick < seconds(duration); tick++) this.step();
  }

  stop() {
    for (const { agent } of this.villagers) agent.stop();
  }

  /** @param {Point} point */
  canPlantAt(point) {
    return isOpenGrass(this.map, point) && this.bushes.every((bush) => distanceBetween(bush, point) > 48);
  }

  /** Plants a ripe bush. The oldest makes way if there are too many. */
  plant(point = this.#roomiest(() => this.#somewhereOnGrass(), this.bushes)) {
    if (this.bushes.length === MOST_BUSHES) this.#uproot(this.bushes[0]);
    const number = ++this.#bushesSoFar;
    const name = `${this.#bushWord}_${number}`;
    const bush = { x: point.x, y: point.y, name, number, berries: BERRIES_PER_CROP, cropsLeft: 1 + (number % 3), ripensAt: 0, sproutedAt: this.ticks };
    this.bushes.push(bush);
    for (const { agent } of this.villagers) {
      agent.add("Bush", name);
      // An agent drops its plan for a better method, but not for a nearer bush, unless it is told to think again.
      if (agent.plan[1]?.startsWith("Pick(")) agent.replan();
    }
    return bush;
  }

  /**
   * Returns whether there was anything left to pick.
   * @param {string} name
   */
  pickFrom(name) {
    const bush = this.bushes.find((bush) => bush.name === name);
    if (!bush?.berries) return false;
    bush.berries--;
    if (!bush.berries) bush.ripensAt = this.ticks + seconds(--bush.cropsLeft ? 18 : 4);
    return true;
  }

  letWolfIn() {
    const edge = { x: -30, y: this.map.height * 0.66 };
    this.wolf ??= { ...edge, facing: 1, goal: edge, leavesAt: 0 };
    this.wolf.goal = { x: this.map.width * 0.6, y: edge.y - 20 };
    this.wolf.leavesAt = this.ticks + seconds(11);
  }

  sendWolfAway() {
    if (this.wolf) this.wolf.leavesAt = this.ticks;
  }

  /**
   * @param {string} name A place or a bush.
   * @returns {import("./map.js").Oval}
   */
  spotNamed(name) {
    const bush = this.bushes.find((bush) => bush.name === name);
    return bush ? { x: bush.x, y: bush.y, rx: 36, ry: 14 } : this.map.places[/** @type {import("./map.js").PlaceName} */ (name)];
  }

  /**
   * Somewhere to stand at a place or a bush, as far as possible from where the others stand or are going.
   * @param {string} name
   * @param {Villager} villager
   */
  roomAt(name, villager) {
    const oval = this.spotNamed(name);
    /** @type {Record<string, number[]>} */
    const reaches = { pond: [1.06, 1.14], field: [0.1, 1], oak: [0.3, 0.95], campfire: [0.5, 1], well: [0.6, 1] };
    const [nearest, farthest] = reaches[name] ?? [0.8, 1.4];
    const anywhere = () => pointOn(oval, this.#random() * 2 * Math.PI, nearest + this.#random() * (farthest - nearest));
    const taken = this.villagers.filter((other) => other !== villager).map(({ goal }) => goal);
    // Right behind a bush or the well, a villager could not be seen.
    const isInSight = (/** @type {Point} */ point) => name === "field" || Math.abs(point.x - oval.x) > 24;
    return this.#roomiest(() => this.#firstThat(anywhere, (point) => isOnGround(this.map, point) && isInSight(point)), taken);
  }

  /** @param {Villager} villager */
  #sense(villager) {
    const { agent, index } = villager;
    // Each villager's needs grow on a tick of its own, so that they do not all get hungry together.
    const ownTicks = this.ticks + index * 97;
    if (ownTicks % seconds(4) === 0) agent.set("hunger", Math.min(Number(agent.get("hunger")) + 1, 10));
    if (ownTicks % seconds(70) === 0) agent.set("thirsty", true);
    // `wolf_near` stays true until the wolf has gone. Otherwise a villager at the edge of `ALARM_DISTANCE` would keep
    // changing its mind.
    if (!this.wolf) agent.set("wolf_near", false);
    else if (distanceBetween(villager, this.wolf) < ALARM_DISTANCE) agent.set("wolf_near", true);
    for (const { name, berries } of this.bushes) agent.set(`ripe(${name})`, berries > 0);
  }

  #growBushes() {
    for (const bush of this.bushes.filter(({ berries, ripensAt }) => !berries && this.ticks >= ripensAt)) {
      if (bush.cropsLeft) bush.berries = BERRIES_PER_CROP;
      else this.#uproot(bush);
    }
    if (this.bushes.length < FEWEST_BUSHES) Object.assign(this.plant(), { berries: 0, ripensAt: this.ticks + seconds(8) });
  }

  /** @param {Bush} bush */
  #uproot(bush) {
    this.bushes = this.bushes.filter((other) => other !== bush);
    for (const { agent } of this.villagers) agent.remove(bush.name);
  }

  #moveWolf() {
    const { wolf, map } = this;
    if (!wolf) return;
    if (this.isWolfProwling) {
      if (stepTowards(map, wolf, wolf.goal, 70 / TICKS_PER_SECOND)) wolf.goal = this.#somewhereOnGrass();
      return;
    }
    const wayOut = { x: wolf.x < map.width / 2 ? -40 : map.width + 40, y: map.height * 0.66 };
    if (stepTowards(map, wolf, wayOut, 140 / TICKS_PER_SECOND)) this.wolf = null;
  }

  #somewhereOnGrass() {
    const { width, height } = this.map;
    const anywhere = () => ({ x: this.#random() * width, y: LANE_Y + this.#random() * (height - LANE_Y) });
    return this.#firstThat(anywhere, (point) => isOpenGrass(this.map, point));
  }

  /**
   * @param {() => Point} propose
   * @param {(point: Point) => boolean} fits
   */
  #firstThat(propose, fits) {
    let point = propose();
    while (!fits(point)) point = propose();
    return point;
  }

  /**
   * Of a few proposals, the one with the most room around it.
   * @param {() => Point} propose
   * @param {Point[]} taken
   */
  #roomiest(propose, taken) {
    const room = (/** @type {Point} */ point) => Math.min(...taken.map((other) => distanceBetween(point, other)));
    return Array.from({ length: 16 }, propose).reduce((best, point) => (room(point) > room(best) ? point : best));
  }

  /** @param {number} limit */
  #below(limit) {
    return Math.floor(this.#random() * limit);
  }
}
