/**
 * An agent that a game runs one tick at a time. `types.d.ts` documents its members.
 *
 * The decisions are made in wasm by a `Mind`, which wraps the executor that the lessons use. The operators are
 * called from here, so an exception in one never passes through wasm, and a tick with nothing to decide never enters it.
 */

import { askingFor } from "./asking.js";
import { described, planscopeError, thrownBy, written, wrongValue } from "./errors.js";
import { Facts } from "./facts.js";
import { actionsOf } from "./operators.js";
import { entriesOf, givenOptions, settings } from "./options.js";
import { withPlanUnpacked } from "./packed-plan.js";
import { readPolicy } from "./policy.js";

/**
 * @typedef {import("./planscope_wasm.js").Mind} Mind
 * @typedef {(period: number, response: number, ask?: Function) => Mind} Start
 */

/** What `Mind.decide` returns if the action under way goes on, and if there is nothing to do. */
const [CARRY_ON, NOTHING] = [-1, -2];
/** @type {unknown[]} */
const NO_ARGUMENTS = [];
/** Passed to `Mind` in place of a period, for an agent that checks its plan when a sensor notices a change. */
const ON_SENSORS = -1;
/** The default limit on a search's steps, as a search that never ends would freeze the game. */
const USUAL_MAX_STEPS = 100_000;
/** The playground's address under `cargo xtask serve`. */
const LOCAL_PLAYGROUND = "http://127.0.0.1:8080/en/playground/";

export class Agent {
  #mind;
  #facts;
  #actions;
  #senses;
  #period;
  #searchSettings;
  #ticks = 0;
  /** The tick on which the agent next has something to decide. 0 means the very next tick. */
  #wakesAt = 0;
  /** @type {"free" | "deciding" | "operating" | "stopped"} */
  #phase = "free";
  /** @type {import("./operators.js").Action | null} */
  #running = null;
  #hasStarted = false;
  /** @type {unknown[]} The running action's arguments, and then a place for the context. */
  #args = NO_ARGUMENTS;
  /** @type {unknown} The argument of the latest call to `tick`. */
  #context;
  /** @type {string[]} Objects that an operator has asked to remove. They stay until the tick ends, after any effects. */
  #leaving = [];

  /**
   * @param {unknown} given The options.
   * @param {(searchOptions: Record<string, unknown>) => { asked: string[], slots: import("./facts.js").Slots, start: Start }} prepare
   */
  constructor(given, prepare) {
    const { policy, rest } = readPolicy(givenOptions(given));
    const { operators, ask, state, objects, ...others } = rest;
    const searchOptions = { maxSteps: USUAL_MAX_STEPS, ...others };
    const { asked, slots, start } = prepare({ ...searchOptions, objects: objects ?? {} });
    const asking = asked.length || ask ? askingFor(asked, ask, () => this.#context) : undefined;
    this.#searchSettings = settings(searchOptions);
    this.#period = policy.period;
    this.#mind = start(policy.hasSensors ? ON_SENSORS : policy.period, policy.response, asking);
    this.#facts = new Facts(this.#mind, slots);
    this.#senses = policy.hasSensors ? (/** @type {string} */ variable) => policy.sensors?.includes(variable) ?? true : null;
    try {
      if (policy.sensors) this.#mind.setSensors(policy.sensors);
      for (const { action, task } of policy.compensations) this.#mind.setCompensation(action, task);
      this.#actions = actionsOf(this.#mind.actions(), operators, policy.compensations.map(({ task }) => task.split("(")[0].trim()));
      for (const [fact, value] of entriesOf("state", state ?? {})) this.set(fact, value);
    } catch (error) {
      this.#mind.free();
      throw error;
    }
  }

  /** @param {unknown} [context] */
  tick(context) {
    if (this.#phase !== "free") this.#refuse("tick");
    this.#context = context;
    try {
      if (++this.#ticks >= this.#wakesAt) this.#decide();
      if (this.#running) this.#operate(this.#running);
    } finally {
      if (this.#leaving.length) this.#removeLeaving();
    }
  }

  /**
   * @param {string} fact
   * @param {unknown} value
   */
  set(fact, value) {
    if (this.#phase === "deciding" || this.#phase === "stopped") this.#refuse("set");
    const slot = this.#facts.set(fact, value);
    if (slot && (!this.#running || this.#senses?.(slot.variable))) this.#wakesAt = 0;
  }

  /** @param {string} fact */
  get(fact) {
    if (this.#phase === "stopped") this.#refuse("get");
    return this.#facts.get(fact);
  }

  /**
   * @param {string} type
   * @param {string[]} names
   */
  add(type, ...names) {
    const mind = this.#readyMind("add");
    if (typeof type !== "string") throw wrongValue("the type", "a string", type);
    const stillThere = names.find((name) => this.#leaving.includes(name));
    if (stillThere) throw planscopeError(`“${stillThere}” cannot be added again yet: what an operator removes stays until the end of the tick.`);
    this.#changeObjects(() => mind.add(type, checkedNames(names)));
  }

  /** @param {string[]} names */
  remove(...names) {
    const mind = this.#readyMind("remove");
    for (const name of checkedNames(names)) mind.checkSupplied(name);
    this.#leaving.push(...names);
    if (this.#phase === "free" || !this.#running) this.#removeLeaving();
  }

  replan() {
    this.#readyMind("replan").replan();
    this.#wakesAt = 0;
  }

  get action() {
    return this.#running && written(this.#running.name, this.#args.slice(0, -1));
  }

  get plan() {
    return this.#readyMind("plan").plan();
  }

  get searches() {
    return this.#readyMind("searches").searches();
  }

  get decision() {
    return withPlanUnpacked(this.#readyMind("decision").decision());
  }

  /** @param {string | URL} [playground] */
  why(playground = LOCAL_PLAYGROUND) {
    const query = this.#readyMind("why").link(this.#searchSettings);
    return query === undefined ? null : `${String(playground).split("#")[0]}#${query}`;
  }

  stop() {
    if (this.#phase === "stopped") return;
    const mind = this.#readyMind("stop");
    try {
      // An operator that stops its own agent can clean up for itself.
      if (this.#phase === "free") this.#interrupt();
    } finally {
      this.#running = null;
      if (/** @type {string} */ (this.#phase) !== "stopped") mind.free();
      this.#phase = "stopped";
    }
  }

  #decide() {
    const wasRunning = this.#running;
    try {
      this.#think();
      // The interrupted operator's clean-up may have changed facts, so the next action is chosen only after it.
      if (wasRunning && !this.#running && this.#phase === "free") this.#think();
    } catch (error) {
      this.#wakesAt = 0;
      throw error;
    }
  }

  /** Interrupts the action under way, or starts one, or leaves things as they are. */
  #think() {
    this.#facts.flush();
    this.#wakesAt = this.#period ? this.#ticks + this.#period - (this.#ticks % this.#period) : Infinity;
    let next = NOTHING;
    this.#phase = "deciding";
    try {
      next = this.#mind.decide(this.#ticks);
    } finally {
      this.#phase = "free";
      if (next === NOTHING) this.#interrupt();
    }
    if (next === NOTHING || next === CARRY_ON) return;
    this.#running = this.#actions[next];
    this.#hasStarted = false;
    this.#args = this.#running?.hasArguments ? [...this.#mind.args(), undefined] : NO_ARGUMENTS;
  }

  /** @param {import("./operators.js").Action} action */
  #operate(action) {
    let status;
    try {
      if (!this.#hasStarted) {
        this.#hasStarted = true;
        if (action.start) this.#call(action, action.start);
      }
      // An operator may stop its own agent, and then nothing is running any more.
      if (this.#running) status = this.#call(action, action.tick);
      if (status === "running" || !this.#running) return;
      if (status !== "done" && status !== "failed") {
        throw new TypeError(`the operator ${this.action} must return "running", "done" or "failed", not ${described(status)}`);
      }
    } catch (error) {
      this.#abandon();
      throw error;
    }
    this.#end(status === "done");
  }

  /** Handles an operator that threw or returned a wrong value: lets it clean up, and reports that its action failed. */
  #abandon() {
    try {
      this.#interrupt();
    } catch {
      // The error that came first is the one to report.
    }
    if (this.#phase === "free") this.#end(false);
  }

  /**
   * @param {import("./operators.js").Action} action
   * @param {Function} part One of its operator's functions.
   */
  #call(action, part) {
    const args = this.#args;
    this.#phase = "operating";
    try {
      if (!action.hasArguments) return part.call(action.owner, this.#context);
      args[args.length - 1] = this.#context;
      return part.apply(action.owner, args);
    } catch (cause) {
      throw thrownBy(`The operator ${written(action.name, args.slice(0, -1))}`, cause);
    } finally {
      if (this.#phase === "operating") this.#phase = "free";
    }
  }

  #interrupt() {
    const action = this.#running;
    this.#running = null;
    if (action?.interrupt) this.#call(action, action.interrupt);
  }

  /** @param {boolean} hasSucceeded */
  #end(hasSucceeded) {
    this.#running = null;
    this.#wakesAt = 0;
    this.#facts.flushAndForgetValues();
    this.#phase = "deciding";
    try {
      this.#mind.report(hasSucceeded);
    } finally {
      this.#phase = "free";
    }
  }

  #removeLeaving() {
    const names = this.#leaving.splice(0);
    if (this.#phase !== "stopped") this.#changeObjects(() => this.#mind.remove(names));
  }

  /** @param {() => void} change */
  #changeObjects(change) {
    this.#facts.flushAndForgetValues();
    change();
    this.#facts.forgetPositions();
    this.#wakesAt = 0;
  }

  /** @param {string} member The name of the method or property that is being used, for the error message. */
  #readyMind(member) {
    if (this.#phase === "deciding" || this.#phase === "stopped") this.#refuse(member);
    return this.#mind;
  }

  /** @param {string} member */
  #refuse(member) {
    const when = { stopped: "after its stop", deciding: "from one of its ask functions", operating: "from one of its operators", free: "" };
    throw planscopeError(`An agent’s ${member} cannot be used ${when[this.#phase]}.`);
  }
}

/** @param {unknown[]} names */
function checkedNames(names) {
  for (const name of names) if (typeof name !== "string") throw wrongValue("an object's name", "a string", name);
  return /** @type {string[]} */ (names);
}
