/**
 * Remembers the presses that come before the wasm has loaded, and repeats them once it has. A figure's
 * "first frame" is the static picture that the page shows until then.
 */

/** While a figure has this attribute, its first frame says that it is loading. */
const WAITING = "data-waiting";

/** The attributes that identify a button. Its value is the same in the first frame and in the live figure. */
const IDENTITIES = ["data-action", "data-command"];
const PLAY = '[data-action="play"]';

/**
 * Remembers presses on the buttons of a figure's first frame, and repeats them on the live buttons.
 * @param {HTMLElement} figure
 */
export function keepEarlyPresses(figure) {
  /** A selector for each press. @type {string[]} */
  const presses = [];
  figure.addEventListener("click", ({ target }) => {
    // A press in the live figure comes from its shadow root, so its target here is the figure itself. It is ignored.
    const button = target instanceof Element && target !== figure ? target.closest("[data-action], [data-command]") : null;
    const identity = IDENTITIES.find((name) => button?.hasAttribute(name));
    if (!button || !identity) return;
    const selector = `[${identity}="${CSS.escape(button.getAttribute(identity) ?? "")}"]`;
    // The button goes on saying Play, so a second press does not mean Pause.
    if (selector !== PLAY || !presses.includes(selector)) presses.push(selector);
    figure.setAttribute(WAITING, "");
  });
  figure.addEventListener("planscope-step", async () => {
    figure.removeAttribute(WAITING);
    for (const selector of presses.splice(0)) {
      // The figure is still drawing itself, and its marks appear only once it has been measured, so this waits for them.
      await new Promise(requestAnimationFrame);
      if (!figure.shadowRoot?.querySelector(selector)) await new Promise(requestAnimationFrame);
      /** @type {HTMLElement | SVGElement | null | undefined} */
      const live = figure.shadowRoot?.querySelector(selector);
      // The first frame's button is now hidden, so the live one takes the focus, unless the reader has moved it elsewhere.
      if (document.activeElement === document.body || figure.contains(document.activeElement)) live?.focus({ preventScroll: true });
      live?.dispatchEvent(new MouseEvent("click", { bubbles: true, composed: true }));
    }
  });
  figure.addEventListener("planscope-error", () => figure.removeAttribute(WAITING));
}

/**
 * Shows the spec of a clickable phrase in its section's figure. This need not wait for the article flow,
 * as a figure keeps a spec until it can show it.
 * @param {HTMLElement} phrase
 */
function tryPhrase(phrase) {
  const figure = phrase.closest("section")?.querySelector("planscope-figure");
  if (!figure) return;
  figure.setAttribute(WAITING, "");
  Object.assign(figure, { spec: phrase.dataset.spec }).scrollIntoView({ block: "nearest" });
}

/**
 * Remembers the clicks and changes that are made in the prose before the article flow has started.
 * @returns {() => void} A function to call once the flow has started, which repeats them.
 */
export function keepPressesInProse() {
  const listening = new AbortController();
  /** @type {(() => void)[]} */
  const repeats = [];
  /** @param {Event} event */
  const keep = (event) => {
    const control = event.target instanceof Element ? event.target.closest(".try, .copy, .clear-progress, .guess") : null;
    const isPress = !(event instanceof KeyboardEvent) || (control?.matches(".try") && ["Enter", " "].includes(event.key));
    if (event.type === "change") repeats.push(() => event.target?.dispatchEvent(new Event("change", { bubbles: true })));
    else if (control instanceof HTMLElement && isPress) {
      event.preventDefault();
      if (control.matches(".try")) tryPhrase(control);
      else repeats.push(() => control.click());
    }
  };
  for (const name of ["click", "keydown", "change"]) document.body.addEventListener(name, keep, { signal: listening.signal });
  return () => {
    listening.abort();
    for (const repeat of repeats.splice(0)) repeat();
  };
}
