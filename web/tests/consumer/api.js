/** Runs in Node, in a project that has installed the package. */

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import "planscope";
import { plan, planSteps, search, searchSteps } from "planscope/core";

const TAXI = `state { cash = true }
task Errand { method shop { Go, Buy } }
task Go { method taxi { Ride } method walk { Walk } }
action Ride { sets cash = false }
action Walk
action Buy { needs cash }
plan Errand`;

const nim = {
  start: { left: 6, player: 0 },
  turn: ({ left, player }) => (left ? player : "over"),
  actions: ({ left }) => [1, 2, 3].filter((count) => count <= left),
  apply: ({ left, player }, count) => ({ left: left - count, player: 1 - player }),
  reward: (state, player) => (state.player === player ? 0 : 1),
};

test("the three outcomes", () => {
  assert.deepEqual(plan(TAXI).actions, ["Walk", "Buy"]);
  assert.equal(plan(TAXI, { search: "first-method" }).limit, "untried-methods");
  assert.equal(plan(TAXI, { state: { cash: false } }).outcome, "no-plan");
  const source = "type P { a } state { x = 0, near(P, P) = false } action A { needs x == 0.3 and near(a, a) } plan A";
  assert.equal(plan(source, { state: { x: 0.1 + 0.2, "near(a,a)": true } }).outcome, "plan");
  assert.equal(plan(TAXI, { order: { Go: ["taxi"] }, maxDepth: 5 }).outcome, "no-plan");
});

test("a trace is stepped lazily, and ends with the result", () => {
  assert.equal([...planSteps(TAXI)].find((event) => event.kind === "block").unmet, "cash");
  const endless = planSteps("state { n = 0 } task T { method m { A, T } } action A { sets n += 1 } plan T");
  assert.equal(endless.next().value.kind, "open");
  endless.return();
  const steps = searchSteps("tic-tac-toe", { iterations: 1 });
  assert.deepEqual([1, 2, 3, 4, 5].map(() => steps.next().value.kind), ["stay", "expand", "simulate", "backpropagate", "finish"]);
  assert.deepEqual(steps.next().value, search("tic-tac-toe", { iterations: 1 }));
});

test("errors are exceptions, with a line and column", () => {
  assert.throws(() => plan(TAXI.replace("needs cash", "needs csah")), { name: "PlanscopeError", line: 6, column: 20 });
  assert.throws(() => planSteps(TAXI, { serch: "cheapest" }), /no setting “serch”/);
  assert.throws(() => search("tic-tac-toe", { moves: [5, 5] }), /Move 2 cannot be played/);
  assert.throws(() => plan(undefined), TypeError);
});

test("a game in JavaScript is searched, and its own exceptions come through", () => {
  assert.equal(search(nim).action, 2);
  assert.equal(search(nim, { solver: true }).children[1].proof, "win");
  assert.throws(() => search({ ...nim, apply: () => assert.fail("my rules") }), /my rules/);
  assert.throws(() => search({ ...nim, reward: () => NaN }), /finite number/);
  assert.throws(() => search({ ...nim, turn: undefined }), /function called turn/);
  assert.equal(search(nim).action, 2);
});

test("a budget of time is reproduced by its iterations", () => {
  const timed = search("connect-four", { milliseconds: 5 });
  assert.deepEqual(search("connect-four", { iterations: timed.iterations }), timed);
});

test("null asks for the default, for one option or for all", () => {
  const usual = search("tic-tac-toe");
  for (const options of [null, { milliseconds: null }, { milliseconds: null, iterations: null, seed: null, moves: null }]) {
    assert.deepEqual(search("tic-tac-toe", options), usual);
    assert.deepEqual(searchSteps("tic-tac-toe", options).next(), searchSteps("tic-tac-toe").next());
  }
  for (const options of [null, { problem: null, state: null, order: null, maxSteps: null }]) {
    assert.deepEqual(plan(TAXI, options), plan(TAXI));
    assert.deepEqual([...planSteps(TAXI, options)], [...planSteps(TAXI)]);
  }
});

test("a Map is used like an object", () => {
  assert.equal(plan(TAXI, { state: new Map([["cash", false]]) }).outcome, "no-plan");
  assert.equal(plan(TAXI, { order: new Map([["Go", ["taxi"]]]) }).outcome, "no-plan");
  assert.equal(plan(TAXI, new Map([["search", "first-method"]])).limit, "untried-methods");
});

test("a value that would have no effect is refused", () => {
  class Wallet {
    get cash() {
      return false;
    }
  }
  const states = [new Set(["cash"]), new WeakMap(), Promise.resolve({}), new Wallet(), Object.create({ cash: false }), new Map([[1, false]]), { cash: undefined }];
  for (const state of states) assert.throws(() => plan(TAXI, { state }), { name: "TypeError", message: /state/ });
  for (const options of [5, true, [], new URLSearchParams("search=cheapest"), { maxSteps: {} }, { order: { Go: ["taxi", null] } }]) {
    assert.throws(() => plan(TAXI, options), TypeError);
  }
  for (const options of [{ moves: new Set([5]) }, { moves: [5, null] }, { game: "bandit" }, { milliseconds: [] }]) {
    assert.throws(() => search("tic-tac-toe", options), TypeError);
  }
});

test("a generator frees its search once, however it is closed", async (context) => {
  const release = readdirSync("node_modules/planscope/dist/core").find((name) => name.startsWith("release-"));
  const { Planner, Thinker } = await import(`planscope/dist/core/${release}/planscope_wasm.js`);
  const closings = [
    (steps) => assert.deepEqual(steps.return(7), { value: 7, done: true }),
    (steps) => assert.throws(() => steps.throw(new RangeError("enough")), RangeError),
    (steps) => assert.ok([...steps].every((event) => event.kind)),
  ];
  for (const [Search, start] of [[Planner, () => planSteps(TAXI)], [Thinker, () => searchSteps(nim, { iterations: 2 })]]) {
    const { mock } = context.mock.method(Search.prototype, "free");
    for (const close of closings) {
      mock.resetCalls();
      const steps = start();
      assert.equal(String(steps), "[object Generator]");
      close(steps);
      assert.equal(mock.callCount(), 1);
      assert.equal(steps.next().done, true);
    }
  }
});

test("odds are 0 or more, and some outcome is possible", () => {
  const bet = {
    players: 1,
    start: [],
    turn: (moves) => [0, "chance", "over"][moves.length],
    actions: () => ["heads", "tails"],
    apply: (moves, move) => [...moves, move],
    reward: ([call, toss]) => (call === toss ? 1 : 0),
  };
  const withOdds = (heads, tails) => ({ ...bet, odds: (moves, toss) => (toss === "heads" ? heads : tails) });
  assert.equal(search(withOdds(0, 1)).action, 2);
  assert.throws(() => search(withOdds(2, -1)), { name: "TypeError", message: /odds .* 0 or more/ });
  assert.throws(() => search(withOdds(0, 0)), { name: "TypeError", message: /at least one outcome/ });
  assert.throws(() => search({ ...bet, odds: [1, 3] }), { name: "TypeError", message: /odds must be a function/ });
});

test("a decomposition 100,000 deep", () => {
  const source = "state { n = 100000 } task T { method done when n == 0 {} method more { A, T } } action A { sets n -= 1 } plan T";
  assert.equal(plan(source).actions.length, 100_000);
});

test("each subpath has one search alone, which agrees with the whole of core", async () => {
  const [htn, mcts] = await Promise.all([import("planscope/core/htn"), import("planscope/core/mcts")]);
  assert.deepEqual([Object.keys(htn), Object.keys(mcts)], [["plan", "planSteps"], ["search", "searchSteps"]]);
  assert.deepEqual([...htn.planSteps(TAXI)], [...planSteps(TAXI)]);
  assert.deepEqual([...mcts.searchSteps(nim, { iterations: 30 })], [...searchSteps(nim, { iterations: 30 })]);
  assert.throws(() => htn.plan("plan Wvae action Wave"), /did you mean “Wave”/);
  assert.throws(() => mcts.search("tic-tac-toe", { seed: -1 }), /whole number/);
});
