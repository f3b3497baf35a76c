/** What the elements share: starting when they come near the viewport, restarting on a change, and saying what went wrong. */

import { ignoreDoublePresses } from "./double-press.js";
import { NetworkError, OutdatedError, sheet } from "./files.js";
import { Host } from "./host.js";
import { ExplainedError, noticesIn } from "./notices.js";
import { OwnFiles, inlineTexts } from "./own-files.js";
import { programWith } from "./programs.js";
import { retryAll, waitToRetry } from "./retry.js";
import { followTheme, isOnDark, refreshThemes, setTheme } from "./theme.js";

/** @typedef {(ui: import("./runtime.js").Ui) => import("./runtime.js").Mounted | undefined} Mount */

export const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

const THEMES = ["auto", "light", "dark"];

/** Enough style to reserve an element's space and show a message, even if no file loads. */
const BARE = `
  :host { display: block }
  /* An element that is alone in a frame or a wrapper needs no margin. */
  :host(:is(planscope-figure, planscope-quiz, planscope-challenge:not([name])):not(:only-child)) { margin-block: 16px }
  /* An element has a height before it starts. Otherwise all of a page's would be near the viewport, and start at once. */
  slot { display: block; min-height: var(--waiting, 0) }
  :host(planscope-figure) { --waiting: 500px }
  :host(planscope-tutorial), :host(planscope-quiz), :host(planscope-challenge) { --waiting: 200px }
  .error:not([hidden]) ~ slot { min-height: 0 }
  :host([hidden]), [hidden] { display: none !important }
  .error { margin: 0; padding: 12px 16px; border: 1px solid #d0566d; border-radius: 8px; font: 15px/1.5 system-ui; white-space: pre-wrap; overflow-wrap: anywhere }
  .load-again { margin-block: 8px; min-height: 44px; padding: 0 20px; border: 1px solid; border-radius: 8px; background: none; color: inherit; font: 15px system-ui; cursor: pointer }
  .load-again[aria-disabled="true"] { opacity: 0.5; cursor: progress }`;
/** @type {CSSStyleSheet | undefined} */
let bare;

/**
 * Whether an attribute belongs to HTML or to a framework, and so is not one of Planscope's settings.
 * @param {string} name
 */
export function isForeign(name) {
  return /^(data-|aria-|on|_|ng-|x-)|:|^(class|dir|hidden|id|inert|lang|markdown|part|role|slot|style|tabindex|title|translate)$/.test(name);
}

/** @param {MutationRecord} record */
function isToOrFromUnknownTheme({ target, attributeName, oldValue }) {
  if (attributeName !== "theme") return false;
  return [oldValue, /** @type {Element} */ (target).getAttribute("theme")].some((theme) => !THEMES.includes(theme ?? "auto"));
}

export class PlanscopeElement extends Base {
  /** The names of the stylesheets in `styles/` that this element needs. @type {string[]} */
  sheets = [];
  /**
   * The view's latest state, from which it carries on if it is mounted again.
   * @type {{ state: string, playing?: boolean } | undefined}
   */
  kept;
  /** @type {Host | undefined} */
  host;
  ownFiles = new OwnFiles(this);

  #root = this.attachShadow({ mode: "open" });
  #placeholder = document.createElement("slot");
  #message = Object.assign(document.createElement("p"), { className: "error", hidden: true });
  #retryButton = Object.assign(document.createElement("button"), { className: "load-again", type: "button", hidden: true });
  /** @type {(() => void) | undefined} */
  #cancelRetry;
  /** Whether the last failure came from the site having been deployed again, which only a reload will mend. */
  #isOutdated = false;
  #near = false;
  /** The result of `survey()` that the next start is waiting for. @type {Promise<unknown> | undefined} */
  #survey;
  /** @type {(() => void)[]} */
  #cleanups = [];

  constructor() {
    super();
    if (!bare) (bare = new CSSStyleSheet()).replaceSync(BARE);
    this.#root.adoptedStyleSheets = [bare];
    this.#root.append(this.#message, this.#retryButton, this.#placeholder);
    this.#message.setAttribute("role", "alert");
    this.#retryButton.toggleAttribute("data-once");
    this.#retryButton.addEventListener("click", () => (this.#isOutdated ? location.reload() : retryAll()));
    ignoreDoublePresses(this.#root);
    // Docs sites have keyboard shortcuts for turning pages, and cannot see that a key was meant for an input in a shadow root.
    for (const name of ["keydown", "keyup", "keypress"]) {
      this.#root.addEventListener(name, (event) => {
        const { key, ctrlKey, metaKey } = /** @type {KeyboardEvent} */ (event);
        if (!ctrlKey && !metaKey && key !== "Tab" && key !== "Escape") event.stopPropagation();
      });
    }
  }

  /**
   * The names of the view that this element mounts, and of any engines that it runs. Its program must have them all.
   * @abstract
   * @returns {string[]}
   */
  needs() {
    throw new TypeError("not a Planscope element");
  }

  /**
   * Fetches whatever has to be read before `needs` can answer, if there is any such thing.
   * @returns {Promise<unknown> | undefined} It never fails.
   */
  survey() {
    return undefined;
  }

  /**
   * Starts the element again in a program that has the given engine, and returns whether there is such a
   * program. Only a figure overrides this.
   * @param {string} _engine
   * @param {string} _spec
   */
  moveToEngine(_engine, _spec) {
    return false;
  }

  /**
   * Fetches the files that the view needs, and returns the function that mounts it.
   * @abstract
   * @param {Host} _host
   * @returns {Promise<Mount>}
   */
  prepare(_host) {
    throw new TypeError("not a Planscope element");
  }

  /** @param {string[]} _names The attributes that changed; an empty name stands for the children. */
  changed(_names) {
    this.kept = undefined;
    this.restart();
  }

  /** @param {NetworkError} _cause The error that ended the last attempt. */
  retry(_cause) {
    // The `disabled` attribute would make the button lose the keyboard's focus.
    this.#retryButton.setAttribute("aria-disabled", "true");
    this.restart();
  }

  connectedCallback() {
    const near = new IntersectionObserver((entries) => {
      if (this.#near || !entries.some((entry) => entry.isIntersecting)) return;
      this.#near = true;
      this.restart();
    }, { rootMargin: "600px" });
    const visible = new IntersectionObserver((entries) => {
      if (!this.host) return;
      this.host.onScreen = entries[entries.length - 1].isIntersecting;
      this.host.container.classList.toggle("off-screen", !this.host.onScreen);
    });
    const changes = new MutationObserver((records) => {
      const name = (/** @type {MutationRecord} */ { target, attributeName }) => {
        if (attributeName) return target === this && (attributeName === "lang" || !isForeign(attributeName)) ? [attributeName] : [];
        const isInNote = (target instanceof Element ? target : target.parentElement)?.closest("planscope-note");
        return !isInNote && this.querySelector("script") ? [""] : [];
      };
      const names = records.flatMap(name);
      // Elements inside this one take their theme from it.
      if (names.includes("theme")) refreshThemes();
      if (names.some((changed) => changed !== "theme")) this.changed(names);
      // A new theme needs no restart, unless that would show an error or clear one.
      else if (records.some((record) => record.target === this && isToOrFromUnknownTheme(record))) this.restart();
    });
    near.observe(this);
    visible.observe(this);
    changes.observe(this, { attributes: true, attributeOldValue: true, childList: true, characterData: true, subtree: true });
    this.#cleanups = [...[near, visible, changes].map((observer) => () => observer.disconnect()), followTheme(() => this.#applyTheme())];
  }

  disconnectedCallback() {
    for (const cleanup of this.#cleanups.splice(0)) cleanup();
    this.#near = false;
    this.#stop();
  }

  /** The element's attributes, apart from `theme` and those that belong to HTML or to a framework. */
  settings() {
    const theme = this.getAttribute("theme") ?? "auto";
    if (!THEMES.includes(theme)) throw new ExplainedError((notices) => notices.wrongValue("theme", theme, THEMES.join(", ")));
    return new Map([...this.attributes].filter(({ name }) => !isForeign(name) && name !== "theme").map(({ name, value }) => [name, value]));
  }

  /** @param {string[]} known */
  refuseOthers(known) {
    const unknown = [...this.settings().keys()].find((name) => !known.includes(name));
    if (unknown) throw new ExplainedError((notices) => notices.unknownAttribute(this.localName, unknown, [...known, "lang", "theme"].join(", ")));
  }

  /**
   * The author's own text, from `src` or a child `<script>`.
   * @param {(text: string) => boolean} isWanted Chooses among the scripts.
   */
  async ownText(isWanted = () => true) {
    const src = this.getAttribute("src");
    return src ? this.ownFiles.text(src) : inlineTexts(this).find(isWanted);
  }

  restart() {
    if (!this.#near) return;
    this.#stop();
    this.ownFiles = new OwnFiles(this);
    const survey = (this.#survey = this.survey());
    if (survey) void survey.then(() => this.#survey === survey && this.#start());
    else this.#start();
  }

  #start() {
    const container = Object.assign(document.createElement("div"), { className: "root", hidden: true });
    const program = programWith(this.needs());
    if (!program) throw new TypeError(`no program has ${this.needs()}`);
    const host = new Host(this, container, program, {
      ownFiles: this.ownFiles,
      // If this program has an engine of that name, the name was used for the wrong type of engine. Moving would not help.
      moveToEngine: (engine, spec) => !program.offersAll([engine]) && this.moveToEngine(engine, spec),
      reveal: () => {
        container.hidden = false;
        if (this.#root.activeElement === this.#retryButton) {
          // The button is about to go, and a reader on the keyboard should keep their place.
          container.tabIndex = -1;
          container.focus({ preventScroll: true });
        }
        this.#placeholder.hidden = this.#message.hidden = this.#retryButton.hidden = true;
        this.#cancelRetry?.();
      },
      fail: (message, cause) => {
        container.hidden = true;
        this.#fail(host.language, message, cause);
      },
      keep: (state, playing) => (this.kept = { state, playing }),
      abandoned: (panic) => {
        if (panic === undefined) return this.restart();
        this.#stop();
        this.#fail(host.language, noticesIn(host.language).panic(panic));
      },
    });
    this.host = host;
    container.lang = host.language;
    this.#placeholder.after(container);
    this.#applyTheme();
    const styled = Promise.all(["tokens", ...this.sheets].map(sheet)).then((sheets) => {
      this.#root.adoptedStyleSheets = [this.#root.adoptedStyleSheets[0], ...sheets];
    });
    host.start(Promise.all([this.prepare(host), styled]).then(([mount]) => mount)).catch((error) => {
      if (host.ended) return;
      const notices = noticesIn(host.language);
      const message = error instanceof ExplainedError ? error.explain(notices) : notices.cannotStart(String(error));
      this.#fail(host.language, message, error instanceof NetworkError ? error : undefined);
    });
  }

  #stop() {
    this.#survey = undefined;
    this.#cancelRetry?.();
    this.host?.stop();
    this.host?.container.remove();
    this.host = undefined;
    this.#placeholder.hidden = false;
  }

  /**
   * @param {string} language
   * @param {string} message
   * @param {NetworkError} [cause] Given only if trying again or reloading may help. A button then offers that.
   */
  #fail(language, message, cause) {
    const { reload, retry } = noticesIn(language);
    this.#isOutdated = cause instanceof OutdatedError;
    Object.assign(this.#message, { lang: language, textContent: message, hidden: false });
    Object.assign(this.#retryButton, { lang: language, textContent: this.#isOutdated ? reload : retry, hidden: !cause });
    this.#retryButton.removeAttribute("aria-disabled");
    this.#cancelRetry?.();
    this.#cancelRetry = cause && waitToRetry(() => this.retry(cause));
    this.dispatchEvent(new CustomEvent("planscope-error", { detail: { message }, bubbles: true, composed: true }));
  }

  #applyTheme() {
    const theme = this.getAttribute("theme");
    const dark = theme === "dark" || (theme !== "light" && isOnDark(this));
    if (this.host) setTheme(this.host.container, this, dark);
  }
}
