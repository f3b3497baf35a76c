/** What one mounted view may ask of the page. `crates/ui/src/host.rs` is the other side. */

import { NetworkError, base, text } from "./files.js";
import { languageOf } from "./language.js";
import { ExplainedError, noticesIn } from "./notices.js";

/** @typedef {import("./runtime.js").Ui} Ui */
/** @typedef {import("./runtime.js").Mounted} Mounted */
/**
 * @typedef {object} Owner
 * @property {import("./own-files.js").OwnFiles} [ownFiles]
 * @property {() => void} reveal
 * @property {(message: string, cause?: NetworkError) => void} fail Shows an error. `cause` is given if trying again may help.
 * @property {(state: string, playing: boolean) => void} keep
 * @property {(engine: string, spec: string) => boolean} [moveToEngine] For a figure whose program lacks an engine.
 * @property {(panic: string | undefined) => void} abandoned The wasm crashed. `panic` is given if this view was at fault.
 */

/** How long a download's contents are kept. Safari reads them only once the reader has allowed the download. */
const DOWNLOAD_MILLISECONDS = 60_000;

export class Host {
  base = base;
  messages = "";
  onScreen = true;
  /** A figure's spec as its attributes give it, whatever it shows now. @type {string | undefined} */
  opening;
  signals = new EventTarget();
  #owner;
  #runtime;
  #lifetime = new AbortController();
  #resizes = new ResizeObserver(() => this.signal("resize"));
  /** Stands in for a timeout of zero, which browsers delay once such timeouts are nested. */
  #channel = new MessageChannel();
  #timer = 0;
  #alarm = 0;
  /** @type {Mounted | undefined} */
  #mounted;
  /** The files that the view asked for and did not get, by path. @type {Map<string, ExplainedError>} */
  #undelivered = new Map();

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} container
   * @param {import("./runtime.js").Runtime} runtime
   * @param {Owner} owner
   */
  constructor(element, container, runtime, owner) {
    this.#runtime = runtime;
    this.element = element;
    this.container = container;
    this.#owner = owner;
    this.language = languageOf(element);
    this.#channel.port1.onmessage = ({ data }) => data === this.#alarm && this.signal("timer");
  }

  get ended() {
    return this.#lifetime.signal.aborted;
  }

  /** @param {Promise<(ui: Ui) => Mounted | undefined>} prepared Gives the function that mounts the view, once its files are here. */
  async start(prepared) {
    const [mount, messages] = await Promise.all([prepared, this.#runtime.messages(this.language), this.#runtime.ui()]);
    // Another element may have crashed the instance in the meantime.
    const current = await this.#runtime.ui();
    if (this.ended) return;
    this.messages = messages;
    this.#runtime.hosts.add(this);
    this.#guard(() => (this.#mounted = mount(current)));
  }

  stop() {
    this.#end();
    const mounted = this.#mounted;
    this.#mounted = undefined;
    // Freeing is deferred, as the view's own code may be what asked to stop.
    queueMicrotask(() => mounted?.free());
  }

  /** @param {string | undefined} panic */
  abandon(panic) {
    this.#mounted = undefined;
    this.#end();
    this.#owner.abandoned(panic);
  }

  #end() {
    this.#lifetime.abort();
    this.#resizes.disconnect();
    this.#channel.port1.close();
    this.unschedule();
    this.#runtime.leave(this);
  }

  /**
   * Runs the view's code, and treats an exception as a crash. Running out of memory or stack is a wasm
   * trap, which the panic hook never sees.
   * @param {() => unknown} run
   */
  #guard(run) {
    try {
      this.enter();
      run();
    } catch (error) {
      if (!this.ended) this.#runtime.crash(String(error));
    }
  }

  /**
   * @param {string} name
   * @param {unknown} [detail]
   */
  signal(name, detail) {
    this.signals.dispatchEvent(new CustomEvent(name, { detail }));
  }

  enter() {
    if (!this.ended) this.#runtime.active = this;
  }

  reveal() {
    if (!this.ended) this.#owner.reveal();
  }

  /** @param {string} message */
  fail(message) {
    // The view knows only that a file is missing, and names it. The reason is known here.
    const cause = [...this.#undelivered].find(([path]) => message.includes(path))?.[1];
    const explained = cause?.explain(noticesIn(this.language)) ?? message;
    if (!this.ended) this.#owner.fail(explained, cause instanceof NetworkError ? cause : undefined);
  }

  /**
   * @param {string} state
   * @param {boolean} playing
   */
  keep(state, playing) {
    if (!this.ended) this.#owner.keep(state, playing);
  }

  /**
   * @param {string} engine
   * @param {string} spec
   */
  moveToEngine(engine, spec) {
    return this.#owner.moveToEngine?.(engine, spec) ?? false;
  }

  /**
   * @param {string} name
   * @param {string} json
   */
  emit(name, json) {
    const event = new CustomEvent(name, { detail: JSON.parse(json), bubbles: true, composed: true, cancelable: true });
    return this.element.dispatchEvent(event);
  }

  /**
   * @param {string} path
   * @param {boolean} isAuthors
   */
  async load(path, isAuthors) {
    this.#undelivered.delete(path);
    try {
      return await (isAuthors ? this.#owner.ownFiles?.text(path) : text(path));
    } catch (error) {
      if (error instanceof ExplainedError) this.#undelivered.set(path, error);
      throw error;
    }
  }

  /**
   * @param {EventTarget} target
   * @param {string} name
   * @param {(event: Event) => void} listener
   */
  listen(target, name, listener) {
    target.addEventListener(name, (event) => this.#guard(() => listener(event)), { signal: this.#lifetime.signal });
  }

  /** @param {Element} element */
  measure(element) {
    if (!this.ended) this.#resizes.observe(element);
  }

  /** @param {number} milliseconds */
  schedule(milliseconds) {
    this.unschedule();
    if (milliseconds === 0) this.#channel.port2.postMessage(this.#alarm);
    else this.#timer = window.setTimeout(() => this.signal("timer"), milliseconds);
  }

  unschedule() {
    clearTimeout(this.#timer);
    this.#alarm += 1;
  }

  /**
   * @param {string} name
   * @param {string} type
   * @param {string} contents
   */
  download(name, type, contents) {
    const href = URL.createObjectURL(new Blob([contents], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  }
}
