/** Draws the villagers and the wolf, facing right, with the origin between their feet. */

import { TICKS_PER_SECOND } from "./operators.js";

/**
 * @typedef {import("./pen.js").Pen} Pen
 * @typedef {import("./pen.js").Colour} Colour
 * @typedef {import("./world.js").Villager} Villager
 */

// A villager's index picks from each list. Their lengths share no factor, so no two villagers look alike.
/** @type {Colour[]} */
const SHIRTS = ["#2a80c8", "#d9534a", "#8a63c2", "#f0a23c", "#1f9a8a", "#e583a8", "#f7f1e3"];
/** @type {Colour[]} */
const SKINS = ["#f6cda6", "#d9a06f", "#fbdcc0", "#b87c50"];
/** @type {Colour[]} */
const HAIRS = ["#5b3a24", "#25232b", "#d9a441", "#b5532c", "#d8d8de"];
const HAIRCUTS = [
  "M-6.8 2A7 7 0 1 1 6.4-3Q1-2-1-4Q-2 1-6.8 2z",
  "M-8 7Q-9-8 0-7.4Q5-7 6.4-3Q1-2-1-4Q-2 2-3 7z",
  "M-6.8 2A7 7 0 1 1 6.4-3Q1-2-1-4Q-2 1-6.8 2zM-9-7a3.3 3.3 0 1 1 0 .1z",
];

const skinOf = (/** @type {Villager} */ { index }) => SKINS[index % SKINS.length];
const shirtOf = (/** @type {Villager} */ { index }) => SHIRTS[index % SHIRTS.length];

/**
 * @param {Pen} pen
 * @param {Villager} villager
 */
export function drawVillager(pen, villager) {
  const time = (villager.poseTicks / TICKS_PER_SECOND) * villager.pace + villager.index;
  const { pose } = villager;
  if (pose === "napping") return drawSleeper(pen, villager, time);
  const swing = pose === "walking" ? Math.sin(time * 11) : pose === "running" ? Math.sin(time * 20) * 1.4 : 0;
  pen.oval("shadow", 0, 0, 8, 2.4);
  pen.line("trousers", 3, -2, -8, -2 + swing * 3.5, -1);
  pen.line("trousers", 3, 2, -8, 2 - swing * 3.5, -1);
  pen.at({ x: 0, y: -Math.abs(swing) }, () => {
    drawTrunk(pen, villager);
    pen.at({ x: 0.5, y: -24 }, () => drawHead(pen, villager, time));
    drawHands(pen, villager, time, swing);
  });
}

/**
 * @param {Pen} pen
 * @param {Villager} villager
 */
const drawTrunk = (pen, villager) => pen.fill(shirtOf(villager), "M-5.5-6.5l.7-8.5q.6-4 4.8-4t4.8 4l.7 8.5z");

/**
 * Draws a head, with the origin at its centre.
 * @param {Pen} pen
 * @param {Villager} villager
 */
export function drawHead(pen, villager, time = 0) {
  const { index, pose } = villager;
  pen.oval(skinOf(villager), 0, 0, 6.5);
  pen.fill(HAIRS[index % HAIRS.length], HAIRCUTS[index % HAIRCUTS.length]);
  if (pose === "digging") pen.fill("#f0d484", "M-10-3q2-2 5-2q5-9 10 0q3 0 5 2z");
  if (pose === "napping") pen.stroke("ink", 0.8, "M-.4 .4h1.8M3.4 .4h1.8");
  else pen.stroke("ink", 1.8, "M.8 0h.01M4.2 0h.01");
  const isMunching = (pose === "eating" || pose === "chatting") && Math.sin(time * 10) > 0;
  if (isMunching || pose === "running" || pose === "hiding") pen.oval("#7a2f2a", 2.5, 3.4, 1.4);
  else pen.stroke("#7a2f2a", 0.8, "M1 3q1.5 1.4 3 0");
}

/**
 * Draws the arms, and anything else that shows what the villager is doing, such as a fishing rod.
 * @param {Pen} pen
 * @param {Villager} villager
 * @param {number} time
 * @param {number} swing
 */
function drawHands(pen, villager, time, swing) {
  const reachTo = (/** @type {number} */ x, /** @type {number} */ y) => {
    pen.line(shirtOf(villager), 3, Math.sign(x) * 2, -15.5, x, y);
    pen.oval(skinOf(villager), x, y, 1.9);
  };
  const wave = Math.sin(time * 5);
  switch (villager.pose) {
    case "running":
      reachTo(-9, -24 + swing);
      reachTo(10, -24 - swing);
      pen.stroke("berry", 2.6, "M0-42v5M0-33.4h.01");
      break;
    case "picking":
      reachTo(11 + wave * 2, -16 - wave * 3);
      pen.oval("berry", 13 + wave * 2, -17 - wave * 3, 2.2);
      pen.fill("beam", "M3-7h10l-1.5 7h-7z");
      pen.stroke("wood", 1, "M4-7q4-7 8 0");
      break;
    case "eating":
      reachTo(7, -16 - wave);
      pen.at({ x: 8, y: -19 - wave }, () => {
        if (villager.meal === "fish") pen.fill("#5d9fd6", "M-3 0q4-5 9-1l4-3v8l-4-3q-5 4-9-1z");
        else pen.stroke("berry", 4.4, "M-1 0h.01M3 0h.01M1-3h.01");
      });
      break;
    case "drinking":
      reachTo(7, -17);
      pen.at({ x: 8, y: -20 }, () => pen.fill("#2a80c8", "M-3.4-4h6.8l-1 8h-4.8z"), { angle: -0.7 - wave * 0.3 });
      pen.oval("#5fb0ee", 10, -16 + ((time * 16) % 14), 1.2, 1.8);
      break;
    case "fishing":
      pen.stroke("wood", 1.5, "M4-11L25-27");
      pen.line("card", 0.7, 25, -27, 28, 12 + wave);
      pen.oval("berry", 28, 12 + wave, 2);
      reachTo(7, -13);
      break;
    case "digging":
      pen.at({ x: 5, y: -12 }, () => drawHoe(pen), { angle: wave * 0.6 });
      reachTo(6, -12);
      break;
    case "chatting":
      reachTo(8, -13 - Math.max(wave, 0) * 5);
      if (time % 3 > 1.1) break;
      pen.fill("card", "M8-42h10a4.5 4.5 0 0 1 0 10h-6l-5 3l1-3a4.5 4.5 0 0 1 0-10z");
      pen.stroke("#5a6475", 2, "M9-37h.01M13-37h.01M17-37h.01");
      break;
    default:
      reachTo(swing * 4.5, -9.5);
  }
}

/** @param {Pen} pen */
function drawHoe(pen) {
  pen.stroke("#6b4a2b", 1.7, "M-4-1L15 2");
  pen.stroke("darkStone", 2.8, "M15 1l-1 6");
}

/**
 * @param {Pen} pen
 * @param {Villager} villager
 * @param {number} time
 */
function drawSleeper(pen, villager, time) {
  pen.oval("shadow", 0, 0, 17, 3);
  const drawBody = () => {
    pen.stroke("trousers", 3, "M-2-8v7M2-8l1 7");
    drawTrunk(pen, villager);
    pen.at({ x: 0.5, y: -24 }, () => drawHead(pen, villager));
  };
  pen.at({ x: 15, y: -5 }, drawBody, { angle: -Math.PI / 2 });
  const rise = (time / 2) % 1;
  // A villager who faces left is drawn mirrored, so the "z" is mirrored again to read the right way.
  pen.at({ x: -6 + rise * 5, y: -17 - rise * 9, facing: villager.facing }, () => pen.stroke("route", 1.4, "M-3-3h6l-6 6h6"), { size: 0.6 + rise * 0.6 });
}

/**
 * @param {Pen} pen
 * @param {number} time In seconds.
 */
export function drawWolf(pen, time) {
  const swing = Math.sin(time * 12) * 5;
  pen.oval("shadow", 0, 0, 25, 4);
  for (const x of [-13, 9]) {
    pen.line("darkFur", 4.5, x, -14, x - swing, -2);
    pen.line("fur", 4.5, x + 2, -14, x + 2 + swing, -2);
  }
  pen.at({ x: -17, y: -22 }, () => pen.fill("darkFur", "M3-2Q-8-2-19-11Q-17 7 3 5z"), { angle: swing / 30 });
  pen.stroke("fur", 17, "M-11-19L9-20");
  pen.fill("darkFur", "M11-32l1-13l8 9zM19-35l5-10l3 13z");
  pen.oval("fur", 19, -28, 10, 9);
  pen.fill("#dfe3ea", "M14-24q10-6 24-5q-1 8-14 9l-9 8q-4-5-1-12z");
  pen.stroke("ink", 1, "M24-24q5 2 10-1");
  pen.oval("ink", 37, -29, 2.3);
  pen.oval("current", 22.5, -31, 2.5);
  pen.oval("ink", 23.3, -31, 1.2);
  pen.stroke("ink", 1.2, "M19-35l7 2");
}
