/** What MDN's data says about the oldest supported browsers. */

import { createRequire } from "node:module";
import { OLDEST_BROWSERS } from "../bundle/browsers.js";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Each browser by MDN's name for it, with its oldest supported version. */
const OLDEST = Object.entries(OLDEST_BROWSERS).map(([name, version]) => ({
  browser: /** @type {import("@mdn/browser-compat-data").BrowserName} */ (name.replace("ios_saf", "safari_ios")),
  version,
}));

/** The year before the oldest supported browser was released. What every browser had by then is safe to use. */
export const LAST_WHOLE_YEAR = Math.min(...OLDEST.map(({ browser, version }) => parseInt(data.browsers[browser].releases[version].release_date ?? ""))) - 1;

/**
 * Whether all the oldest supported browsers have a feature, under its own name and without a flag.
 * @param {Feature | undefined} feature
 */
export function isSupported(feature) {
  return OLDEST.every(({ browser, version }) =>
    [feature?.__compat?.support[browser] ?? []].flat().some(({ version_added: added, version_removed: removed, prefix, alternative_name: otherName, flags }) => {
      if (!added || prefix || otherName || flags) return false;
      const isAtMostOldest = (/** @type {string} */ own) => own.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
      return isAtMostOldest(added) && !(removed && isAtMostOldest(removed));
    }),
  );
}

/**
 * The features that are directly under another, each with its name.
 * @param {Feature} parent
 */
export function partsOf(parent) {
  return /** @type {[string, Feature][]} */ (Object.entries(parent).filter(([name]) => name !== "__compat"));
}
