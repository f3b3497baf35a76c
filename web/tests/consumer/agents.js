/** `compile` and its agents. Runs in Node, in a project that has installed the package. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { argumentsOf } from "./links.js";

// The module does not export its memory, so it is caught on its way in.
let memory;
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...args) => {
  const made = await instantiate(...args);
  memory = (made.instance ?? made).exports?.memory ?? memory;
  return made;
};
const { compile, plan, planSteps } = await import("planscope/core");

const shipped = (name) => readFileSync(`node_modules/planscope/dist/embed/scenarios/${name}`, "utf8");
const SOLDIER = shipped("soldier.htn");
const FORAGER = `type Spot { home } type Bush: Spot
state { at: Spot = home, hungry = true, scared = false, berries = 0, ripe(Bush) = true }
ask { path(Spot, Spot) = 10 }
task Live {
  method flee when scared { Hide }
  method eat when hungry and berries > 0 { Eat }
  method forage(b: Bush) when hungry and ripe(b) prefer least path(at, b) { Walk(b), Pick(b), Walk(home) }
  method rest {}
}
action Walk(to: Spot) { sets at = to }
action Pick(b: Bush) { needs ripe(b) sets ripe(b) = false, berries += 1 }
action Eat { sets berries -= 1, hungry = false }
action Hide { sets scared = false }
action Sulk
plan Live`;
const BUSHES = { Bush: ["far", "near"] };
const path = (from, to) => (to === "near" ? 2 : 7.5);

/** An agent whose actions each take two ticks, with a log of what its operators were told. */
function logged(source, actions, options = {}) {
  const log = [];
  const operator = (name) => {
    let ticks;
    const note = (what, args) => log.push(`${what} ${[name, ...args.slice(0, -1)].join(" ")}`);
    return {
      start: (...args) => ((ticks = 0), note("start", args)),
      tick: () => (++ticks < 2 ? "running" : "done"),
      interrupt: (...args) => note("interrupt", args),
    };
  };
  const operators = { ...Object.fromEntries(actions.map((name) => [name, operator(name)])), ...options.operators };
  const agent = compile(source).agent({ ...options, operators });
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) agent.tick();
    return log.splice(0);
  };
  return { agent, run };
}

const forager = (options) => logged(FORAGER, ["Walk", "Pick", "Eat", "Hide"], { objects: BUSHES, ask: { path }, ...options });
const soldier = (options) => logged(SOLDIER, SOLDIER.match(/(?<=^action )\w+/gm), options);

test("a compiled domain gives the results, events and errors of its text", () => {
  const domain = compile(SOLDIER);
  const outcome = (run) => {
    try {
      return run();
    } catch (error) {
      return `${error.name}: ${error.message}`;
    }
  };
  const states = [{ ammo: 0, clips: 0, has_knife: false }, new Map([["intact(wall)", false]]), { jammed: "on", at: "GATE" }, { ammo: 1 / 3 }, { amo: 1 }, { ammo: true }, { at: "moon" }, { ammo: NaN }, { ammo: "0\nclips=0" }, { "ammo=0\nclips": 0 }];
  const others = [null, { search: "cheapest" }, { order: { Engage: ["charge"] } }, { maxSteps: 3 }, { lookAhead: true }, { objects: { Cover: ["car"] } }];
  const wrong = [{ serch: 1 }, { objects: { Cover: "car" } }];
  for (const options of [...wrong, ...others.flatMap((other) => [other, ...states.map((state) => ({ ...other, state }))])]) {
    assert.deepEqual(outcome(() => domain.plan(options)), outcome(() => plan(SOLDIER, options)));
    assert.deepEqual(outcome(() => [...domain.planSteps(options)]), outcome(() => [...planSteps(SOLDIER, options)]));
  }
  assert.throws(() => compile("plan Nothing"), { name: "PlanscopeError", line: 1, column: 6 });
  domain.free();
  assert.throws(() => domain.plan(), /has been freed/);
});

test("a compiled HDDL domain takes its problem as an option", () => {
  const both = shipped("courier.hddl");
  const cut = both.indexOf("(define (problem");
  assert.deepEqual(compile(both.slice(0, cut)).plan({ problem: both.slice(cut) }), plan(both));
  assert.deepEqual(compile(both).plan(), plan(both));
  assert.throws(() => compile(both).agent({ operators: {} }), /HDDL/);
});

test("objects are supplied, scores are reported, and the game's answers repeat the search", () => {
  const domain = compile(FORAGER);
  assert.deepEqual(domain.plan().actions, []);
  assert.equal(domain.plan({ objects: BUSHES }).actions[0], "Walk(far)");
  const { answers, ...live } = domain.plan({ objects: BUSHES, ask: { path } });
  assert.deepEqual([live.actions[0], answers], ["Walk(near)", { "path(home, far)": 7.5, "path(home, near)": 2 }]);
  assert.deepEqual(domain.plan({ objects: BUSHES, state: answers }), live);
  assert.deepEqual(plan(FORAGER, { objects: BUSHES, state: { "path(home,near)": 2 } }).actions, live.actions);
  const { read, caption } = [...domain.planSteps({ objects: BUSHES, ask: { path } })].find(({ kind }) => kind === "choose");
  assert.deepEqual([read["score of forage(near)"], read["score of forage(far)"], read["path(home, far)"]], ["2", "7.5", "7.5"]);
  assert.match(caption, /lowest score: path\(at, near\) is 2, against 7.5/);
  assert.equal(domain.plan({ objects: BUSHES, ask: { path: (from, to) => (to === "far" ? Infinity : 1e9) } }).actions[0], "Walk(near)");
});

test("wrong objects and answers are named", () => {
  const refusal = (options, message) => assert.throws(() => compile(FORAGER).plan({ objects: BUSHES, ...options }), message);
  refusal({ objects: { Bushes: ["a"] } }, /objects\.Bushes.*objects\.Bush/);
  refusal({ objects: { Bush: ["bush-7"] } }, /a name.*bush-7/);
  refusal({ objects: { Bush: ["home"] } }, /“home” is declared twice/);
  refusal({ objects: { Bush: ["a,b"] } }, /objects\.Bush must be an array of names/);
  refusal({ ask: { path }, state: { "path(home, far)": 1 } }, /would have no effect/);
  refusal({ ask: { paht: path } }, /ask\.path must be a function/);
  refusal({ ask: { path: async () => 1 } }, /path\(home, far\) must be a number, not a value of type Promise/);
  const cause = new RangeError("no map");
  refusal({ ask: { path: () => assert.fail(cause) } }, { message: "ask.path(home, far) threw: no map", cause });
});

test("an action runs for many ticks, and its effects come only at its end", () => {
  const { agent, run } = forager();
  assert.deepEqual([agent.why(), agent.decision, agent.action], [null, null, null]);
  assert.deepEqual([run(1), agent.get("at"), agent.action], [["start Walk near"], "home", "Walk(near)"]);
  assert.deepEqual([run(1), agent.get("at"), agent.plan], [[], "near", ["Pick(near)", "Walk(home)"]]);
  assert.deepEqual(run(6), ["start Pick near", "start Walk home", "start Eat"]);
  assert.deepEqual([agent.get("hungry"), agent.get("ripe( near )"), agent.get("berries")], [false, false, 0]);
});

test("an idle agent does not plan again until something changes", () => {
  for (const notice of ["before-action", "sensors"]) {
    const { agent, run } = forager({ notice, state: { hungry: false } });
    for (let tick = 0; tick < 100; tick++) (agent.set("hungry", false), agent.set("at", "home"), run(1));
    assert.equal(agent.searches, 1);
    agent.set("hungry", true);
    assert.deepEqual([run(1), agent.searches], [["start Walk near"], 2]);
  }
  const { agent, run } = forager({ objects: {} });
  assert.deepEqual([run(50), agent.searches], [[], 1]);
  agent.add("Bush", "new");
  assert.deepEqual(run(1), ["start Walk new"]);
});

test("each policy notices a fright at its own time, and the action gets to clean up", () => {
  const ticksToNotice = (options) => {
    let isInterrupted = false;
    const { agent, run } = forager({ ...options, operators: { Walk: { tick: () => "running", interrupt: () => (isInterrupted = true) } } });
    run(1);
    agent.set("scared", true);
    for (let ticks = 1; ticks < 20; ticks++) if (run(1).includes("start Hide") && isInterrupted) return ticks;
    return "never";
  };
  const policies = [{}, { notice: "sensors" }, { notice: "sensors", sensors: ["hungry"] }, { notice: "periodic" }, { notice: "periodic", period: 8 }];
  assert.deepEqual(policies.map(ticksToNotice), ["never", 1, "never", 4, 7]);
});

test("cleaning up comes before the next action is checked", () => {
  const source = `state { at_home = true, alarm = false }
    task Live { method lock when alarm and at_home { Lock } method back when alarm { GoHome, Lock } method out { Walk } }
    action Walk action GoHome { sets at_home = true } action Lock { needs at_home } plan Live`;
  for (const policy of [{ notice: "sensors" }, { notice: "periodic", period: 2 }]) {
    const { agent, run } = logged(source, ["GoHome", "Lock"], { ...policy, operators: { Walk: { tick: () => "running", interrupt: () => agent.set("at_home", false) } } });
    run(1);
    agent.set("alarm", true);
    assert.deepEqual(run(1), ["start GoHome"]);
  }
});

test("an action carries on if the new plan starts with it", () => {
  const { agent, run } = forager();
  run(1);
  agent.replan();
  assert.deepEqual([run(1), agent.searches, agent.get("at")], [[], 2, "near"]);
});

test("each response to a broken plan gives the lesson's plan, and a link that repeats it", () => {
  const afterBlast = (options) => {
    const { agent, run } = soldier(options);
    run(1);
    agent.set("intact(wall)", false);
    run(2);
    assert.deepEqual(plan(...argumentsOf(agent.why())), agent.decision);
    return [agent.decision.tree[0].name, ...agent.plan];
  };
  const crates = ["MoveTo(crates)", "Brace(crates)", "Aim(gate)", "Shoot"];
  assert.deepEqual(afterBlast({}), ["BeSoldier", ...crates]);
  assert.deepEqual(afterBlast({ respond: "hand-up" }), ["Engage", ...crates]);
  assert.deepEqual(afterBlast({ respond: "compensate", compensations: { Brace: "Flinch" } }), ["Flinch", "Crouch"]);
});

test("a link has the state, objects and answers of the decision, whatever has happened since", () => {
  const { agent, run } = forager({ order: { Live: ["forage", "flee"] }, state: { scared: true } });
  agent.add("Bush", "bare");
  agent.set("ripe(bare)", false);
  run(4);
  agent.remove("far", "near");
  const { answers, ...decision } = agent.decision;
  assert.deepEqual(plan(...argumentsOf(agent.why())), decision);
  assert.deepEqual([decision.actions[0], Object.keys(answers).length], ["Walk(near)", 2]);
  assert.match(agent.why("https://example.org/en/playground/#old"), /^https:\/\/example.org\/en\/playground\/#v=1&scenario=playground&/);
});

test("removing an object interrupts only a plan that needs it", () => {
  const { agent, run } = forager({ objects: { Bush: ["first", "far", "near"] } });
  run(1);
  agent.remove("first");
  assert.deepEqual(run(2), ["start Pick near"]);
  agent.remove("near");
  assert.deepEqual([run(1), agent.get("at")], [["interrupt Pick near", "start Walk far"], "home"]);
  assert.throws(() => agent.get("ripe(near)"), /no fact “ripe\(near\)”.*ripe\(Bush\)/);
  assert.throws(() => agent.remove("home"), /“home” cannot be removed/);
});

test("an operator may remove the object that it has used up", () => {
  const { agent, run } = forager({ operators: { Pick: (bush) => (agent.remove(bush), "done") } });
  assert.deepEqual([run(4), agent.get("berries"), agent.searches], [["start Walk near", "start Walk home"], 1, 1]);
});

test("operators and ask functions get the tick's context, and may read facts", () => {
  const seen = [];
  const ask = { path: (from, to, body) => (seen.push([body, agent.get("at"), agent.get(`ripe(${to})`)]), 1) };
  const { agent } = forager({ objects: { Bush: ["one"] }, ask, operators: { Walk: (to, body) => (seen.push([to, body]), "running") } });
  agent.tick("me");
  assert.deepEqual(seen, [["me", "home", true], ["one", "me"]]);
});

test("an operator that breaks is named, fails its action, and harms no other agent", () => {
  const domain = compile(FORAGER);
  const cause = new Error("no legs");
  let cleanUps = 0;
  const made = (tick) => domain.agent({ objects: BUSHES, ask: { path }, operators: { Walk: { tick, interrupt: () => cleanUps++ }, Pick: tick, Eat: tick, Hide: tick } });
  let isBroken = true;
  const [broken, sound] = [made(() => (isBroken ? assert.fail(cause) : "done")), made(() => "done")];
  for (let tick = 0; tick < 4; tick++) {
    assert.throws(() => broken.tick(), { name: "PlanscopeError", message: "The operator Walk(near) threw: no legs", cause });
    sound.tick();
  }
  assert.deepEqual([sound.get("hungry"), broken.get("at"), cleanUps], [false, "home", 4]);
  isBroken = false;
  broken.tick();
  assert.equal(broken.get("at"), "near");
  assert.throws(() => made(() => {}).tick(), /operator Walk\(near\) must return "running", "done" or "failed", not undefined/);
  const nested = made(() => nested.tick());
  assert.throws(() => nested.tick(), /tick cannot be used from one of its operators/);
});

test("an agent recovers from an ask function that throws, and names arithmetic that fails", () => {
  let isBroken = true;
  const { agent, run } = forager({ ask: { path: (...args) => (isBroken ? agent.set("hungry", false) : path(...args)) } });
  assert.throws(() => run(1), /ask\.path\(home, far\) threw: .*set cannot be used from one of its ask functions/);
  assert.equal(agent.decision, null);
  isBroken = false;
  assert.deepEqual(run(1), ["start Walk near"]);
  const dividing = logged("state { n = 0 } task T { method share when 1 / n > 0 { A } } action A plan T", ["A"]);
  assert.throws(() => dividing.run(1), /In the method share: .*zero/);
  assert.equal(dividing.agent.decision.outcome, "error");
  dividing.agent.set("n", 1);
  assert.deepEqual(dividing.run(1), ["start A"]);
});

test("a wrong fact, value or option is named, and changes nothing", () => {
  const { agent } = forager();
  assert.throws(() => agent.set("hugnry", true), /“hugnry”.*hungry/);
  assert.throws(() => agent.set("constructor", true), /“constructor”/);
  assert.throws(() => agent.set("hungry", 0), { name: "TypeError", message: "hungry must be true or false, not 0" });
  assert.throws(() => agent.set("berries", NaN), /berries must be a number, not NaN/);
  assert.throws(() => agent.set("at", "moon"), /at must be the name of a Spot, not "moon"/);
  assert.throws(() => agent.set("path(home, far)", 1), /ask block/);
  assert.throws(() => agent.add("Bush", "fine", "far"), /“far” cannot be added/);
  assert.throws(() => agent.add("Bush", "bush-1"), /“bush-1” cannot be added: a name has letters/);
  assert.throws(() => agent.add("Tree", "oak"), /“Tree”.*Bush/);
  assert.throws(() => agent.get("ripe(fine)"), /no fact/);
  assert.deepEqual([agent.get("hungry"), agent.get("berries")], [true, 0]);
  for (const [options, message] of [
    [{ operators: { Pick: undefined } }, /operators\.Pick must be a function/],
    [{ operators: { Pick: { run() {} } } }, /operators\.Pick\.tick must be a function/],
    [{ ask: null }, /ask\.path must be a function/],
    [{ notice: "always" }, /notice must be one of/],
    [{ period: 3 }, /period needs notice/],
    [{ notice: "sensors", sensors: ["scarred"] }, /“scarred”/],
    [{ notice: "sensors", sensors: ["path"] }, /“path”/],
    [{ respond: "compensate", compensations: { Pick: "Cry" } }, /“Cry”/],
    [{ respond: "compensate", compensations: { Pick: "Sulk" } }, /operators\.Sulk/],
    [{ state: { berries: "many" } }, /berries must be a number/],
    [{ operater: 1 }, /“operater”/],
  ]) {
    assert.throws(() => forager(options), message);
  }
});

test("stopping lets the action clean up, also from inside an operator", () => {
  const { agent, run } = forager();
  run(1);
  agent.stop();
  agent.stop();
  assert.deepEqual(run(0), ["interrupt Walk near"]);
  assert.throws(() => agent.tick(), /after its stop/);
  const dying = forager({ operators: { Walk: () => (dying.agent.stop(), "done") } });
  dying.run(1);
  assert.equal(dying.agent.action, null);
});

test("nothing leaks over a million ticks, while objects and agents come and go", () => {
  const domain = compile(FORAGER);
  const step = (...args) => (args.at(-1) % 97 ? (args.at(-1) % 3 ? "running" : "done") : "failed");
  const made = () => domain.agent({ notice: "sensors", respond: "hand-up", objects: { Bush: ["bush_0"] }, ask: { path }, operators: { Walk: step, Pick: step, Eat: step, Hide: step } });
  const agent = made();
  const sizes = [];
  for (let tick = 1; tick <= 1_000_000; tick++) {
    if (tick % 50 === 0) {
      agent.add("Bush", `bush_${tick}`);
      agent.set(`ripe(bush_${tick})`, true);
      agent.remove(`bush_${tick - 50}`);
      agent.set("hungry", true);
    }
    if (tick % 1000 === 0) (made().stop(), agent.why(), domain.plan({ objects: { Bush: [`b${tick}`] } }));
    agent.tick(tick);
    if (tick === 100_000 || tick === 1_000_000) {
      // One collection leaves a varying amount of garbage behind. A leak would outlast both.
      globalThis.gc();
      globalThis.gc();
      sizes.push({ wasm: memory.buffer.byteLength, heap: process.memoryUsage().heapUsed });
    }
  }
  assert.ok(agent.searches > 40_000);
  assert.equal(sizes[1].wasm, sizes[0].wasm);
  assert.ok(sizes[1].heap - sizes[0].heap < 500_000, JSON.stringify(sizes));
});
