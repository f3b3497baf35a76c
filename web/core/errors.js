/** The errors that name what is at fault in a game's own code. */

/** @param {unknown} value */
export function described(value) {
  if (typeof value === "string") return JSON.stringify(value);
  return value === Object(value) ? `a value of type ${/** @type {object} */ (value).constructor?.name ?? "object"}` : String(value);
}

/**
 * @param {string} subject
 * @param {string} wanted
 * @param {unknown} given
 */
export function wrongValue(subject, wanted, given) {
  return new TypeError(`${subject} must be ${wanted}, not ${described(given)}`);
}

/**
 * @param {string} message
 * @param {ErrorOptions} [options]
 */
export function planscopeError(message, options) {
  return Object.assign(new Error(message, options), { name: "PlanscopeError" });
}

/**
 * @param {string} subject The function that threw, with its arguments.
 * @param {unknown} cause
 */
export function thrownBy(subject, cause) {
  return planscopeError(`${subject} threw: ${cause instanceof Error ? cause.message : described(cause)}`, { cause });
}

/**
 * A name with its arguments as text, such as `Walk(well)`.
 * @param {string} name
 * @param {unknown[]} args
 */
export function written(name, args) {
  return args.length ? `${name}(${args.join(", ")})` : name;
}
