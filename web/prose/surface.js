/** What an element of the prose draws in: a shadow root, in the page's theme and language. */

/* global PROSE_MESSAGES */

/** @typedef {import("../embed/prose.js").Loader & { sheet: CSSStyleSheet, signal: AbortSignal }} Context */
/** @typedef {import("../embed/figure.js").FigureElement} Figure */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> & Record<`aria-${string}`, string>} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    // Firefox before 119 has no properties for these attributes.
    if (name === "role" || name.startsWith("aria-")) element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  element.append(...children);
  return element;
}

export class Surface {
  #element;

  /**
   * @param {HTMLElement} element
   * @param {Context} context
   */
  constructor(element, context) {
    this.#element = element;
    this.context = context;
    /** Options for `addEventListener` that remove the listener when the element is changed or removed. */
    this.listening = { signal: context.signal };
    this.language = context.languageOf(element);
  }

  /** @param {...Node} contents These replace whatever the surface showed before. */
  show(...contents) {
    const themed = make("span", { className: "themed" }, ...contents);
    const root = this.#element.shadowRoot ?? this.#element.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [this.context.sheet];
    root.replaceChildren(themed);
    // Docs sites and slides turn their pages on these keys, and cannot tell that a key was meant for a button in a
    // shadow root.
    themed.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && event.stopPropagation());
    const applyTheme = () => this.context.setTheme(themed, this.#element, this.context.isOnDark(this.#element));
    applyTheme();
    this.context.signal.addEventListener("abort", this.context.followTheme(applyTheme));
  }

  remove() {
    this.#element.remove();
  }

  /**
   * @param {string} key
   * @param {Record<string, string>} values
   */
  say(key, values = {}) {
    return PROSE_MESSAGES[this.language][key].replace(/\{ \$(\w+) \}/g, (_, name) => values[name]);
  }

  /** The figure that the element's `for` names, or else why there is none. */
  figure() {
    const id = this.#element.getAttribute("for") ?? "";
    const named = /** @type {Document} */ (this.#element.getRootNode()).getElementById(id);
    return named?.localName === "planscope-figure" ? /** @type {Figure} */ (named) : this.say("error-prose-no-figure", { id });
  }
}
