/** `<planscope-note>`: the author's own words on one step, in a strip under the figure. */

import { Surface, make } from "./surface.js";

/** @typedef {import("./surface.js").Figure} Figure */

const SLOT = "note";

/** @type {WeakMap<Element, Strip>} */
const strips = new WeakMap();

/**
 * @param {HTMLElement} element
 * @param {Surface} surface
 * @returns {string | undefined} The author's mistake, if there is one.
 */
export function showNote(element, surface) {
  const figure = /** @type {Figure} */ (element.parentElement);
  if (figure?.localName !== "planscope-figure") return surface.say("error-prose-stray-note");
  if (!/^(\d+|end)$/.test(stepOf(element))) return surface.say("error-prose-note-step");
  surface.show(make("slot"));
  const strip = strips.get(figure) ?? new Strip(figure, surface.context);
  strip.add(element);
  surface.context.signal.addEventListener("abort", () => strip.remove(element));
  return undefined;
}

/** @param {Element} note */
const stepOf = (note) => note.getAttribute("step")?.trim() ?? "";

/**
 * The strip that shows a figure's notes. They all lie on top of one another, so the strip is as tall as the tallest,
 * and the page does not jump when the note changes.
 */
class Strip {
  /** @type {Set<HTMLElement>} */
  #notes = new Set();
  #lifetime = new AbortController();
  #figure;
  #surface;
  #element = make("div", { hidden: true });
  #places = make("p", { className: "places" });
  #texts = make("div", { className: "texts", "aria-live": "polite" }, make("slot"));

  /**
   * @param {Figure} figure
   * @param {import("./surface.js").Context} context
   */
  constructor(figure, context) {
    this.#figure = figure;
    strips.set(figure, this);
    const slot = make("slot", { name: SLOT });
    slot.style.setProperty("display", "contents");
    this.#element.lang = context.languageOf(figure);
    this.#element.append(slot);
    figure.shadowRoot?.append(this.#element);
    this.#surface = new Surface(this.#element, { ...context, signal: this.#lifetime.signal });
    this.#texts.append(make("p", { className: "no-note", "aria-hidden": "true" }, this.#surface.say("prose-no-note")));
    this.#surface.show(make("div", { className: "notes" }, this.#texts, this.#places));
    figure.addEventListener("planscope-step", () => this.#update(), this.#surface.listening);
  }

  /** @param {HTMLElement} note */
  add(note) {
    this.#notes.add(note);
    note.slot = SLOT;
    this.#listPlaces();
  }

  /** @param {HTMLElement} note */
  remove(note) {
    this.#notes.delete(note);
    note.removeAttribute("slot");
    if (this.#notes.size > 0) return this.#listPlaces();
    this.#lifetime.abort();
    this.#element.remove();
    strips.delete(this.#figure);
  }

  #inOrder() {
    return [...this.#figure.querySelectorAll("planscope-note")].map((note) => /** @type {HTMLElement} */ (note)).filter((note) => this.#notes.has(note));
  }

  /** @param {Element} note */
  #specOf(note) {
    return `${this.#figure.specWith(note.getAttribute("patch") ?? "")}&step=${stepOf(note)}`;
  }

  /** A numbered button for each note, which takes the figure to its step. */
  #listPlaces() {
    const buttons = this.#inOrder().map((note, index) => {
      const number = String(index + 1);
      const button = make("button", { type: "button", "aria-label": this.#surface.say("prose-note-number", { number }) }, number);
      button.addEventListener("click", () => (this.#figure.spec = this.#specOf(note)));
      return button;
    });
    this.#places.replaceChildren(this.#surface.say("prose-notes"), ...buttons);
    this.#update();
  }

  #update() {
    const { position } = this.#figure;
    if (!position) return;
    const notes = this.#inOrder();
    // A note is shown only for the run that it was written about. With other settings, the same step would be about
    // something else.
    const isDue = (/** @type {Element} */ note) => position.step === (stepOf(note) === "end" ? position.last : Number(stepOf(note))) && this.#figure.hasRunsOf(this.#specOf(note));
    const due = notes.find(isDue);
    for (const [index, note] of notes.entries()) {
      note.toggleAttribute("data-due", note === due);
      this.#places.children[index]?.setAttribute("aria-pressed", String(note === due));
    }
    this.#texts.classList.toggle("has-note", due !== undefined);
    this.#element.hidden = false;
  }
}
