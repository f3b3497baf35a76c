import type { Game, Trace } from "./types.js";

export interface PlanscopeFigure extends HTMLElement {
  /** The spec of the frame on show, as a URL query. Setting it shows another frame. */
  spec: string;
  /** A game to search, in place of the scenario's. */
  game: Game | undefined;
  /** Every event of the figure's runs so far, and their results. Undefined until the figure has started. */
  trace(): Trace | undefined;
  /** Moves along the timeline. Returns false if the figure is already at that end of it, or has not started. */
  stepBy(steps: number): boolean;
}

declare global {
  interface HTMLElementTagNameMap {
    "planscope-figure": PlanscopeFigure;
    "planscope-quiz": HTMLElement;
    "planscope-challenge": HTMLElement;
    "planscope-try": HTMLElement;
    "planscope-think": HTMLElement;
    "planscope-note": HTMLElement;
    "planscope-tutorial": HTMLElement;
  }

  interface GlobalEventHandlersEventMap {
    "planscope-step": CustomEvent<{ spec: string; step: number; last: number; caption: string }>;
    "planscope-answer": CustomEvent<{ quiz: string; question: string; option: string; right: boolean }>;
    "planscope-finish": CustomEvent<{ kind: "quiz" | "challenge"; id: string; right: number; total: number }>;
    "planscope-open": CustomEvent<{ spec: string }>;
    "planscope-error": CustomEvent<{ message: string }>;
  }
}
