/** `<planscope-try>`: a phrase that changes a figure. */

import { make } from "./surface.js";

/**
 * @param {HTMLElement} element
 * @param {import("./surface.js").Surface} surface
 * @returns {string | undefined} The author's mistake, if there is one.
 */
export function offerPhrase(element, surface) {
  const figure = surface.figure();
  if (typeof figure === "string") return figure;
  // This is a span, because a `<button>` could not break across lines.
  const phrase = make("span", { className: "try", role: "button", tabIndex: 0 }, make("slot"));
  const show = (/** @type {Event} */ event) => {
    event.preventDefault();
    figure.spec = figure.specWith(element.getAttribute("patch") ?? "");
    figure.scrollIntoView({ block: "nearest" });
  };
  phrase.addEventListener("click", show);
  phrase.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && show(event));
  surface.show(phrase);
  return undefined;
}
