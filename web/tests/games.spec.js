/** A domain in a game: the exported C# agent against the JavaScript one, their links, and the code to paste. */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { argumentsOf } from "./consumer/links.js";
import { expect, native, ready, test } from "./fixtures.js";
import { driveCamp } from "./samples/camp-driver.js";
import { needs } from "./optional.js";
import { csharp } from "./samples/programs.js";

const POLICIES = ["before-action", "sensors", "periodic"].flatMap((notice) => ["replan", "hand-up", "compensate"].map((respond) => `new ${notice} ${respond}`));

function exported(domain) {
  const file = test.info().outputPath("Exported.cs");
  writeFileSync(file, native("planscope", "export", domain));
  return file;
}

const runCamp = (script) => csharp([exported("web/tests/samples/camp.htn"), "tests/samples/CampDriver.cs"], script);

/** A seeded life of surprises. Names are never used twice. */
function randomScript(seed, ticks) {
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  let made = 0;
  const recent = (kind) => `${kind}_${made - below(4)}`;
  const surprises = [
    () => "scare",
    () => "gate",
    () => `weather ${below(9)}`,
    () => `grow bush_${++made}`,
    () => `grow bush_${++made}`,
    () => (below(3) ? `grow bush_${++made}` : `dig well_${++made}`),
    () => `blight ${recent("bush")}`,
    () => `remove ${recent(below(3) ? "bush" : "well")}`,
  ];
  const statuses = ["running", "running", "running", "done", "done", "done", "done usesUp", "failed"];
  return Array.from({ length: ticks }, (_, tick) => [...(below(3) ? [] : [surprises[below(surprises.length)]()]), `tick ${statuses[below(statuses.length)]}`, ...(tick % 10 ? [] : ["why"])]).flat();
}

/** A link as its state, objects and tasks, and the plan that it replays. A JavaScript link may have further answers of the same tick. */
function comparable(line, plan) {
  if (!line.startsWith("here#")) return line;
  const pairs = [...new URLSearchParams(line.slice(5))].filter(([key]) => /^(objects|tasks|state.(?!path|safe))/.test(key));
  return JSON.stringify([pairs.sort(), plan(...argumentsOf(line)).actions]);
}

test("under every policy, the C# agent does and explains just what the JavaScript one does", async () => {
  const { plan } = await import("../../dist/core/index.js");
  const script = POLICIES.flatMap((policy, index) => [1, 2, 3].flatMap((round) => [policy, ...randomScript(1000 * round + index, 200)]));
  const expected = (await driveCamp(script)).map((line) => comparable(line, plan));
  for (const sign of ["interrupt Pick", "start Scramble", "start Drink(well", '"tasks","Recover"', '"tasks","Go']) expect(expected.some((line) => line.includes(sign)), sign).toBe(true);
  const actual = runCamp(script).map((line) => comparable(line, plan));
  const first = expected.findIndex((line, index) => line !== actual[index]);
  const around = (lines) => (first < 0 ? lines.length : lines.slice(Math.max(0, first - 8), first + 3));
  expect(around(actual)).toEqual(around(expected));
});

test("a C# tick that does not search allocates nothing, whether it acts or idles", () => {
  const script = ["before-action", "sensors", "periodic"].flatMap((notice) => [`new ${notice} replan`, "grow a", "grow b", "grow c", "weigh"]);
  for (const [ticks, bytes] of runCamp(script).map((line) => line.split(" ").map(Number))) expect([ticks > 1000, bytes]).toEqual([true, 0]);
});

async function planAt(page, link) {
  await page.goto("about:blank");
  await page.goto(`en/playground/#${link.split("#")[1]}`);
  return page.locator("planscope-playground").getByRole("status").first();
}

test("the JavaScript in the manual prints what its comments say", () => {
  const code = readFileSync("docs/games.md", "utf8").match(/(?<=```js\n)[^]*?(?=```)/g).join("");
  const printed = execFileSync("node", ["--input-type=module", "--eval", code], { encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } });
  expect(printed.trim().split("\n")).toEqual(code.match(/(?<=; \/\/ ).*/g));
});

test("the JavaScript to paste runs, and its link replays the change of mind", async ({ page }) => {
  const [link, ...rest] = execFileSync("node", ["forager.mjs"], { cwd: "web/samples", encoding: "utf8" }).trim().split("\n");
  expect(rest).toEqual(["Eating at the holly"]);
  await expect(await planAt(page, link)).toContainText("WalkTo(holly), then Eat(holly)");
});

test("the C# to paste runs against stand-ins for Unity and Godot, and its links replay", async ({ page }) => {
  const stubs = ["UnityStub", "GodotStub", "ForagerDriver"].map((name) => `tests/samples/${name}.cs`);
  const [unity, godot, ...rest] = csharp([exported("web/samples/forager.htn"), "samples/ForagerBehaviour.cs", "samples/ForagerNode.cs", ...stubs]);
  expect(rest).toEqual([]);
  await expect(await planAt(page, unity)).toContainText("WalkTo(bramble), then Eat(bramble)");
  await expect(page.locator("planscope-playground .lane")).toContainText(/score 3.*score 9/s);
  await expect(await planAt(page, godot)).toContainText("WalkTo(holly), then Eat(holly)");
});

test("the Rust to paste runs, and the domain passes its test", () => {
  expect(execFileSync("cargo", ["run", "--quiet", "--example", "forager"], { encoding: "utf8" })).toBe("Eating at the bramble\n");
  expect(native("planscope", "test", "web/samples/forager.htn")).toContain("1 passed");
});

test("a fact in a link is applied however it is spaced, and one that cannot be is an error", async ({ page }) => {
  const [link] = await driveCamp(["new sensors replan", "dig well_1", "tick running", "why"]).then((lines) => lines.slice(-1));
  const thirsty = `${link}&state.thirst=9`;
  await expect(await planAt(page, thirsty)).toContainText("Drink(spring)");
  await expect(await planAt(page, `${thirsty}&state.path(camp,well_1)=1`)).toContainText("Drink(well_1)");
  for (const [pair, message] of [["state.path(camp,well_9)=1", "state.path(camp, well_9)"], ["state.scared=maybe", "maybe"], ["objects.Bush=a-b", "a-b"], ["tasks=Dance", "Dance"]]) {
    await planAt(page, `${thirsty}&${pair}`);
    await expect(page.locator("planscope-playground").getByRole("alert").filter({ hasText: message })).toBeVisible();
    await expect(page.locator("planscope-playground .lane .node")).toHaveCount(0);
  }
  await page.getByRole("button", { name: "The search" }).click();
  await expect(page.locator("planscope-playground").getByRole("status").first()).toContainText("No plan, with every");
});

test("the page is in the header, shows one engine's code at a time, and keeps that choice", async ({ page }) => {
  await page.goto("en/08-plans-go-wrong/");
  await ready(page.locator("planscope-figure").first());
  await page.locator(".corner").getByRole("link", { name: "For your game" }).click();
  await expect(page.locator("planscope-village canvas")).toBeVisible();
  await expect(page.locator(".tab:visible")).toHaveText([/run it in Node.*compile\(text\)/s]);
  await page.getByRole("radio", { name: "Godot" }).check();
  await expect(page.locator(".tab:visible")).toHaveText([/not run it in Godot.*_Process/s]);
  await page.getByRole("link", { name: "step 8" }).click();
  await expect(page).toHaveURL("en/08-plans-go-wrong/");
  await page.goBack();
  await expect(page.locator(".tab:visible")).toHaveText([/_Process/]);
});

test("no other page fetches the village or planscope/core", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("en/take-it-home/");
  await ready(page.locator("planscope-figure").first());
  await page.waitForLoadState("networkidle");
  expect(fetched.filter((address) => /village\.js|\/core\//.test(address))).toEqual([]);
});

test("a link to a repair says which tasks it plans, and the other views leave those out", async ({ page }) => {
  const [link] = await driveCamp(["new sensors compensate", "grow b", "tick done", "tick failed", "tick running", "why"]).then((lines) => lines.slice(-1));
  await expect(await planAt(page, link)).toContainText("The plan is Hide");
  await expect(page.getByText(/changed here: plan Recover, Bush/)).toBeVisible();
  await page.getByRole("button", { name: "Find the gaps" }).click();
  await expect(page.getByText(/changed here: Bush/)).toBeVisible();
});

for (const language of ["en", "es", "zh"]) {
  test(`in ${language}, the header has room for its link at the narrowest of each layout`, async ({ page }) => {
    needs("fonts");
    await page.goto(`${language}/take-it-home/`);
    for (const width of [720, 900, 1090, 1380]) {
      await page.setViewportSize({ width, height: 800 });
      await expect(page.locator(".corner > a[href$='for-your-game/']")).toBeVisible();
      expect(await page.locator("header").evaluate((header) => header.scrollWidth - header.clientWidth), `${width} px`).toBe(0);
    }
  });
}
