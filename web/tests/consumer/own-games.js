/** Games with priors, a rollout policy or hidden information. Runs in Node, like `api.js`. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { search, searchSteps } from "planscope/core";

const nim = {
  start: { left: 10, player: 0 },
  turn: ({ left, player }) => (left ? player : "over"),
  actions: ({ left }) => [1, 2, 3].filter((count) => count <= left),
  apply: ({ left, player }, count) => ({ left: left - count, player: 1 - player }),
  reward: (state, player) => (state.player === player ? 0 : 1),
};

const peekingToss = {
  players: 1,
  start: { coin: "tails" },
  turn: ({ call }) => (call ? "over" : 0),
  actions: () => ["heads", "tails"],
  apply: (state, call) => ({ ...state, call }),
  reward: ({ coin, call }) => (coin === call ? 1 : 0),
};
const toss = { ...peekingToss, imagine: (state, player, random) => ({ ...state, coin: random() < 0.5 ? "heads" : "tails" }) };

const visits = ({ children }) => children.map((child) => child.visits);

test("priors say where to look first, and a wrong one is overruled", () => {
  const misled = { ...nim, priors: (state) => Float32Array.from(nim.actions(state), (count) => (count === 3 ? 20 : 1)) };
  assert.deepEqual(visits(search(misled, { iterations: 2 })), [0, 0, 2]);
  assert.equal(search(misled, { iterations: 3000 }).action, 2);
  for (const priors of [() => [1], () => [1, -1, 1], () => [1, NaN, 1], () => "123", () => null]) {
    assert.throws(() => search({ ...nim, priors }), { name: "TypeError", message: /priors must return/ });
  }
});

test("a rollout policy is used unless it is switched off, and its randomness follows the seed", () => {
  const expert = { ...nim, rolloutMove: ({ left }, moves, random) => left % 4 || moves[Math.floor(random() * moves.length)] };
  const result = search(expert, { iterations: 3 });
  assert.deepEqual([result.rollout, result.children.map((child) => child.mean)], ["heuristic", [0, 1, 0]]);
  assert.deepEqual(search(expert, { rollout: "uniform" }), search(nim));
  const rollouts = (seed) => [...searchSteps(expert, { seed, iterations: 20 })].flatMap((event) => event.moves);
  assert.deepEqual(rollouts(1), rollouts(1));
  assert.notDeepEqual(rollouts(1), rollouts(2));
  assert.throws(() => search({ ...nim, rolloutMove: () => 9 }), { name: "TypeError", message: /one of the moves/ });
});

test("with imagine, a hidden coin is no longer a sure win, and its real side makes no difference", () => {
  assert.equal(search(peekingToss).children[1].mean, 1);
  const honest = search(toss, { iterations: 4000, solver: true });
  for (const { mean } of honest.children) assert.ok(Math.abs(mean - 0.5) < 0.05, String(mean));
  assert.equal(honest.solver, false);
  assert.deepEqual([...searchSteps(toss)], [...searchSteps({ ...toss, start: { coin: "heads" } })]);
});

test("a move is known by what it is, wherever an imagined state lists it", () => {
  const shuffled = (cards, random) => cards.map((card) => [random(), card]).sort(([a], [b]) => a - b).map(([, card]) => card);
  // The other player holds a 9 and two other cards, and wins by playing a card above the one that was led.
  const trick = {
    start: { hands: [[5, 10, 8], [1, 2, 9]], played: [] },
    turn: ({ played }) => (played.length < 2 ? played.length : "over"),
    actions: ({ hands, played }) => hands[played.length].map((rank) => ({ rank })),
    apply: ({ hands, played }, { rank }) => {
      assert.ok(hands[played.length].includes(rank));
      return { hands, played: [...played, rank] };
    },
    reward: ({ played: [led, answer] }, player) => Number(led > answer === (player === 0)),
    label: (state, { rank }) => `the ${rank}`,
    imagine: (state, player, random) => {
      const others = shuffled([1, 2, 3, 4], random).slice(0, 2);
      return { ...state, hands: [shuffled(state.hands[0], random), shuffled([9, ...others], random)] };
    },
  };
  const { action, children } = search(trick, { iterations: 3000 });
  assert.deepEqual([action, children[1].name, children[1].mean], [2, "the 10", 1]);
  const replies = [...searchSteps(trick, { iterations: 300 })].filter(({ kind, parent }) => kind === "expand" && parent > 0);
  assert.deepEqual([...new Set(replies.map(({ caption }) => caption.match(/the \d+/)[0]))].sort(), ["the 1", "the 2", "the 3", "the 4", "the 9"]);
});

test("an imagined state that the player could tell from the real one is refused", () => {
  assert.throws(() => search({ ...nim, imagine: (state) => ({ ...state, left: 2 }) }), /same player has the same moves/);
  assert.throws(() => search({ ...nim, imagine: (state) => ({ ...state, player: 1 }) }), /same player has the same moves/);
  assert.throws(() => search({ ...nim, imagine: () => {} }), /imagine must return a whole state/);
  assert.throws(() => search({ ...nim, imagine: () => assert.fail("my deck") }), /my deck/);
});

test("a game's own data under those names is left alone", () => {
  assert.deepEqual(search({ ...nim, priors: [1, 2, 3], imagine: "a story", rolloutMove: 2 }), search(nim));
});

test("the strongest Connect Four is reproduced by its iterations, and is for no other game", () => {
  const options = { preset: "strongest", moves: "4453" };
  const timed = search("connect-four", { ...options, milliseconds: 20 });
  assert.deepEqual(search("connect-four", { ...options, iterations: timed.iterations }), timed);
  assert.deepEqual([timed.solver, timed.rollout], [true, "heuristic"]);
  assert.throws(() => search("tic-tac-toe", { preset: "strongest" }), /preset=strongest.*connect-four/);
});
