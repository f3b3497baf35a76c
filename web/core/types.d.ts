import type { HtnEvent, HtnResult, MctsEvent, MctsResult } from "./trace.js";

export type * from "./trace.js";

/** Thrown for a faulty domain or option. For a domain, `line` and `column` locate its first mistake, counting from 1. */
export interface PlanscopeError extends Error {
  name: "PlanscopeError";
  line?: number;
  column?: number;
  /** Whether `line` and `column` are in the domain's text or in the problem's. */
  text?: "domain" | "problem";
}

/** What a fact holds. A string is the name of an object. */
export type FactValue = boolean | number | string;

/** With the option `ask`, `answers` has the game's answer for each fact. Pass them as `state` to repeat the search. */
export type PlanResult = HtnResult & { answers?: Record<string, FactValue> };

export interface PlanOptions {
  /** The text of an HDDL problem, unless the source holds it too. */
  problem?: string;
  search?: "first-method" | "backtrack" | "cheapest";
  /** Starting values by fact, such as `{ ammo: 0, "intact(wall)": false }`. */
  state?: Record<string, FactValue> | ReadonlyMap<string, FactValue>;
  /** Further objects by type, such as `{ Bush: ["bush_1", "bush_2"] }`. */
  objects?: Record<string, readonly string[]> | ReadonlyMap<string, readonly string[]>;
  /** A function for each variable in the domain's `ask` block. It is given the names of the arguments. */
  ask?: Record<string, (...args: string[]) => FactValue>;
  /** For each task that is named, its methods in the order to try them. */
  order?: Record<string, string[]> | ReadonlyMap<string, string[]>;
  rollback?: boolean;
  interleave?: boolean;
  remember?: boolean;
  /** `lookAhead`, `skipSeen` and `restart` are on for HDDL and off for `.htn`, unless given. */
  lookAhead?: boolean;
  skipSeen?: boolean;
  restart?: boolean;
  maxDepth?: number;
  maxSteps?: number;
  maxNesting?: number;
}

export interface SearchOptions {
  /** The moves so far. Each is a move's number, counted from 1. */
  moves?: string | number[];
  /** For Connect Four: the best play that Planscope has. Give it a budget of `milliseconds`. */
  preset?: "none" | "strongest";
  iterations?: number;
  seed?: number;
  /** Runs this many searches, each with its own seed, and merges their results for the first move. */
  seeds?: number;
  exploration?: number;
  finalRule?: "most-visits" | "best-mean";
  rollout?: "uniform" | "heuristic";
  rolloutLimit?: number;
  chanceNodes?: boolean;
  solver?: boolean;
  searchOnlyMove?: boolean;
  evenVisits?: number;
  /** The bandit's win rates, such as `"Attack:0.6, Defend:0.4"`. */
  arms?: string;
  fixed?: boolean;
  /** How the skirmish's two fighters start. The `foe` options are for the raider, and the others for the knight. */
  health?: number;
  potions?: number;
  guarding?: boolean;
  foeHealth?: number;
  foePotions?: number;
  foeGuarding?: boolean;
}

/** The rules of a game. Its functions must depend only on their arguments, and must never change a state. */
export interface Game<State = any, Move = any> {
  /** 2 unless given. */
  players?: number;
  start: State;
  /** Players count from 0. */
  turn(state: State): number | "chance" | "over";
  /** The legal moves, or at a chance turn the possible outcomes. */
  actions(state: State): readonly Move[];
  apply(state: State, move: Move): State;
  /** A player's reward in a finished game, usually from 0 to 1. */
  reward(state: State, player: number): number;
  /** A guess at the reward, for a rollout that was cut short. */
  evaluate?(state: State, player: number): number;
  /** How likely an outcome is, relative to the others: 0 or more, and above 0 for at least one. */
  odds?(state: State, outcome: Move): number;
  /** How promising each move in `actions(state)` looks, relative to the others. With this, the search scores by PUCT. */
  priors?(state: State): ArrayLike<number>;
  /** Chooses one of `moves` in a rollout. `random()` is seeded, from 0 up to but not including 1. */
  rolloutMove?(state: State, moves: Move[], random: () => number): Move;
  /**
   * Makes up a whole state that fits what `player` can see. If this is given, the search plays on from such
   * states, and never from the real one.
   */
  imagine?(state: State, player: number, random: () => number): State;
  label?(state: State, move: Move): string;
  /** A few short lines that describe a state, for a figure to show. */
  describe?(state: State): string;
}

export type GameName = "tic-tac-toe" | "connect-four" | "skirmish" | "bandit";

/** `null`, for one option or for all of them, asks for the default. */
export type OrDefaults<Options> = { [Name in keyof Options]?: Options[Name] | null } | null;

/** Plans a domain in the `.htn` language or in HDDL. */
export function plan(source: string, options?: OrDefaults<PlanOptions>): PlanResult;

/** Yields each event of that search as it is asked for, and returns its result. */
export function planSteps(source: string, options?: OrDefaults<PlanOptions>): Generator<HtnEvent, PlanResult>;

/** Reads a domain once, so that it can be planned many times, or given to agents. */
export function compile(source: string): Domain;

export interface Domain {
  /** Gives the same result as `plan(source, options)`. */
  plan(options?: OrDefaults<PlanOptions>): PlanResult;
  /** Gives the same events as `planSteps(source, options)`. */
  planSteps(options?: OrDefaults<PlanOptions>): Generator<HtnEvent, PlanResult>;
  /** Makes a character that plans, and carries its plans out. `Context` is what its `tick` is given. */
  agent<Context = void>(options: AgentOptions): Agent<Context>;
  /** Frees the domain's memory at once, without waiting for the garbage collector. Its agents go on working. */
  free(): void;
}

export type Status = "running" | "done" | "failed";

/**
 * The game's code for an action. Each function is given the action's arguments, and then the tick's context.
 * A plain function serves as `tick`.
 */
export type Operator =
  | ((...args: any[]) => Status)
  | {
      /** Called once, just before the first `tick`. */
      start?(...args: any[]): void;
      /** Called on every tick of the action, until it is done or has failed. */
      tick(...args: any[]): Status;
      /** Called if the action ends in any other way. This is the chance to clean up. */
      interrupt?(...args: any[]): void;
    };

export interface AgentOptions extends Omit<PlanOptions, "problem" | "ask"> {
  /** The operator for each action, by the action's name. */
  operators: Record<string, Operator>;
  /** A function for each variable in the domain's `ask` block. It is given the arguments, and then the tick's context. */
  ask?: Record<string, (...args: any[]) => FactValue>;
  /** When the agent checks its whole plan, and looks for a better one. It always checks an action before starting it. */
  notice?: "before-action" | "sensors" | "periodic";
  /** With `notice: "sensors"`, the variables that have a sensor. All do, unless this is given. */
  sensors?: readonly string[];
  /** With `notice: "periodic"`, the ticks between checks. 5 unless given. */
  period?: number;
  /** What the agent does about a broken plan. */
  respond?: "replan" | "hand-up" | "compensate";
  /** With `respond: "compensate"`, the task that makes up for each action, such as `{ Shoot: "Flinch" }`. */
  compensations?: Record<string, string>;
}

export interface Agent<Context = void> {
  /** Makes a decision if one is due, and then gives one tick to the action under way. */
  tick(context: Context): void;
  /** Tells the agent the value of a fact, such as `"ammo"` or `"ripe(bush_1)"`. */
  set(fact: string, value: FactValue): void;
  get(fact: string): FactValue;
  /** Adds objects to a type. Their facts start at their variables' defaults. */
  add(type: string, ...names: string[]): void;
  /** Removes objects that were added, with their facts. A plan that still needs one is dropped. */
  remove(...names: string[]): void;
  /** Makes the agent plan afresh on its next tick. */
  replan(): void;
  /** The action under way, such as `"Walk(well)"`. */
  readonly action: string | null;
  /** The actions that are not finished, next first. */
  readonly plan: string[];
  /** How many searches the agent has run. */
  readonly searches: number;
  /** The result of the search that gave the agent its plan, or that found no plan. `null` before the first tick. */
  readonly decision: PlanResult | null;
  /** A link that repeats the search of `decision` in the playground at the given address. `null` before the first tick. */
  why(playground?: string | URL): string | null;
  /** Interrupts the action under way, and gives the agent's memory back. It cannot be used again. */
  stop(): void;
}

/** Chooses a move. The result's `action` counts from 1, in the order of `actions(state)`. */
export function search<State, Move>(game: GameName | Game<State, Move>, options?: OrDefaults<SearchOptions & { milliseconds?: number }>): MctsResult;

/** Yields each phase of that search as it is asked for, and returns its result. */
export function searchSteps<State, Move>(game: GameName | Game<State, Move>, options?: OrDefaults<SearchOptions>): Generator<MctsEvent, MctsResult>;
