/** The oldest browsers that Planscope supports, from `browserslist` in `package.json`. */

import browserslist from "browserslist";

/**
 * By a browser's name in browserslist, its oldest supported version.
 * @type {Record<string, string>}
 */
export const OLDEST_BROWSERS = Object.fromEntries(
  // Each browser's versions are listed newest first, so the oldest overwrites the rest. Some are ranges, such as 16.6-16.7.
  browserslist().map((entry) => entry.split(/[ -]/).slice(0, 2)),
);

/** The same, as esbuild's `target`. */
export const TARGET = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name.replace("ios_saf", "ios") + version);
