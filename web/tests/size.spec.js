/** What each sort of page downloads. docs/performance.md has the aims. */

import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { button, expect, expectToStep, ready, test } from "./fixtures.js";
import { releaseIn } from "./release.js";

/** A little above today's gzipped sizes in KB, so that growth is noticed. */
const CEILINGS = {
  "embed/planscope-pages_bg.wasm": 235,
  "embed/planscope-mcts_bg.wasm": 396,
  "embed/planscope-game_bg.wasm": 391,
  "embed/planscope-further_bg.wasm": 461,
  "embed/planscope-htn_bg.wasm": 482,
  "embed/planscope-errand_bg.wasm": 484,
  "embed/planscope-episode_bg.wasm": 550,
  "embed/planscope-course_bg.wasm": 690,
  "embed/planscope-studio_bg.wasm": 1026,
  "core/planscope_mcts_bg.wasm": 150,
  "core/planscope_htn_bg.wasm": 352,
  "core/planscope_wasm_bg.wasm": 447,
};

test("every program has a ceiling, and is under it", () => {
  const programs = ["embed", "core"].flatMap((folder) => readdirSync(`dist/${releaseIn(folder)}`).map((file) => `${folder}/${file}`)).filter((file) => file.endsWith(".wasm"));
  const read = (file) => readFileSync(`dist/${file.replace(/^\w+/, (folder) => releaseIn(folder))}`);
  expect(programs.sort()).toEqual(Object.keys(CEILINGS).sort());
  for (const file of programs) expect.soft(gzipSync(read(file), { level: 9 }).length / 1000, file).toBeLessThan(CEILINGS[file]);
});

/** The names of the programs that a page asks for, in order. */
function programsFetchedBy(page) {
  const names = [];
  page.on("request", (request) => names.push(...(request.url().match(/(?<=planscope-)\w+(?=_bg.wasm)/) ?? [])));
  return names;
}

for (const [html, program] of [
  [`<planscope-quiz quiz="05-one-choice"></planscope-quiz>`, "pages"],
  [`<planscope-figure scenario="connect-four"></planscope-figure>`, "mcts"],
  [`<planscope-figure><script type="text/htn">action Wave plan Wave</script></planscope-figure>`, "htn"],
  [`<planscope-figure scenario="village"></planscope-figure>`, "errand"],
  [`<planscope-figure scenario="arena"></planscope-figure>`, "episode"],
  [`<planscope-figure scenario="hybrid"></planscope-figure>`, "course"],
  [`<planscope-figure scenario="minimax"></planscope-figure>`, "further"],
]) {
  test(`an embed that needs only the program ${program} fetches no other`, async ({ page, embed }) => {
    const fetched = programsFetchedBy(page);
    await embed(html);
    await expect(page.locator(".root")).toBeVisible();
    expect(fetched).toEqual([program]);
  });
}

test("a lesson fetches its first figure's program first, and the next lesson's while it is read", async ({ page }) => {
  const fetched = programsFetchedBy(page);
  await page.goto("en/13-search-goes-wrong/");
  await ready(page.locator("planscope-figure").first());
  await expect.poll(() => fetched).toEqual(["mcts", "pages", "course"]);
  await page.waitForLoadState("networkidle");
  await page.route("**/*.wasm", (route) => route.abort());
  await page.locator(".turn .next").click();
  await expect(page.getByText("Step 14 of 18")).toBeVisible();
  await expectToStep(await ready(page.locator("planscope-figure").first()));
});

test("no program of the 18 steps asks for the messages that only others say", async ({ page, embed }) => {
  const asked = [];
  page.on("request", (request) => asked.push(...(request.url().match(/(?<=messages\/).*/) ?? [])));
  for (const html of [`<planscope-quiz quiz="05-one-choice"></planscope-quiz>`, ...["connect-four", "dinner", "village", "arena", "hybrid"].map((name) => `<planscope-figure scenario="${name}"></planscope-figure>`)]) {
    await embed(html);
    await expect(page.locator(".root")).toBeVisible();
  }
  expect(new Set(asked)).toEqual(new Set(["en.ftl"]));
});

test("a figure moves to a larger program when it is asked for more, and not before", async ({ page, embed }) => {
  const fetched = programsFetchedBy(page);
  // The name is declared with its accent as one character, and used with it as two.
  await embed(`<planscope-figure scenario="playground"><script type="text/htn">state { m\u00e1s = 1 } action A { needs ma\u0301s != 4 } plan A</script></planscope-figure>`);
  const figure = await ready(page.locator("planscope-figure"));
  expect(fetched).toEqual(["htn"]);
  await figure.evaluate((element) => element.setAttribute("scenario", "playground-gaps"));
  await expect(button(figure, "m\u00e1s → 4")).toBeVisible();
  expect(fetched).toEqual(["htn", "studio"]);
});

test("a figure moves between programs of which neither has the other's engines", async ({ page, embed }) => {
  const fetched = programsFetchedBy(page);
  await embed(`<planscope-figure scenario="play" game="connect-four" preset="strongest"></planscope-figure>`);
  const figure = await ready(page.locator("planscope-figure"));
  await figure.evaluate((element) => (element.spec = "scenario=dinner&step=end"));
  await expect(figure.getByRole("status")).toContainText("The plan is");
  await figure.evaluate((element) => (element.spec = "scenario=minimax&step=end"));
  await expect(figure.getByRole("status")).toContainText("The best move is");
  expect(fetched).toEqual(["mcts", "further", "course"]);
});

test("HDDL that is written inline finds the program with its reader, and still plays by itself", async ({ page, embed }) => {
  await embed(`<planscope-figure autoplay><script type="text/htn">${readFileSync("web/scenarios/courier.hddl", "utf8")}</script></planscope-figure>`);
  await expect(button(page, "Pause")).toBeVisible();
});
