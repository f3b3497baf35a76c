import "planscope";
import { type HtnResult, compile, plan, search } from "planscope/core";
import { plan as planAlone } from "planscope/core/htn";
import { type MctsResult, search as searchAlone } from "planscope/core/mcts";

const result: HtnResult = plan("", { search: "cheapest" });
export const steps: number = result.steps;
export const move: number | undefined = search("connect-four").action;
export const spec: string = document.createElement("planscope-figure").spec;
export const defaults = [plan("", { state: new Map([["ammo", 0]]), maxSteps: null }), search("bandit", { milliseconds: null }), plan("", null)];
// @ts-expect-error There is no such outcome.
export const wrong = result.outcome === "failure";
export const alone: [HtnResult, MctsResult] = [planAlone(""), searchAlone("bandit")];
export const agent = compile("").agent<{ x: number }>({ operators: { Walk: (to: string) => (to ? "done" : "running") }, notice: "sensors" });
agent.tick({ x: 1 });
compile("").agent({ operators: {} }).tick();
// @ts-expect-error An operator has to say how it is getting on.
compile("").agent({ operators: { Walk() {} } });
export const answers = compile("").plan({ objects: { Bush: ["a"] }, ask: { far: (bush) => bush.length } }).answers;
