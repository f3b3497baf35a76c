/** `<planscope-figure>` */

import { keepEarlyPresses } from "./early-press.js";
import { PlanscopeElement } from "./element.js";
import { authorText } from "./files.js";
import { programWith } from "./programs.js";
import { enginesOf, fetchFilesOf, scenarioIn } from "./scenarios.js";

/** Attributes that belong to the element, not to its spec. */
const OWN = ["autoplay", "problem", "spec", "src"];

export class FigureElement extends PlanscopeElement {
  /** @override */
  sheets = ["marks", "controls", "figure"];

  /** @type {unknown} */
  #game;
  /** The engine that a view last found itself lacking, if any. @type {string[]} */
  #lacked = [];

  constructor() {
    super();
    keepEarlyPresses(this);
    // The article flow asks for this once the reader has made a prediction.
    this.addEventListener("planscope-play", (event) => this.#show(/** @type {CustomEvent<string>} */ (event).detail, true));
    // A script that ran before this one may have set these on the bare element.
    for (const name of /** @type {const} */ (["game", "spec"])) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) this[name] = early.value;
    }
  }

  /** A game written in JavaScript, to search in place of the scenario's. */
  get game() {
    return this.#game;
  }

  set game(game) {
    this.#game = game ?? undefined;
    this.kept = undefined;
    this.restart();
  }

  /** The frame on show, as a query. Setting it shows another. */
  get spec() {
    return this.kept?.state ?? this.#query();
  }

  set spec(query) {
    this.#show(query, false);
  }

  /**
   * @param {string} query
   * @param {boolean} playing
   */
  #show(query, playing) {
    this.kept = { state: query, playing };
    if (this.host) this.host.opening = this.#query() || query;
    if (this.host?.messages) this.host.signal(playing ? "play" : "show", query);
  }

  /**
   * Every event of its runs so far, and their results. Undefined until the figure has started.
   * @returns {unknown}
   */
  trace() {
    /** @type {{ json?: string }} */
    const reply = {};
    this.host?.signal("trace", reply);
    return reply.json && JSON.parse(reply.json);
  }

  /** @override */
  needs() {
    // Not `this.spec`, which throws if an attribute is wrong. The view is to report that.
    const named = this.kept ? scenarioIn(this.kept.state) : (this.getAttribute("scenario") ?? scenarioIn(this.getAttribute("spec") ?? ""));
    const isHddl = this.hasAttribute("problem") || /\.[hp]ddl$/i.test(this.getAttribute("src") ?? "");
    const required = this.#needsOf(named);
    // No program has every engine, so what an earlier scenario called for may have to be dropped.
    const hopes = [[...this.#lacked, ...(isHddl ? ["hddl"] : [])], this.#lacked];
    return hopes.map((engines) => [...required, ...engines]).find(programWith) ?? required;
  }

  /** @param {string} scenario It is empty for the author's own domain or game. */
  #needsOf(scenario) {
    return this.#game === undefined ? ["mountFigure", ...enginesOf(scenario || "domain")] : ["mountGame", ...enginesOf(scenario || "game")];
  }

  /**
   * @override
   * @param {string} engine
   * @param {string} spec
   */
  moveToEngine(engine, spec) {
    if (!programWith([...this.#needsOf(scenarioIn(spec)), engine])) return false;
    this.#lacked = [engine];
    this.kept = { state: spec, playing: this.kept?.playing };
    // Later, as the view's own code is what is asking.
    queueMicrotask(() => this.restart());
    return true;
  }

  #query() {
    const settings = [...this.settings()].filter(([name]) => !OWN.includes(name));
    // As in HTML, an attribute with no value is switched on.
    const query = new URLSearchParams(settings.map(([name, value]) => [name, value || (name === "moves" ? "," : "true")]));
    return [this.getAttribute("spec"), query.toString()].filter(Boolean).join("&");
  }

  /**
   * @override
   * @param {string[]} names
   */
  changed(names) {
    // Unless its files change, the view stays, and its marks move.
    if (!this.host?.messages || names.some((name) => ["", "autoplay", "lang", "problem", "src", "theme"].includes(name))) super.changed(names);
    else this.spec = this.#query();
  }

  /**
   * @override
   * @param {import("./host.js").Host} host
   * @returns {Promise<import("./element.js").Mount>}
   */
  async prepare(host) {
    fetchFilesOf(scenarioIn(this.spec));
    const address = this.getAttribute("problem");
    const [source, problem] = await Promise.all([this.ownText(), address ? authorText(address) : undefined]);
    const autoplay = this.hasAttribute("autoplay") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    host.opening = this.#query() || this.spec;
    return (ui) => {
      const playing = this.kept?.playing ?? autoplay;
      return this.#game === undefined ? ui.mountFigure(host, this.spec, source, problem, playing) : ui.mountGame(host, this.spec, source, problem, this.#game, playing);
    };
  }
}
