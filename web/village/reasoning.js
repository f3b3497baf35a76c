/** The panel under the picture, with a figure that repeats one agent's latest decision. */

/** @typedef {import("./world.js").Agent} Agent */

/**
 * The figure's spec for a link. The link carries the domain's text, which is swapped for the shipped scenario: that has
 * the same domain, and also phrases that put it into plain words.
 * @param {string} link From `why()`.
 */
function specInPlainWords(link) {
  const spec = new URLSearchParams(link.split("#")[1]);
  spec.set("scenario", "villager");
  spec.delete("source");
  return spec.toString();
}

export class Reasoning {
  #panel;
  #link;
  /** @type {HTMLElement | null} It is made only when first needed, as adding a figure downloads its program. */
  #figure = null;

  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.#panel = panel;
    this.#link = /** @type {HTMLAnchorElement} */ (panel.querySelector("a"));
  }

  /**
   * @param {Agent} agent
   * @param {string} playground The playground's address.
   * @param {string} language
   */
  show(agent, playground, language) {
    const link = agent.why(playground);
    this.#panel.hidden = link === null;
    if (link === null || link === this.#link.getAttribute("href")) return;
    this.#link.href = link;
    this.#figure ??= Object.assign(document.createElement("planscope-figure"), { lang: language });
    this.#figure.setAttribute("spec", specInPlainWords(link));
    if (!this.#figure.isConnected) this.#panel.append(this.#figure);
  }

  hide() {
    this.#panel.hidden = true;
  }

  /**
   * Scrolls as much of the panel into view as it can, without losing sight of something above it.
   * @param {number} keptHeight How far down the window that thing is.
   * @param {ScrollBehavior} behavior
   */
  reveal(keptHeight, behavior) {
    const hiddenPart = this.#panel.getBoundingClientRect().bottom - innerHeight;
    const top = Math.min(hiddenPart, keptHeight);
    if (top > 0) scrollBy({ top, behavior });
  }
}
