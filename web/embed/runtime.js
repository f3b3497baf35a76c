/** One wasm program: the instance that its elements share, and its replacement after a panic. */

import { script, text, wasmModule } from "./files.js";

/** @typedef {import("./host.js").Host} Host */
/** @typedef {{ free(): void }} Mounted */
/**
 * What the programs of `crates/browser` export. Each has only some of the ways to mount a view.
 * @typedef {object} Ui
 * @property {(options: { module_or_path: WebAssembly.Module }) => Promise<unknown>} default
 * @property {(report: (message: string) => void) => void} onPanic
 * @property {(host: Host, query: string, source: string | undefined, problem: string | undefined, playing: boolean) => Mounted} mountFigure
 * @property {(host: Host, query: string, source: string | undefined, problem: string | undefined, game: unknown, playing: boolean) => Mounted} mountGame
 * @property {(host: Host, file: string, text: string, isAuthors: boolean) => Mounted | undefined} mountQuiz
 * @property {(host: Host, files: string) => Mounted} mountPractice
 * @property {(host: Host, address?: string) => Mounted} mountFlow
 * @property {(host: Host, editor: unknown) => Mounted} mountPlayground
 * @property {(host: Host, path: string) => Mounted} mountChallenge
 */

/**
 * The end of the queue of downloads. Programs download one at a time, as they would all be late if they
 * shared a slow connection.
 */
let downloads = Promise.resolve();
/** The longest that a program waits in that queue, in milliseconds, in case an earlier download has stalled. */
const MAX_WAIT = 6000;

export class Runtime {
  /** The hosts that are mounted in the current instance. @type {Set<Host>} */
  hosts = new Set();
  /** The host whose code ran last. @type {Host | undefined} */
  active;
  /** Whether the program has been downloaded, or its download has been asked for. */
  isWanted = false;
  #offers;
  #endingsOfMessages;
  /** @type {Promise<[Ui, WebAssembly.Module]> | undefined} */
  #files;
  /** @type {Promise<Ui> | undefined} */
  #instance;
  #generation = 0;

  /**
   * @param {string} name
   * @param {string[]} offers The names of its views and engines.
   * @param {boolean} goesBeyond Whether it uses any message from the "Beyond the course" part of the message files.
   */
  constructor(name, offers, goesBeyond) {
    this.name = name;
    this.#endingsOfMessages = goesBeyond ? ["", "-beyond"] : [""];
    this.#offers = offers;
  }

  /** @param {string[]} needs */
  offersAll(needs) {
    return needs.every((need) => this.#offers.includes(need));
  }

  /**
   * All the messages that this program uses, as the text of one Fluent file.
   * @param {string} language
   */
  async messages(language) {
    return (await Promise.all(this.#endingsOfMessages.map((ending) => text(`messages/${language}${ending}.ftl`)))).join("");
  }

  /** Downloads and compiles the program, unless that has been done. */
  fetch() {
    if (this.#files) return this.#files;
    // After a panic the program has been downloaded already, so it does not wait in the queue.
    const turn = Promise.race([downloads, new Promise((resolve) => setTimeout(resolve, this.isWanted ? 0 : MAX_WAIT))]);
    this.#files = turn.then(() => Promise.all([script(`${this.name}.js`, this.#generation), wasmModule(`${this.name}_bg.wasm`)]));
    this.isWanted = true;
    const [files, forget] = [this.#files, () => void ([this.#files, this.isWanted] = [undefined, false])];
    downloads = Promise.all([downloads, files.catch(forget)]).then(() => {});
    return files;
  }

  /** @param {Host} host */
  leave(host) {
    this.hosts.delete(host);
    if (this.active === host) this.active = undefined;
  }

  ui() {
    this.#instance ??= this.#instantiate(this.#generation).catch((error) => {
      this.#instance = undefined;
      throw error;
    });
    return this.#instance;
  }

  /** @param {number} own */
  async #instantiate(own) {
    const [glue, module] = await this.fetch();
    await glue.default({ module_or_path: module });
    glue.onPanic((message) => own === this.#generation && this.crash(message));
    return glue;
  }

  /**
   * Abandons the instance: the element at fault shows why, and the others start again.
   * @param {string} message
   */
  crash(message) {
    const culprit = this.active;
    // The glue (the script that wasm-bindgen writes) holds one instance, so a new instance needs a new copy of it.
    this.#generation += 1;
    this.#instance = this.#files = undefined;
    for (const host of [...this.hosts]) host.abandon(host === culprit ? message : undefined);
  }
}
