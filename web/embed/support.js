/** Whether this browser can run the elements. It has to work in those that cannot. */

/* global OLDEST_BROWSERS */

/** The two features that the supported browsers gained last stand for all the rest. */
function isRecentEnough() {
  return "adoptedStyleSheets" in Document.prototype && CSS.supports("container-type", "inline-size");
}

/** @returns {import("./explain.js").Reason | undefined} Nothing, if it can. */
export function whyUnsupported() {
  if (!isRecentEnough()) return (reasons) => reasons.oldBrowser(OLDEST_BROWSERS);
  if (typeof WebAssembly === "undefined") return (reasons) => reasons.noWasm;
  return undefined;
}
