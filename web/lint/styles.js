/** ESLint's settings for the styles: whatever a supported browser lacks has to be inside `@supports`. */

import css from "@eslint/css";
import { asBuilt } from "./as-built.js";
import { LAST_WHOLE_YEAR, data, isSupported, partsOf } from "./support.js";

/** The oldest browsers have these properties only with a vendor's prefix, which esbuild adds. */
const PREFIXED = ["user-select", "box-decoration-break"];

/** A browser that ignores these loses only a refinement. */
const HARMLESS = {
  properties: ["accent-color", "cursor", "forced-color-adjust", "resize", "scrollbar-width", "text-wrap"],
  atRules: ["starting-style"],
  // An iPhone lacks `:fullscreen`, but there a figure's menu does not offer Present, which is what uses it.
  selectors: ["fullscreen"],
};

/**
 * @param {import("./support.js").Feature} parent
 * @returns {[string, import("./support.js").Feature][]}
 */
const atAnyDepth = (parent) => partsOf(parent).flatMap((part) => [part, ...atAnyDepth(part[1])]);

/** @param {[string, import("./support.js").Feature][]} features */
const supportedAmong = (features) => features.filter(([, feature]) => isSupported(feature)).map(([name]) => name);

/** The schema of the options of `use-baseline`, which lists the only names that they accept. @type {any} */
const known = /** @type {any} */ (css.rules["use-baseline"].meta).schema[0].properties;

/**
 * @param {{ items: { enum: string[] } }} option
 * @param {string[]} names
 */
const allow = (option, names) => option.items.enum.filter((name) => names.includes(name));

const { properties, selectors, types, "at-rules": atRules } = data.css;
const supportedTypes = supportedAmong(atAnyDepth(types));

/**
 * The options of `use-baseline`. That rule goes by the year in which a feature reached every browser, so it is also
 * told to allow the later features that all our supported browsers have.
 */
const baseline = {
  available: LAST_WHOLE_YEAR,
  allowAtRules: allow(known.allowAtRules, [...supportedAmong(partsOf(atRules)), ...HARMLESS.atRules]),
  allowFunctions: allow(known.allowFunctions, supportedTypes),
  allowProperties: allow(known.allowProperties, [...supportedAmong(partsOf(properties)), ...PREFIXED, ...HARMLESS.properties]),
  allowSelectors: allow(known.allowSelectors, [...supportedAmong(partsOf(selectors)), ...HARMLESS.selectors]),
  allowUnits: allow(known.allowUnits, isSupported(types.length.container_query_length_units) ? ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"] : []),
};

/**
 * Refuses what a selector matches, unless it is inside an `@supports` that asks about the same thing.
 * @param {string} name
 * @param {string} selector
 */
function onlyIfAskedFor(name, selector) {
  const guard = `Atrule[name="supports"]:has(> AtrulePrelude:has(:matches([name="${name}"], [unit="${name}"])))`;
  return { selector: `${selector}:not(${guard} *)`, message: `Not every supported browser has ${name}. Put it inside @supports.` };
}

/**
 * Restrictions on the functions that a supported browser lacks. `use-baseline` looks neither inside other functions nor
 * at custom properties, which is where most colours are.
 */
const lackedFunctions = /** @type {string[]} */ (known.allowFunctions.items.enum)
  .filter((name) => atAnyDepth(types).some(([own]) => own === name) && !supportedTypes.includes(name))
  .map((name) => onlyIfAskedFor(name, `:matches(Function[name="${name}"], Raw[value=/(^|[^-\\w])${name}\\(/i])`));

/** @param {import("./support.js").Feature} parent */
const lackedParts = (parent) => partsOf(parent).flatMap(([name, feature]) => (isSupported(feature) || name.includes("_") ? [] : [name]));

/** Restrictions on the newer keywords and units that `use-baseline` lets pass, such as `subgrid` and `lh`. */
const lackedValues = [
  ...partsOf(properties)
    .filter(([property, feature]) => isSupported(feature) && !HARMLESS.properties.includes(property))
    .flatMap(([property, feature]) => lackedParts(feature).map((name) => onlyIfAskedFor(name, `Declaration[property="${property}"] Identifier[name="${name}"]`))),
  ...lackedParts(types.length).map((name) => onlyIfAskedFor(name, `Dimension[unit="${name}"]`)),
];

/**
 * `use-baseline` does not check for alternative text in `content`. A browser that lacks that feature drops the whole
 * declaration.
 */
const alternativeText = {
  selector: 'Declaration[property="content"]:has(Operator[value="/"]):not(Declaration[property="content"] + *)',
  message: "Not every supported browser has alternative text. Give the content without it first.",
};

export const styleRules = {
  plugins: { css },
  language: "css/css",
  processor: asBuilt,
  rules: {
    "css/use-baseline": ["error", baseline],
    "no-restricted-syntax": ["error", ...lackedFunctions, ...lackedValues, ...(isSupported(properties.content.alt_text) ? [] : [alternativeText])],
  },
};
