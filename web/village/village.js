/** `<planscope-village>`: fifty agents that run through the public API, any of which can show its reasoning. */

import { compile } from "../core/index.js";
import { languageOf } from "../embed/language.js";
import source from "../scenarios/villager.htn";
import { TALL_MAP, WIDE_MAP } from "./map.js";
import { TICKS_PER_SECOND } from "./operators.js";
import { Picture } from "./picture.js";
import { Reasoning } from "./reasoning.js";
import style from "./village.css";
import { WORDS, actionInWords } from "./words.js";
import { World } from "./world.js";

/** @typedef {import("./world.js").Villager} Villager */

/** Below this width in pixels, the tall map is used. The style sheet changes its layout at the same width. */
const NARROW_BELOW = 560;
/** How far from a villager's middle a tap still picks it, in the map's units. */
const REACH = 30;
/** How long the world runs before it is first drawn, so that the village is already at work. */
const HEAD_START_SECONDS = 14;
/**
 * The pixels to keep above a tapped villager when the page scrolls: room for its name, and for a header that stays at
 * the top of the page.
 */
const HEADROOM = 130;
const TICK_MILLISECONDS = 1000 / TICKS_PER_SECOND;
/** With this limit, the village runs slowly on a slow device, rather than falling ever further behind. */
const MOST_TICKS_PER_FRAME = 6;

const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const domain = compile(source);
const sheet = new CSSStyleSheet();
sheet.replaceSync(style);

/** @param {import("./words.js").Words} words */
const markup = (words) => `
  <div class="village">
    <div class="bar">
      <button class="pause"></button>
      <button class="pick">${words.pick}</button>
      <button class="plant">${words.plant}</button>
      <button class="wolf"></button>
    </div>
    <div class="stage">
      <canvas role="img" aria-label="${words.picture}"></canvas>
      <p class="figures"></p>
    </div>
    <p class="caption" role="status"></p>
    <div class="reasoning" hidden>
      <div class="heading">
        <p><span class="which"></span> <span class="scores">${words.scores}</span></p>
        <a>${words.playground}</a>
        <button class="close">${words.close}</button>
      </div>
    </div>
  </div>`;

/** The running village, from when its element is added to a page until it is removed. */
class Village {
  #host;
  #root;
  #language;
  #words;
  #numbers;
  #canvas;
  #reasoning;
  #world;
  #picture;
  /** @type {Villager | null} */
  #picked = null;
  /** @type {"playing" | "paused" | "reading"} "reading" is the pause that picking a villager starts. */
  #mode = prefersStillness.matches ? "paused" : "playing";
  /** What the caption says while nobody is picked. */
  #news;
  /** The villager, search and action that the caption describes, so that it is rewritten only when one changes. */
  #captioned = "";
  #isOnScreen = false;
  #frame = 0;
  /** The time that the world has been run up to. */
  #simulatedUntil = 0;
  #leaving = new AbortController();

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   */
  constructor(host, root) {
    const language = languageOf(host);
    const words = WORDS[language];
    root.innerHTML = markup(words);
    this.#host = host;
    this.#root = root;
    this.#language = language;
    this.#words = words;
    this.#numbers = new Intl.NumberFormat(language);
    this.#news = words.invitation;
    this.#canvas = /** @type {HTMLCanvasElement} */ (this.#part("canvas"));
    this.#reasoning = new Reasoning(this.#part(".reasoning"));
    this.#world = this.#newWorld();
    this.#picture = new Picture(this.#canvas, this.#world);
    this.#listenToReader();
    this.#watchSurroundings();
    this.#refresh();
  }

  stop() {
    this.#leaving.abort();
    cancelAnimationFrame(this.#frame);
    this.#world.stop();
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }

  get #fittingMap() {
    return this.#host.getBoundingClientRect().width < NARROW_BELOW ? TALL_MAP : WIDE_MAP;
  }

  #newWorld() {
    const world = new World(domain, this.#fittingMap, this.#words.bush);
    world.skip(HEAD_START_SECONDS);
    return world;
  }

  #listenToReader() {
    /** @type {Record<string, (event: MouseEvent) => void>} */
    const presses = {
      ".pause": () => (this.#mode = this.#mode === "playing" ? "paused" : "playing"),
      ".pick": () => this.#pickNext(),
      ".plant": () => this.#plant(),
      ".wolf": () => this.#toggleWolf(),
      ".close": () => this.#close(),
      canvas: (event) => this.#tap(event),
    };
    for (const [selector, press] of Object.entries(presses)) {
      this.#part(selector).addEventListener("click", (event) => {
        press(event);
        this.#refresh();
      });
    }
    this.#canvas.addEventListener("mousemove", (event) => {
      const { villager, plot } = this.#targetOf(event);
      this.#canvas.style.cursor = villager ? "pointer" : plot ? "copy" : "";
    });
  }

  #watchSurroundings() {
    const { signal } = this.#leaving;
    const sizes = new ResizeObserver(() => this.#fit());
    const sightings = new IntersectionObserver((entries) => {
      this.#isOnScreen = entries[entries.length - 1].isIntersecting;
      this.#refresh();
    });
    sizes.observe(this.#canvas);
    sightings.observe(this.#canvas);
    signal.addEventListener("abort", () => [sizes, sightings].forEach((observer) => observer.disconnect()));
    prefersDark.addEventListener("change", () => this.#fit(), { signal });
    document.addEventListener("visibilitychange", () => this.#refresh(), { signal });
  }

  #fit() {
    if (!this.#canvas.clientWidth) return;
    if (this.#world.map !== this.#fittingMap) {
      this.#world.stop();
      this.#world = this.#newWorld();
      this.#forgetPicked();
    }
    this.#picture = new Picture(this.#canvas, this.#world);
    this.#refresh();
  }

  /** @param {MouseEvent} event */
  #targetOf(event) {
    const point = this.#picture.pointUnder(event);
    const { villager, distance } = this.#picture.villagerNearest(point);
    if (distance < REACH) return { villager };
    if (this.#world.canPlantAt(point)) return { plot: point };
    return distance < 2 * REACH ? { villager } : {};
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const { villager, plot } = this.#targetOf(event);
    if (plot) this.#plant(plot);
    if (!villager) return;
    this.#pick(villager);
    this.#reveal(this.#picture.heightInWindow(villager) - HEADROOM);
  }

  /** Picks the next villager. Unlike a tap, this does not scroll the page, so the button can be pressed again. */
  #pickNext() {
    const { villagers } = this.#world;
    this.#pick(villagers[((this.#picked?.index ?? -1) + 1) % villagers.length]);
  }

  /** @param {Villager} villager */
  #pick(villager) {
    this.#picked = villager;
    if (this.#mode === "playing") this.#mode = "reading";
  }

  /** @param {number} room How far the page may scroll. */
  #reveal(room) {
    this.#refresh();
    this.#reasoning.reveal(room, prefersStillness.matches ? "instant" : "smooth");
  }

  #close() {
    this.#forgetPicked();
    this.#part(".pick").focus({ preventScroll: true });
  }

  #forgetPicked() {
    this.#picked = null;
    this.#news = this.#words.invitation;
    if (this.#mode === "reading") this.#mode = "playing";
  }

  /** @param {import("./map.js").Point} [plot] */
  #plant(plot) {
    this.#news = this.#words.planted(this.#world.plant(plot).number);
    this.#showConsequences(1);
  }

  #toggleWolf() {
    if (this.#world.isWolfProwling) this.#world.sendWolfAway();
    else this.#world.letWolfIn();
    this.#news = this.#words.wolfIsIn;
    this.#showConsequences(3);
  }

  /**
   * Shows how the village reacts to a change, by playing on. If the reader has paused it, it jumps ahead by `seconds`
   * instead, and stays paused.
   * @param {number} seconds
   */
  #showConsequences(seconds) {
    if (this.#mode === "paused") this.#world.skip(seconds);
    else this.#mode = "playing";
  }

  /** Shows the world as it is, and starts or stops its clock. */
  #refresh() {
    this.#show();
    cancelAnimationFrame(this.#frame);
    if (this.#mode !== "playing" || !this.#isOnScreen || document.hidden) return;
    this.#simulatedUntil = performance.now();
    this.#frame = requestAnimationFrame(this.#advance);
  }

  #advance = (/** @type {number} */ now) => {
    this.#frame = requestAnimationFrame(this.#advance);
    const due = Math.round((now - this.#simulatedUntil) / TICK_MILLISECONDS);
    if (due < 1) return;
    this.#simulatedUntil += due * TICK_MILLISECONDS;
    for (let tick = 0; tick < Math.min(due, MOST_TICKS_PER_FRAME); tick++) this.#world.step();
    this.#show();
  };

  #show() {
    const [words, world, picked] = [this.#words, this.#world, this.#picked];
    const isPlaying = this.#mode === "playing";
    const name = picked ? words.names[picked.index] : "";
    if (this.#news === words.wolfIsIn && !world.isWolfProwling) this.#news = words.invitation;
    this.#picture.draw(picked, name);
    this.#write(".pause", isPlaying ? words.pause : words.play);
    this.#write(".wolf", world.isWolfProwling ? words.sendWolfAway : words.letWolfIn);
    this.#write(".figures", words.figures(world.villagers.length, this.#numbers.format(world.searches)));
    this.#write(".which", isPlaying ? words.following(name) : words.pausedOn(name));
    // A villager who is being followed changes its plan too often for that to be read aloud.
    this.#part(".caption").setAttribute("aria-live", picked && isPlaying ? "off" : "polite");
    if (picked) this.#showPlan(picked.agent, name);
    else this.#showNews();
  }

  #showNews() {
    this.#captioned = "";
    this.#write(".caption", this.#news);
    this.#reasoning.hide();
  }

  /**
   * @param {import("./world.js").Agent} agent
   * @param {string} name
   */
  #showPlan(agent, name) {
    const moment = `${name} ${agent.searches} ${agent.action}`;
    if (moment === this.#captioned) return;
    this.#captioned = moment;
    const actions = agent.decision?.actions ?? [];
    const current = actions.length - agent.plan.length;
    const steps = actions.flatMap((action, index) => {
      const step = document.createElement(index === current ? "strong" : "span");
      step.textContent = `${index < current ? "✓ " : ""}${actionInWords(action, this.#words)}`;
      return index ? [" →\u00a0", step] : [step];
    });
    this.#part(".caption").replaceChildren(this.#words.planOf(name), ...steps);
    this.#part(".scores").hidden = !actions.some((action) => action.startsWith("Pick("));
    this.#reasoning.show(agent, this.#host.getAttribute("playground") ?? "../playground/", this.#language);
  }

  /**
   * @param {string} selector
   * @param {string} text
   */
  #write(selector, text) {
    const part = this.#part(selector);
    if (part.textContent !== text) part.textContent = text;
  }
}

class VillageElement extends HTMLElement {
  #root = Object.assign(this.attachShadow({ mode: "open" }), { adoptedStyleSheets: [sheet] });
  /** @type {Village | null} */
  #village = null;

  connectedCallback() {
    this.#village = new Village(this, this.#root);
  }

  disconnectedCallback() {
    this.#village?.stop();
    this.#village = null;
  }
}

customElements.define("planscope-village", VillageElement);
