/** Draws the land, and what stands on it. A thing that stands is drawn with the origin at its foot. */

import { LANE_Y, isOpenGrass } from "./map.js";
import { seededRandom } from "./world.js";

/**
 * @typedef {import("./pen.js").Pen} Pen
 * @typedef {import("./map.js").VillageMap} VillageMap
 */

/** Where a house's windows are, relative to its door. */
export const WINDOWS = [{ x: -21, y: -20 }, { x: 21, y: -20 }, { x: 0, y: -47 }];
const BERRIES = [[-11, -10], [2, -22], [11, -9], [-7, -19], [10, -17], [0, -14]];

/**
 * Everything that never moves, and that nobody walks behind.
 * @param {Pen} pen
 * @param {VillageMap} map
 */
export function drawLand(pen, map) {
  drawSky(pen, map);
  pen.fill("grass", `M0 100H${map.width}V${map.height}H0z`);
  const { well, campfire, pond, field, oak } = map.places;
  pen.line("sand", 20, 0, LANE_Y, map.width, LANE_Y);
  pen.stroke("sand", 18, `M${well.x} ${LANE_Y}Q${well.x - 14} ${(LANE_Y + well.y) / 2} ${well.x} ${well.y}`);
  pen.stroke("sand", 14, `M${campfire.x + 26} ${LANE_Y}q0 40 -26 70`);
  for (const { x, y, rx, ry } of [well, campfire]) pen.oval("sand", x, y, rx * 0.92, ry * 0.88);
  pen.oval("shade", oak.x, oak.y - 4, oak.rx, oak.ry);
  drawPond(pen, pond);
  drawField(pen, field);
  drawFlowers(pen, map);
  map.houses.forEach((house, index) => {
    const next = map.houses[index + 1];
    if (next) pen.at({ x: (house.x + next.x) / 2, y: 108 }, () => drawTree(pen), { size: index % 2 ? 0.42 : 0.52 });
    pen.at(house, () => drawHouse(pen, index));
  });
}

/**
 * @param {Pen} pen
 * @param {VillageMap} map
 */
function drawSky(pen, { width }) {
  pen.fill("sky", `M0 0H${width}V110H0z`);
  pen.oval("sun", width - 36, 26, 14);
  if (pen.isDark) {
    pen.oval("sky", width - 29, 21, 12);
    pen.stroke("#c9d3ea", 2, "M130 44h.1M286 44h.1M330 36h.1M430 40h.1M566 14h.1M610 34h.1M14 46h.1");
  }
  for (const x of [410, 530]) pen.at({ x, y: x / 14 }, () => pen.fill("cloud", "M0 0a7 7 0 0 1 2-14a12 12 0 0 1 22-4a9 9 0 0 1 13 5a6 6 0 0 1 1 13z"));
  pen.fill("farHill", "M0 66q90-30 190-4t200-6 180 2 130-6v60H0z");
  pen.fill("nearHill", "M0 84q120-22 240-4t230-4 230 2v34H0z");
}

/**
 * @param {Pen} pen
 * @param {import("./map.js").Oval} pond
 */
function drawPond(pen, pond) {
  pen.at(pond, () => {
    pen.oval("sand", 0, 0, pond.rx + 6, pond.ry + 5);
    pen.oval("water", 0, 0, pond.rx - 2, pond.ry - 2);
    pen.stroke("ripple", 1.8, "M-16-22q5 4 10 0q5 4 10 0M42 2q5 4 10 0q5 4 10 0M-56 6q5 4 10 0q5 4 10 0");
    pen.fill("#f6c944", "M0 0q2 10 13 9q9 0 8-9q-6 3-21 0z");
    pen.oval("#f6c944", 18, -3, 4.5);
    pen.fill("#f08a3c", "M22-5l5 2l-5 2z");
    pen.oval("ink", 19, -4, 0.9);
  });
}

/**
 * @param {Pen} pen
 * @param {import("./map.js").Oval} field
 */
function drawField(pen, { x, y, rx, ry }) {
  for (let row = y - ry + 6; row < y + ry; row += 20) {
    pen.line("soil", 24, x - rx + 6, row, x + rx - 6, row);
    pen.line("furrow", 5, x - rx + 6, row + 2, x + rx - 6, row + 2);
    for (let column = x - rx + 14; column < x + rx - 6; column += 20) {
      pen.at({ x: column, y: row }, () => {
        pen.fill("#f08a3c", "M-2.5-1h5l-2.5 5z");
        pen.stroke("bush", 1.5, "M0-1v-5M0-1l-3-4M0-1l3-4");
      });
    }
  }
}

/**
 * @param {Pen} pen
 * @param {VillageMap} map
 */
function drawFlowers(pen, map) {
  const random = seededRandom(11);
  for (let count = 0; count < 150; count++) {
    const point = { x: random() * map.width, y: random() * map.height };
    if (!isOpenGrass(map, point)) continue;
    pen.at(point, () => {
      pen.stroke("tuft", 1.8, "M0 0l-2-4m5 4l2-6");
      if (count % 3) return;
      pen.oval("petal", 5, -7, 3);
      pen.oval("#f59e42", 5, -7, 1.2);
    });
  }
}

/**
 * @param {Pen} pen
 * @param {number} index
 */
function drawHouse(pen, index) {
  const roof = index % 2 ? (pen.isDark ? "#2f6b62" : "#3f9482") : "roof";
  pen.fill("tile", "M18-48v-18h9v26z");
  pen.fill("wall", "M-35 0v-38h70V0z");
  pen.stroke("beam", 2.5, "M-35-36V0h70v-36");
  pen.fill(roof, "M-42-36L0-66l42 30z");
  pen.stroke(roof, 4, "M-42-36L0-66l42 30z");
  pen.fill("wood", "M-8 1v-19a8 8 0 0 1 16 0V1z");
  pen.oval("current", 4, -10, 1.2);
  for (const { x, y } of WINDOWS) {
    pen.oval("beam", x, y, 9.5);
    pen.oval("pane", x, y, 7.8);
  }
}

/** @param {Pen} pen */
export function drawTree(pen) {
  pen.stroke("wood", 9, "M0-3v-44m0 20l12-14");
  pen.oval("darkLeaf", -22, -52, 21);
  pen.oval("leaf", 0, -70, 27);
  pen.oval("lightLeaf", 22, -52, 20);
}

/** @param {Pen} pen */
export function drawWell(pen) {
  pen.oval("shadow", 0, 5, 22, 6);
  pen.fill("stone", "M-17-10V2a17 7 0 0 0 34 0v-12z");
  pen.stroke("darkStone", 1, "M-17-3a17 7 0 0 0 34 0M-7-3v6M7-3v6M0 4v5");
  pen.oval("darkStone", 0, -10, 17, 6.5);
  pen.oval("water", 0, -9.5, 13, 4.2);
  pen.stroke("wood", 3, "M-15-10v-24M15-10v-24M-15-28h30");
  pen.stroke("wood", 1, "M0-28v7");
  pen.fill("beam", "M-4-22h8l-1 7h-6z");
  pen.fill("roof", "M-23-33l9-13h28l9 13z");
}

/**
 * @param {Pen} pen
 * @param {number} time In seconds.
 */
export function drawCampfire(pen, time) {
  pen.oval("glow", 0, -4, 34, 24);
  pen.stroke("darkStone", 6, "M-15 1h1M-9 6h1M0 8h1M9 6h1M14 1h1");
  pen.stroke("wood", 4.5, "M-10 3L10-3M-10-3L10 3");
  const flicker = { angle: Math.sin(time * 7) * 0.08, size: 1 + Math.sin(time * 11) * 0.06 };
  const drawFlame = () => {
    pen.fill("#f08a3c", "M0 0q-13-2-7-15l3 3q0-8 5-13q1 7 6 12q5 12-7 13z");
    pen.fill("current", "M0 0q-8-3 0-13q8 10 0 13z");
  };
  pen.at({ x: 0, y: 0 }, drawFlame, flicker);
}

/**
 * @param {Pen} pen
 * @param {import("./world.js").Bush} bush
 */
export function drawBush(pen, { berries, cropsLeft }) {
  pen.oval("shadow", 0, 0, 22, 4.5);
  pen.stroke(cropsLeft ? "bush" : "dryBush", 21, "M-10-10h20");
  pen.oval(cropsLeft ? "lightBush" : "dryBush", 0, -17, 13);
  for (const [x, y] of BERRIES.slice(0, berries)) {
    pen.oval("berry", x, y, 3.4);
    pen.oval("#ffd9dd", x - 1, y - 1, 1);
  }
}
