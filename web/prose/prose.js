/** Starts the elements of an author's prose. The build bundles this as `embed/prose.js`. */

import { showNote } from "./notes.js";
import { offerPhrase } from "./phrase.js";
import { askPrediction } from "./prediction.js";
import { Surface, make } from "./surface.js";

/** By element: what it does, and the attributes that it may have. */
const ELEMENTS = {
  "planscope-try": { run: offerPhrase, attributes: ["for", "patch", "claim"] },
  "planscope-think": { run: askPrediction, attributes: ["for", "patch"] },
  "planscope-note": { run: showNote, attributes: ["step", "patch", "claim"] },
};

/**
 * Starts an element, and starts it again whenever it changes, as a framework may reuse it for other prose.
 * @param {HTMLElement} element
 * @param {import("./surface.js").Context} context
 */
export function start(element, context) {
  const untilChanged = new AbortController();
  const { signal } = untilChanged;
  context.signal.addEventListener("abort", () => untilChanged.abort(), { signal });
  const { run, attributes } = ELEMENTS[/** @type {keyof typeof ELEMENTS} */ (element.localName)];
  const surface = new Surface(element, { ...context, signal });
  const unknown = element.getAttributeNames().find((name) => !context.isForeign(name) && !attributes.includes(name));
  const mistake = unknown ? context.noticesIn(surface.language).unknownAttribute(element.localName, unknown, attributes.join(", ")) : run(element, surface);
  if (mistake) {
    const figure = element.closest("planscope-figure");
    // A figure that has started does not show its children, so a mistake in one goes in the figure's shadow root.
    const place = figure?.shadowRoot ? new Surface(figure.shadowRoot.appendChild(make("div")), surface.context) : surface;
    if (place !== surface) signal.addEventListener("abort", () => place.remove());
    place.show(make("slot"), make("span", { className: "mistake", role: "alert" }, mistake));
    element.dispatchEvent(new CustomEvent("planscope-error", { detail: { message: mistake }, bubbles: true, composed: true }));
  }
  const observer = new MutationObserver(() => {
    untilChanged.abort();
    start(element, context);
  });
  observer.observe(element, { attributeFilter: [...attributes, ...(unknown ? [unknown] : []), "lang"], childList: true });
  signal.addEventListener("abort", () => observer.disconnect());
}
