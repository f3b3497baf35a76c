/** Puts a world on a canvas, and finds what a tap was aimed at. */

import { drawHead, drawVillager, drawWolf } from "./characters.js";
import { distanceBetween } from "./map.js";
import { TICKS_PER_SECOND } from "./operators.js";
import { Pen } from "./pen.js";
import { WINDOWS, drawBush, drawCampfire, drawLand, drawTree, drawWell } from "./scenery.js";

/**
 * @typedef {import("./map.js").Point} Point
 * @typedef {import("./world.js").Villager} Villager
 */

const SPROUTING_TICKS = 14;

const contextOf = (/** @type {HTMLCanvasElement} */ canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {Villager} villager */
const middleOf = ({ x, y, pose }) => ({ x, y: y - (pose === "napping" ? 5 : 16) });

/** Draws a world at one size and in one theme. Make a new `Picture` when either changes. */
export class Picture {
  #canvas;
  #world;
  #pen;
  #land = document.createElement("canvas");

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./world.js").World} world
   */
  constructor(canvas, world) {
    this.#canvas = canvas;
    this.#world = world;
    const { map } = world;
    const { color, fontFamily } = getComputedStyle(canvas);
    canvas.width = this.#land.width = Math.max(Math.round(canvas.clientWidth * devicePixelRatio), 2);
    canvas.height = this.#land.height = Math.round((canvas.width * map.height) / map.width);
    // The style sheet makes the canvas's text white in the dark theme.
    const look = { scale: canvas.width / map.width, isDark: color === "rgb(255, 255, 255)", font: fontFamily };
    this.#pen = new Pen(contextOf(canvas), look);
    drawLand(new Pen(contextOf(this.#land), look), map);
  }

  /**
   * @param {Villager | null} picked
   * @param {string} name What to write above that villager.
   */
  draw(picked, name) {
    const pen = this.#pen;
    const { map, bushes } = this.#world;
    pen.context.drawImage(this.#land, 0, 0, map.width, map.height);
    this.#drawFacesAtWindows(picked);
    if (picked) this.#drawRoute(picked);
    for (const { point, draw, size } of this.#standingThings().sort((a, b) => a.point.y - b.point.y)) pen.at(point, draw, { size });
    for (const { number, x, y } of bushes) pen.tag("card", String(number), x, y + 4);
    if (picked) this.#drawPicked(picked, name);
  }

  /**
   * The point of the map that is under a pointer.
   * @param {MouseEvent} event
   */
  pointUnder({ clientX, clientY }) {
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    const scale = this.#world.map.width / width;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  }

  /** @param {Point} point */
  villagerNearest(point) {
    const measured = this.#world.villagers.map((villager) => ({ villager, distance: distanceBetween(point, middleOf(villager)) }));
    return measured.reduce((nearest, other) => (other.distance < nearest.distance ? other : nearest));
  }

  /**
   * How far down the window a point of the map is.
   * @param {Point} point
   */
  heightInWindow({ y }) {
    const { top, height } = this.#canvas.getBoundingClientRect();
    return top + (y / this.#world.map.height) * height;
  }

  /** @returns {{ point: Point, draw: () => void, size?: number }[]} */
  #standingThings() {
    const pen = this.#pen;
    const { map, ticks, villagers, bushes, wolf } = this.#world;
    const { well, campfire, oak } = map.places;
    const time = ticks / TICKS_PER_SECOND;
    return [
      { point: well, draw: () => drawWell(pen) },
      { point: campfire, draw: () => drawCampfire(pen, time) },
      { point: { x: oak.x, y: oak.y - oak.ry * 0.6 }, draw: () => drawTree(pen), size: 0.9 },
      ...bushes.map((bush) => ({ point: bush, draw: () => drawBush(pen, bush), size: Math.min((ticks - bush.sproutedAt + 1) / SPROUTING_TICKS, 1) * 1.15 })),
      ...villagers.filter(({ pose }) => pose !== "hiding").map((villager) => ({ point: villager, draw: () => drawVillager(pen, villager) })),
      ...(wolf ? [{ point: wolf, draw: () => drawWolf(pen, time) }] : []),
    ];
  }

  /** @param {Villager | null} picked */
  #drawFacesAtWindows(picked) {
    const hiding = this.#world.villagers.filter(({ pose }) => pose === "hiding").sort((a, b) => Number(b === picked) - Number(a === picked));
    for (const house of this.#world.map.houses) {
      hiding.filter(({ home }) => home === house).slice(0, WINDOWS.length).forEach((villager, index) => {
        const pane = WINDOWS[index];
        this.#pen.at({ x: house.x + pane.x, y: house.y + pane.y + 1, facing: villager.facing }, () => drawHead(this.#pen, villager));
      });
    }
  }

  /** @param {Villager} villager */
  #drawRoute(villager) {
    const pen = this.#pen;
    const { x, y, goal } = villager;
    if (distanceBetween(villager, goal) < 8 || !["walking", "running"].includes(villager.pose)) return;
    pen.context.setLineDash([2, 7]);
    pen.line("route", 3, goal.x, goal.y, x, y);
    pen.context.setLineDash([]);
    pen.oval("route", goal.x, goal.y, 5, 3);
  }

  /**
   * Highlights the picked villager, and draws it again on top, so that the crowd cannot hide it.
   * @param {Villager} villager
   * @param {string} name
   */
  #drawPicked(villager, name) {
    const pen = this.#pen;
    const isHiding = villager.pose === "hiding";
    const middle = isHiding ? { x: villager.home.x + WINDOWS[0].x, y: villager.home.y + WINDOWS[0].y } : middleOf(villager);
    const radius = isHiding ? 11 : 23;
    pen.oval("#ffd95a55", middle.x, middle.y, radius);
    pen.at(middle, () => pen.stroke("current", 3, `M0-${radius}a${radius} ${radius} 0 1 0 .01 0`));
    if (!isHiding) pen.at(villager, () => drawVillager(pen, villager));
    pen.tag("current", name, Math.min(Math.max(middle.x, 30), this.#world.map.width - 30), middle.y - radius - 13);
  }
}
