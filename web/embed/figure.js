/** `<planscope-figure>` */

import { keepEarlyPresses } from "./early-press.js";
import { PlanscopeElement } from "./element.js";
import { ExplainedError } from "./notices.js";
import { INLINE, inlineTexts, isHddl, isJson, namesAFile } from "./own-files.js";
import { programWith } from "./programs.js";
import { enginesOf, fetchFilesOf, scenarioIn } from "./scenarios.js";

/** Attributes that belong to the element, not to its spec. */
const OWN = ["autoplay", "problem", "spec", "src"];

export class FigureElement extends PlanscopeElement {
  /** @override */
  sheets = ["marks", "controls", "figure"];

  /** @type {unknown} */
  #game;
  /** The engine that the view last reported missing from its program, as a list of one or none. @type {string[]} */
  #missingEngine = [];
  /** The author's scenario that `survey()` last read, and the engines that it needs. */
  #surveyed = { scenario: "", engines: /** @type {string[]} */ ([]) };
  /**
   * The step on show and the timeline's last step, from the latest `planscope-step` event.
   * @type {{ step: number, last: number } | undefined}
   */
  position;

  constructor() {
    super();
    keepEarlyPresses(this);
    // The article flow asks for this once the reader has made a prediction.
    this.addEventListener("planscope-play", (event) => this.#show(/** @type {CustomEvent<string>} */ (event).detail, true));
    this.addEventListener("planscope-step", ({ detail }) => (this.position = detail));
    // A script may have set these before the element was defined, as plain properties that now hide the setters.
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

  /** The spec of the frame on show, as a URL query. Setting it shows another frame. */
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

  /**
   * Moves along the timeline. Returns false if the figure is already at that end of it, or has not started.
   * @param {number} steps
   */
  stepBy(steps) {
    const before = this.position?.step;
    this.host?.signal("step", Number(steps));
    return this.position?.step !== before;
  }

  /**
   * The spec that the figure's attributes give, with a patch applied. The elements of an author's prose use this.
   * @param {string} patch
   */
  specWith(patch) {
    return scenarioIn(patch) ? patch : `${this.#query()}&${patch}`;
  }

  /**
   * Whether the runs on show are those of a spec, at any of their steps.
   * @param {string} spec
   */
  hasRunsOf(spec) {
    const question = { spec, isOnShow: false };
    this.host?.signal("compare", question);
    return question.isOnShow;
  }

  /** The current scenario. This avoids `this.spec`, which throws if an attribute is wrong: `prepare` reports that instead. */
  #scenario() {
    return this.kept ? scenarioIn(this.kept.state) : this.#scenarioOfMarkup();
  }

  #scenarioOfMarkup() {
    const named = this.getAttribute("scenario") ?? scenarioIn(this.getAttribute("spec") ?? "");
    return named || (inlineTexts(this).some(isJson) ? INLINE : "");
  }

  /** @override */
  survey() {
    const scenario = this.#scenario();
    // Anyone can write a link, so a figure that takes its spec from one reads no files but Planscope's own.
    if (!namesAFile(scenario) || this.hasAttribute("data-share")) return undefined;
    return this.ownFiles.enginesOf(scenario).then((engines) => (this.#surveyed = { scenario, engines }));
  }

  /** @override */
  needs() {
    const scenario = this.#scenario();
    const readsHddl = this.hasAttribute("problem") || [this.getAttribute("src") ?? "", scenario].some(isHddl);
    const required = this.#needsOf(scenario);
    // These are the extra engines to try for, from most to fewest. No program has every engine, so one that
    // an earlier scenario needed may have to be dropped.
    const extras = [[...this.#missingEngine, ...(readsHddl ? ["hddl"] : [])], this.#missingEngine, []];
    // If no program will do, the view will report an unknown kind of run. The `hybrid` scenario's program,
    // which is that of the whole course, has the most kinds to suggest instead.
    return extras.map((engines) => [...required, ...engines]).find(programWith) ?? this.#needsOf(this.#game === undefined ? "hybrid" : "game");
  }

  /** @param {string} scenario Empty if the figure has only the author's own domain or game. */
  #needsOf(scenario) {
    const [view, usual] = this.#game === undefined ? ["mountFigure", "domain"] : ["mountGame", "game"];
    if (!namesAFile(scenario)) return [view, ...enginesOf(scenario || usual)];
    const own = scenario === this.#surveyed.scenario ? this.#surveyed.engines : [];
    return [view, ...(own.length > 0 ? own : enginesOf(usual))];
  }

  /**
   * @override
   * @param {string} engine
   * @param {string} spec
   */
  moveToEngine(engine, spec) {
    if (!programWith([...this.#needsOf(scenarioIn(spec)), engine])) return false;
    this.#missingEngine = [engine];
    this.kept = { state: spec, playing: this.kept?.playing };
    // The restart is deferred, as this is called from the view that it would stop.
    queueMicrotask(() => this.restart());
    return true;
  }

  #query() {
    const settings = [...this.settings()].filter(([name]) => !OWN.includes(name));
    // As in HTML, an attribute with no value is switched on.
    const query = new URLSearchParams(settings.map(([name, value]) => [name, value || (name === "moves" ? "," : "true")]));
    if (this.#scenarioOfMarkup() === INLINE) query.set("scenario", INLINE);
    return [this.getAttribute("spec"), query.toString()].filter(Boolean).join("&");
  }

  /**
   * @override
   * @param {string[]} names
   */
  changed(names) {
    // Most changes only give the running view a new spec, so that its marks animate. The rest need a restart.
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
    const [src, address] = [this.getAttribute("src"), this.getAttribute("problem")];
    const domain = this.ownText((text) => !isJson(text));
    const [source, problem] = await Promise.all([domain, address ? this.ownFiles.text(address) : undefined]);
    if (src && isJson(source ?? "")) throw new ExplainedError((notices) => notices.notADomain(src));
    const autoplay = this.hasAttribute("autoplay") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    host.opening = this.#query() || this.spec;
    return (ui) => {
      const playing = this.kept?.playing ?? autoplay;
      return this.#game === undefined ? ui.mountFigure(host, this.spec, source, problem, playing) : ui.mountGame(host, this.spec, source, problem, this.#game, playing);
    };
  }
}
