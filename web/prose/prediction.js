/** `<planscope-think>`: the reader guesses, the figure plays the run, and then the prose replies. */

import { make } from "./surface.js";

/** @typedef {import("./surface.js").Surface} Surface */

/** How many milliseconds the reader gets to take in the end of the run. */
const LAST_FRAME = 1800;

/**
 * @param {HTMLElement} element
 * @param {Surface} surface
 * @returns {string | undefined} The author's mistake, if there is one.
 */
export function askPrediction(element, surface) {
  const figure = surface.figure();
  if (typeof figure === "string") return figure;
  const answers = [...element.querySelectorAll(":scope > details")].map(readAnswer);
  const right = answers.filter(({ isRight }) => isRight);
  if (right.length !== 1 || answers.length < 2 || answers.some(({ text }) => !text)) return surface.say("error-prose-answers");

  const start = () => figure.specWith(`step=0&${element.getAttribute("patch") ?? ""}`);
  const heading = surface.say("think-heading");
  const card = make("div", { className: "think", role: "group", "aria-label": heading });
  const verdict = make("div", { className: "verdict" });
  const skip = make("button", { type: "button", className: "skip" }, surface.say("think-skip"));
  const buttons = answers.map(({ label }) => make("button", { type: "button", className: "guess", "aria-pressed": "false" }, ...label));
  /** The answer whose run is playing, as an index. @type {number | undefined} */
  let pending;

  /**
   * @param {number | undefined} chosen
   * @param {boolean} isPending
   */
  const mark = (chosen, isPending) => {
    pending = isPending ? chosen : undefined;
    for (const [index, button] of buttons.entries()) {
      button.setAttribute("aria-pressed", String(index === chosen));
      button.toggleAttribute("data-pending", index === pending);
    }
    card.toggleAttribute("data-watching", isPending);
    verdict.replaceChildren();
  };
  const reply = () => {
    if (pending === undefined) return;
    const { isRight, why } = answers[pending];
    if (skip.matches(":focus")) buttons[pending].focus({ preventScroll: true });
    mark(pending, false);
    verdict.className = `verdict ${isRight ? "right" : "wrong"}`;
    verdict.append(make("strong", {}, isRight ? surface.say("think-right") : surface.say("think-wrong", { answer: right[0].text })), " ", ...why);
  };
  const skipToTheAnswer = () => {
    reply();
    figure.spec = `${start()}&step=end`;
    verdict.scrollIntoView({ block: "nearest" });
  };
  const showForesight = () => figure.style.removeProperty("--foresight");
  /** @param {number} index */
  const guess = (index) => {
    mark(index, true);
    showForesight();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return skipToTheAnswer();
    figure.scrollIntoView({ block: "start" });
    figure.dispatchEvent(new CustomEvent("planscope-play", { detail: start() }));
  };

  for (const [index, button] of buttons.entries()) button.addEventListener("click", () => guess(index));
  skip.addEventListener("click", skipToTheAnswer);
  figure.addEventListener("planscope-step", ({ detail }) => {
    if (pending === undefined) return;
    // If the reader has changed to another run, its end would not be the answer, so the guess is dropped.
    if (!figure.hasRunsOf(start())) return mark(undefined, false);
    if (detail.step < detail.last) return;
    reply();
    returnTo(verdict, figure);
  }, surface.listening);
  figure.addEventListener("planscope-error", reply, surface.listening);
  // This hides the outlines of later steps and the marks on the timeline, which would give the answer away.
  figure.style.setProperty("--foresight", "hidden");
  surface.context.signal.addEventListener("abort", showForesight);

  const watching = make("p", { className: "watching" }, surface.say("think-watching"), " ", skip);
  const parts = [make("p", { className: "eyebrow" }, heading), make("slot"), make("div", { className: "asks" }, ...buttons), make("div", { "aria-live": "polite" }, watching, verdict)];
  card.append(...parts);
  surface.show(card);
  return undefined;
}

/**
 * In one column of prose, watching the figure may have taken the reply out of sight. This brings it
 * back, unless the reader has scrolled on by themselves.
 * @param {Element} reply
 * @param {Element} figure
 */
function returnTo(reply, figure) {
  const { top, bottom } = figure.getBoundingClientRect();
  if (bottom < 0 || top > innerHeight) return;
  setTimeout(() => figure.getBoundingClientRect().top === top && reply.scrollIntoView({ block: "nearest", behavior: "smooth" }), LAST_FRAME);
}

/**
 * Reads one answer from its `<details>`. The author's nodes are copied rather than moved, so that they stay where the
 * page's own scripts expect them.
 * @param {Element} details
 */
function readAnswer(details) {
  const summary = details.querySelector(":scope > summary");
  const copies = (/** @type {Iterable<Node>} */ nodes) => [...nodes].filter((node) => node !== summary).map((node) => node.cloneNode(true));
  return { text: summary?.textContent?.trim() ?? "", label: copies(summary?.childNodes ?? []), why: copies(details.childNodes), isRight: details.hasAttribute("data-right") };
}
