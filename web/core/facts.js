/**
 * An agent's facts, as its game reads and writes them.
 *
 * A game writes some facts on every frame, but the agent makes a decision in few of those frames. So a new
 * number or boolean waits here, and is sent to wasm only when it is needed.
 */

import { planscopeError, wrongValue } from "./errors.js";

/**
 * Where a fact is kept.
 * @typedef {object} Slot
 * @property {number} position The number that identifies the fact in wasm.
 * @property {boolean} isNumber
 * @property {boolean} isBoolean
 * @property {string} variable
 */

/** @typedef {Record<string, Slot | undefined>} Slots The slot of each fact, by the fact's text. */

/** @returns {Slots} */
export const noSlots = () => Object.setPrototypeOf({}, null);

export class Facts {
  #mind;
  #shared;
  /** @type {Map<string, Slot>} The facts with arguments, which depend on this agent's objects. */
  #own = new Map();
  /** @type {number[]} By position, the latest value that the game has written. NaN if an action may have changed it since. */
  #written = [];
  /** @type {number[]} By position, the value that was last sent to wasm, or NaN as in `#written`. */
  #sent = [];

  /**
   * @param {import("./planscope_wasm.js").Mind} mind
   * @param {Slots} shared The facts without arguments, which are the same for all the agents of a domain.
   */
  constructor(mind, shared) {
    this.#mind = mind;
    this.#shared = shared;
    this.#makeRoom(mind.variableCount());
  }

  /**
   * @param {string} fact
   * @param {unknown} value
   * @returns {Slot | null} Its slot, unless the fact is known to have had that value already.
   */
  set(fact, value) {
    const slot = this.#shared[fact] ?? this.#locate(fact);
    let number;
    if (typeof value === "boolean" && slot.isBoolean) number = value ? 1 : 0;
    else if (typeof value === "number" && slot.isNumber && !Number.isNaN(value)) number = value;
    // Any other value goes straight to wasm, which can check an object's name and explain a wrong value.
    else return this.#mind.set(slot.position, value) ? slot : null;

    if (this.#written[slot.position] === number) return null;
    this.#written[slot.position] = number;
    return slot;
  }

  /** @param {string} fact */
  get(fact) {
    const { position } = this.#shared[fact] ?? this.#locate(fact);
    this.#send(position);
    return this.#mind.get(position);
  }

  /** Sends every waiting value to wasm. */
  flush() {
    for (let position = 0; position < this.#written.length; position++) this.#send(position);
  }

  /** Flushes, and forgets the values. Call it before wasm may change any fact, as an action's effects can. */
  flushAndForgetValues() {
    for (let position = 0; position < this.#written.length; position++) {
      this.#send(position);
      this.#written[position] = this.#sent[position] = NaN;
    }
  }

  /** Call this after the objects have changed, as the facts with arguments may then have new positions. */
  forgetPositions() {
    this.#own.clear();
  }

  /** @param {number} position */
  #send(position) {
    const value = this.#written[position];
    if (Number.isNaN(value) || value === this.#sent[position]) return;
    this.#sent[position] = value;
    this.#mind.setPlain(position, value);
  }

  /** @param {number} count */
  #makeRoom(count) {
    while (this.#written.length < count) {
      this.#written.push(NaN);
      this.#sent.push(NaN);
    }
  }

  /** @param {string} fact */
  #locate(fact) {
    const known = this.#own.get(fact);
    if (known) return known;
    if (typeof fact !== "string") throw wrongValue("a fact", 'a string, such as "ammo" or "ripe(bush_1)"', fact);
    const [position, type, isAsked, variable] = this.#mind.locate(fact);
    if (isAsked) throw planscopeError(`“${fact}” is in the domain’s ask block, so the agent asks for it and does not keep it.`);
    const slot = { position, isNumber: type === "number", isBoolean: type === "boolean", variable };
    if (fact === variable) this.#shared[fact] = slot;
    else this.#own.set(fact, slot);
    this.#makeRoom(position + 1);
    return slot;
  }
}
