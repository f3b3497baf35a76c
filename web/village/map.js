/** Where things stand, and how to get round them. One unit is about a pixel. */

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { rx: number, ry: number }} Oval
 * @typedef {"well" | "pond" | "field" | "campfire" | "oak"} PlaceName
 * @typedef {{ width: number, height: number, houses: Point[], places: Record<PlaceName, Oval>, bushes: Point[] }} VillageMap
 */

/** The lane that runs past every door. */
export const LANE_Y = 128;
const DOOR_Y = 114;

/** @type {VillageMap} */
export const WIDE_MAP = {
  width: 700,
  height: 440,
  houses: [72, 208, 350, 492, 628].map((x) => ({ x, y: DOOR_Y })),
  places: {
    campfire: { x: 112, y: 222, rx: 76, ry: 48 },
    well: { x: 350, y: 226, rx: 62, ry: 40 },
    field: { x: 590, y: 216, rx: 88, ry: 46 },
    pond: { x: 70, y: 412, rx: 112, ry: 52 },
    oak: { x: 598, y: 394, rx: 80, ry: 36 },
  },
  bushes: [{ x: 238, y: 292 }, { x: 462, y: 306 }, { x: 292, y: 396 }, { x: 424, y: 400 }],
};

/**
 * A phone gets a map of its own, so that the villagers need not shrink.
 * @type {VillageMap}
 */
export const TALL_MAP = {
  width: 400,
  height: 520,
  houses: [66, 200, 334].map((x) => ({ x, y: DOOR_Y })),
  places: {
    campfire: { x: 86, y: 210, rx: 70, ry: 44 },
    well: { x: 200, y: 318, rx: 56, ry: 38 },
    field: { x: 310, y: 208, rx: 74, ry: 46 },
    pond: { x: 30, y: 500, rx: 100, ry: 50 },
    oak: { x: 316, y: 478, rx: 68, ry: 34 },
  },
  bushes: [{ x: 56, y: 322 }, { x: 346, y: 322 }, { x: 138, y: 404 }, { x: 192, y: 478 }],
};

/**
 * @param {Point} from
 * @param {Point} to
 */
export const distanceBetween = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/**
 * @param {Point} point
 * @param {Oval} oval
 */
const isInside = (point, oval, margin = 0) => Math.hypot((point.x - oval.x) / (oval.rx + margin), (point.y - oval.y) / (oval.ry + margin)) < 1;

/**
 * @param {Oval} oval
 * @param {number} angle
 * @param {number} reach How far out the point is: 0 is the oval's centre, and 1 is its edge.
 */
export const pointOn = (oval, angle, reach = 1) => ({ x: oval.x + Math.cos(angle) * oval.rx * reach, y: oval.y + Math.sin(angle) * oval.ry * reach });

/**
 * @param {VillageMap} map
 * @param {Point} point
 */
export function isOnGround(map, point, margin = 10) {
  const { x, y } = point;
  const isInPicture = x > margin && x < map.width - margin && y > LANE_Y + margin && y < map.height - margin;
  return isInPicture && !isInside(point, map.places.pond);
}

/**
 * @param {VillageMap} map
 * @param {Point} point
 */
export function isOpenGrass(map, point) {
  const { oak } = map.places;
  const crown = { x: oak.x, y: oak.y - 60, rx: 44, ry: 40 };
  const isBelowLane = point.y > LANE_Y + 44;
  return isBelowLane && isOnGround(map, point, 36) && ![...Object.values(map.places), crown].some((oval) => isInside(point, oval, 24));
}

/**
 * Moves a walker towards a goal, round the water and the fire. Returns whether it has arrived.
 * @param {VillageMap} map
 * @param {Point & { facing: number }} walker
 * @param {Point} goal
 * @param {number} stride
 */
export function stepTowards(map, walker, goal, stride) {
  const remaining = distanceBetween(walker, goal);
  if (remaining <= stride) return true;
  let [dx, dy] = [goal.x - walker.x, goal.y - walker.y];
  const next = { x: walker.x + (dx / remaining) * stride, y: walker.y + (dy / remaining) * stride };
  const { pond, well, campfire } = map.places;
  const obstacles = [pond, { ...well, rx: 24, ry: 14 }, { ...campfire, rx: 24, ry: 16 }];
  const obstacle = obstacles.find((oval) => isInside(next, oval) && !isInside(walker, oval) && !isInside(goal, oval));
  if (obstacle) {
    const [outX, outY] = [walker.x - obstacle.x, walker.y - obstacle.y];
    const side = outX * (goal.y - obstacle.y) > outY * (goal.x - obstacle.x) ? 1 : -1;
    [dx, dy] = [(-side * outY) / obstacle.ry ** 2, (side * outX) / obstacle.rx ** 2];
  }
  const length = Math.hypot(dx, dy) || 1;
  walker.x += (dx / length) * stride;
  walker.y += (dy / length) * stride;
  if (Math.abs(dx) > length / 10) walker.facing = Math.sign(dx);
  return false;
}
