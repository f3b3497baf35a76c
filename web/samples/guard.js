// A small, complete HTN planner and a guard that uses it. Nothing here depends on an engine.
// The search is depth first, in method order, with full backtracking.
// Actions and variables are spelt as in guard.htn, so that the two can be compared.

/**
 * @typedef {ReturnType<typeof newState>} State
 * @typedef {(s: State) => boolean} Condition
 * @typedef {{ name: string, needs: Condition, sets: (s: State) => Partial<State> }} Primitive
 * @typedef {{ name: string, when: Condition, subtasks: Task[] }} Method
 * @typedef {{ name: string, methods: Method[] }} Compound Methods are in order of preference.
 * @typedef {Primitive | Compound} Task
 */

/**
 * The game's side of each action. One operator runs at a time, for as many frames as it needs.
 * @typedef {object} Operators
 * @property {(action: string) => void} begin
 * @property {(action: string, seconds: number) => "running" | "done" | "failed"} advance
 * @property {(action: string) => void} end Called once for every `begin`, however the action ends.
 */

export function newState() {
  return {
    sees_intruder: false,
    heard_noise: false,
    at_post: true,
    has_route: true,
    distance: 8,
    stamina: 3,
  };
}

// #region planner
/**
 * @param {State} state
 * @param {Task[]} tasks
 * @returns {Primitive[] | null} Null if there is no plan. An empty plan has nothing to do.
 */
export function plan(state, tasks) {
  const [task, ...rest] = tasks;
  if (!task) return [];

  if ("needs" in task) {
    if (!task.needs(state)) return null;
    // Effects go on a copy, so a dead end leaves nothing to undo.
    const found = plan({ ...state, ...task.sets(state) }, rest);
    return found && [task, ...found];
  }

  for (const method of task.methods) {
    if (!method.when(state)) continue;
    // Planning the rest in the same call lets a later failure reopen this choice.
    const found = plan(state, [...method.subtasks, ...rest]);
    if (found) return found;
  }
  return null;
}
// #endregion

const always = () => true;

/** @type {Primitive} */
export const Sprint = {
  name: "Sprint",
  needs: (s) => s.stamina > 0,
  sets: (s) => ({ distance: 1, stamina: s.stamina - 1, at_post: false }),
};

/** @type {Primitive} */
export const Jog = { name: "Jog", needs: always, sets: () => ({ distance: 1, at_post: false }) };

/** @type {Primitive} */
export const Attack = {
  name: "Attack",
  needs: (s) => s.distance < 2 && s.stamina > 0,
  sets: (s) => ({ stamina: s.stamina - 1 }),
};

/** @type {Primitive} */
export const GoToNoise = { name: "GoToNoise", needs: always, sets: () => ({ at_post: false }) };

/** @type {Primitive} */
export const LookAround = {
  name: "LookAround",
  needs: always,
  sets: () => ({ heard_noise: false }),
};

/** @type {Primitive} */
export const ReturnToPost = {
  name: "ReturnToPost",
  needs: always,
  sets: () => ({ at_post: true, stamina: 3 }),
};

/** @type {Primitive} */
export const Patrol = { name: "Patrol", needs: (s) => s.at_post, sets: () => ({}) };

/** @type {Compound} */
export const Chase = {
  name: "Chase",
  methods: [
    { name: "sprint", when: (s) => s.distance >= 2, subtasks: [Sprint] },
    { name: "jog", when: always, subtasks: [Jog] },
  ],
};

/** @type {Compound} */
export const BeGuard = {
  name: "BeGuard",
  methods: [
    { name: "fight", when: (s) => s.sees_intruder, subtasks: [Chase, Attack] },
    {
      name: "investigate",
      when: (s) => s.heard_noise && !s.sees_intruder,
      subtasks: [GoToNoise, LookAround],
    },
    { name: "go_back", when: (s) => !s.at_post || s.stamina < 1, subtasks: [ReturnToPost] },
    { name: "patrol", when: (s) => s.has_route, subtasks: [Patrol] },
    { name: "stand", when: always, subtasks: [] },
  ],
};

const RETRY_SECONDS = 0.5;

export class Guard {
  /** The real state. The planner only reads it. */
  state = newState();

  #root;
  #operators;
  /** @type {Primitive[]} */
  #plan = [];
  /** @type {Primitive | null} */
  #running = null;
  #wait = 0;

  /**
   * @param {Task} root
   * @param {Operators} operators
   */
  constructor(root, operators) {
    this.#root = root;
    this.#operators = operators;
  }

  /** The action in progress, or null. */
  get doing() {
    return this.#running?.name ?? null;
  }

  /**
   * @param {boolean} visible
   * @param {number} distance
   */
  see(visible, distance) {
    // Distance changes on every frame. Replanning for that would never let an action end.
    if (visible !== this.state.sees_intruder) this.dropPlan();
    this.state.sees_intruder = visible;
    this.state.distance = distance;
  }

  hear() {
    this.state.heard_noise = true;
    // A noise can wait until the intruder is out of sight.
    if (!this.state.sees_intruder) this.dropPlan();
  }

  /** @param {number} seconds The time since the last tick. */
  tick(seconds) {
    this.#wait = Math.max(0, this.#wait - seconds);
    if (this.#wait > 0) return;
    if (!this.#running) this.#beginNextAction();
    if (!this.#running) return;

    const status = this.#operators.advance(this.#running.name, seconds);
    if (!this.#running) return; // The operator set off a sensor, which dropped the plan.

    if (status === "done") {
      // Only now does the prediction become a fact.
      Object.assign(this.state, this.#running.sets(this.state));
      this.#endAction();
    } else if (status === "failed") {
      this.dropPlan();
      this.#wait = RETRY_SECONDS;
    }
  }

  /** The next tick plans afresh. */
  dropPlan() {
    this.#plan = [];
    this.#wait = 0;
    this.#endAction();
  }

  #beginNextAction() {
    if (this.#plan.length === 0) this.#plan = plan(this.state, [this.#root]) ?? [];
    const action = this.#plan.shift();
    if (!action) {
      // No plan, or nothing to do. The next frame would give the same answer.
      this.#wait = RETRY_SECONDS;
    } else if (!action.needs(this.state)) {
      // The world has moved on since the plan was made.
      this.dropPlan();
    } else {
      this.#running = action;
      this.#operators.begin(action.name);
    }
  }

  #endAction() {
    const action = this.#running;
    this.#running = null;
    if (action) this.#operators.end(action.name);
  }
}

/**
 * Stand-in operators that only take time, for trying the guard before it has a body.
 * @param {(line: string) => void} log
 * @param {number} [duration] Seconds for each action.
 * @returns {Operators}
 */
export function timedOperators(log, duration = 1) {
  let elapsed = 0;
  return {
    begin(action) {
      elapsed = 0;
      log(`begin ${action}`);
    },
    advance(_action, seconds) {
      elapsed += seconds;
      return elapsed < duration ? "running" : "done";
    },
    end: (action) => log(`end ${action}`),
  };
}
