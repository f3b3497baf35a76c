/** Checks whether this browser can run the elements. This file has to work in browsers that cannot. */

/* global OLDEST_BROWSERS */

/** Tests only the two features that the supported browsers gained last. A browser with those is taken to have the rest. */
function isRecentEnough() {
  return "adoptedStyleSheets" in Document.prototype && CSS.supports("container-type", "inline-size");
}

/** @returns {import("./explain.js").Reason | undefined} Why this browser cannot run the elements, or `undefined` if it can. */
export function whyUnsupported() {
  if (!isRecentEnough()) return (reasons) => reasons.oldBrowser(OLDEST_BROWSERS);
  if (typeof WebAssembly === "undefined") return (reasons) => reasons.noWasm;
  return undefined;
}
