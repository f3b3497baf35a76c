/** Turns a caller's options into the settings of a figure, and refuses any value that would have no effect. */

/** The options that are tables from names to values. Each entry becomes a setting of its own. */
const TABLES = ["state", "order", "objects"];

/**
 * Whether `Object.entries` would miss some of an object's values, such as those of a class's getters.
 * @param {object} object
 * @returns {boolean}
 */
function inheritsValues(object) {
  const parent = Object.getPrototypeOf(object);
  if (parent === null) return false;
  const isValue = (/** @type {[string, PropertyDescriptor]} */ [name, { enumerable, get }]) => name !== "__proto__" && (enumerable || get);
  return Object.entries(Object.getOwnPropertyDescriptors(parent)).some(isValue) || inheritsValues(parent);
}

/**
 * @param {string} name What to call it in an error.
 * @param {any} table An object or a `Map`.
 * @returns {[string, unknown][]}
 */
export function entriesOf(name, table) {
  // Unlike `instanceof`, this also knows a Map from another frame.
  const kind = Object.prototype.toString.call(table);
  if (kind === "[object Map]") {
    if ([...table.keys()].some((key) => typeof key !== "string")) throw new TypeError(`the keys of ${name} must be strings`);
    return [...table];
  }
  if (kind !== "[object Object]" || inheritsValues(table)) throw new TypeError(`${name} must be a plain object or a Map`);
  return Object.entries(table);
}

/** @param {unknown} value */
function isSingleValue(value) {
  return ["string", "number", "bigint", "boolean"].includes(typeof value);
}

/**
 * @param {string} name What to call it in an error.
 * @param {unknown} value
 */
function textOf(name, value) {
  if (isSingleValue(value)) return String(value);
  // Spreading turns an array's holes into `undefined`, which `every` would pass over.
  if (Array.isArray(value) && [...value].every((item) => isSingleValue(item) && item !== "")) return value.join(",");
  throw new TypeError(`${name} must be a string, a number, a boolean or an array of them`);
}

/**
 * @param {string} name What to call it in an error.
 * @param {unknown} value
 * @returns {string[]}
 */
export function namesIn(name, value) {
  // A setting is a list with commas between its items, so a name with a comma in it would become two.
  const isName = (/** @type {unknown} */ item) => typeof item === "string" && /^[^,\s]+$/.test(item);
  if (Array.isArray(value) && [...value].every(isName)) return value;
  throw new TypeError(`${name} must be an array of names, such as ["bush_1", "bush_2"]`);
}

/**
 * @param {[string, unknown]} option
 * @returns {[string, string][]}
 */
export function settingsOfOption([name, value]) {
  if (TABLES.includes(name)) {
    return entriesOf(name, value).map(([inner, given]) => {
      // A domain's numbers have six decimals.
      const rounded = typeof given === "number" && !Number.isInteger(given) ? Number(given.toFixed(6)) : given;
      return [`${name}.${inner}`, textOf(`${name}.${inner}`, name === "objects" ? namesIn(`objects.${inner}`, given) : rounded)];
    });
  }
  const key = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  // An array ends with a comma, as otherwise `[12]` would be read as the moves 1 and 2.
  return [[key, textOf(name, value) + (Array.isArray(value) ? "," : "")]];
}

/**
 * The options that were given. Like `undefined`, `null` asks for the default.
 * @param {unknown} options
 * @returns {Record<string, unknown>}
 */
export function givenOptions(options) {
  return Object.fromEntries(entriesOf("the options", options ?? {}).filter(([, value]) => value !== undefined && value !== null));
}

/**
 * Turns options into settings: `maxDepth` becomes `max-depth`, and `state: { ammo }` becomes `state.ammo`.
 * @param {Record<string, unknown>} given
 */
export function settings(given) {
  return Object.fromEntries(Object.entries(given).flatMap(settingsOfOption));
}
