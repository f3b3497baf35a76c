import type { HtnEvent, HtnResult, MctsEvent, MctsResult } from "./trace.js";

export type * from "./trace.js";

/** Thrown for a faulty domain or option. A domain's first mistake gives `line` and `column`, from 1. */
export interface PlanscopeError extends Error {
  name: "PlanscopeError";
  line?: number;
  column?: number;
  /** Which of the two texts that place is in. */
  text?: "domain" | "problem";
}

export interface PlanOptions {
  /** The text of an HDDL problem, unless the source holds it too. */
  problem?: string;
  search?: "first-method" | "backtrack" | "cheapest";
  /** Starting values by fact, such as `{ ammo: 0, "intact(wall)": false }`. */
  state?: Record<string, boolean | number | string> | ReadonlyMap<string, boolean | number | string>;
  /** A task's methods, in order. */
  order?: Record<string, string[]> | ReadonlyMap<string, string[]>;
  rollback?: boolean;
  interleave?: boolean;
  remember?: boolean;
  /** These three are on for HDDL and off for `.htn`, unless given. */
  lookAhead?: boolean;
  skipSeen?: boolean;
  restart?: boolean;
  maxDepth?: number;
  maxSteps?: number;
  maxNesting?: number;
}

export interface SearchOptions {
  /** The moves so far, counted from 1. */
  moves?: string | number[];
  /** For Connect Four: the best play that Planscope has. Give it a budget of `milliseconds`. */
  preset?: "none" | "strongest";
  iterations?: number;
  seed?: number;
  /** Merges the roots of this many searches. */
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
  /** The skirmish's two fighters. */
  health?: number;
  potions?: number;
  guarding?: boolean;
  foeHealth?: number;
  foePotions?: number;
  foeGuarding?: boolean;
}

/** Its functions must depend on the state alone, and never change one. */
export interface Game<State = any, Move = any> {
  /** 2 unless given. */
  players?: number;
  start: State;
  /** Players count from 0. */
  turn(state: State): number | "chance" | "over";
  /** The legal moves, or at a chance turn the possible outcomes. */
  actions(state: State): readonly Move[];
  apply(state: State, move: Move): State;
  /** For a finished game, usually from 0 to 1. */
  reward(state: State, player: number): number;
  /** A guess at the reward, for a rollout that was cut short. */
  evaluate?(state: State, player: number): number;
  /** How likely an outcome is, relative to the others: 0 or more, and above 0 for at least one. */
  odds?(state: State, outcome: Move): number;
  /** How promising each move in `actions(state)` looks, relative to the others. With this, the search scores by PUCT. */
  priors?(state: State): ArrayLike<number>;
  /** Chooses one of `moves` in a rollout. `random()` is seeded, from 0 up to but not including 1. */
  rolloutMove?(state: State, moves: Move[], random: () => number): Move;
  /** A whole state that fits what `player` can see. With this, the search never plays on from the real one. */
  imagine?(state: State, player: number, random: () => number): State;
  label?(state: State, move: Move): string;
  /** A few short lines, for the figure. */
  describe?(state: State): string;
}

export type GameName = "tic-tac-toe" | "connect-four" | "skirmish" | "bandit";

/** `null`, for one option or for all of them, asks for the default. */
export type OrDefaults<Options> = { [Name in keyof Options]?: Options[Name] | null } | null;

/** Plans a domain in the `.htn` language or in HDDL. */
export function plan(source: string, options?: OrDefaults<PlanOptions>): HtnResult;

/** Yields each event of that search as it is asked for, and returns its result. */
export function planSteps(source: string, options?: OrDefaults<PlanOptions>): Generator<HtnEvent, HtnResult>;

/** Chooses a move. The result's `action` counts from 1, in the order of `actions(state)`. */
export function search<State, Move>(game: GameName | Game<State, Move>, options?: OrDefaults<SearchOptions & { milliseconds?: number }>): MctsResult;

/** Yields each phase of that search as it is asked for, and returns its result. */
export function searchSteps<State, Move>(game: GameName | Game<State, Move>, options?: OrDefaults<SearchOptions>): Generator<MctsEvent, MctsResult>;
