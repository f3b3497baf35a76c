/** The three lessons after the course. */

import { button, caption, expect, furtherLessons, native, ready, test } from "./fixtures.js";
import { workThrough } from "./walking.js";

/** An embedded figure, once it has started. */
async function figureOf(page, embed, spec) {
  await embed(`<planscope-figure spec="${spec}"></planscope-figure>`);
  return ready(page.locator("planscope-figure"));
}

/** By the keyboard, as quick clicks would count as double ones. */
const press = (figure, name) => button(figure, name).first().press("Enter");

test("a reader comes from the last step, and works through all three", async ({ page }) => {
  test.setTimeout(120_000);
  await page.goto("en/18-summary/");
  await page.locator("main").getByRole("link", { name: "minimax" }).click();
  for (const lesson of furtherLessons) {
    await expect(page).toHaveURL(`en/${lesson}/`);
    await expect(page.getByText(/^Further lesson · \d+ minutes$/)).toBeVisible();
    await workThrough(page, lesson);
    await page.locator(".turn .next").press("Enter");
  }
  await expect(page).toHaveURL("en/take-it-home/");
  await page.goto("en/progress/");
  await expect(page.locator(".record [data-step=self-play] .tally")).toContainText("3 of 3");
});

test("a move that is tried first changes what alpha-beta skips, and not its answer", async ({ page, embed }) => {
  const figure = await figureOf(page, embed, "scenario=minimax&moves=126374&step=end");
  await expect(caption(figure)).toHaveText("The best move is cell 9, worth 1 to X. The search visited 16 positions.");
  await expect(figure.locator(".state.cut")).toHaveCount(0);
  await button(figure, "Try cell 9 first").click();
  await expect(caption(figure)).toHaveText("The best move is cell 9, worth 1 to X. The search visited 12 positions.");
  await expect(figure.locator(".state.cut")).toHaveCount(4);
});

test("dragging the prior changes how long the search takes to overrule it", async ({ page, embed }) => {
  const figure = await figureOf(page, embed, "scenario=prior&step=end");
  await expect(caption(figure)).toContainText("since game 198");
  await figure.getByRole("slider", { name: /^Prior/ }).fill("100");
  await expect(caption(figure)).toContainText("still goes with the prior");
});

test("the browser trains the very same generations as the native program", async ({ page, embed }) => {
  const lines = native("planscope-site", "captions", "scenario=training&seed=5&generations=12").split("\n");
  const expected = lines.flatMap((line) => line.match(/^\d+\/12 (.*)/)?.[1] ?? []);
  expect(new Set(expected).size).toBe(13);
  const figure = await figureOf(page, embed, "scenario=training&seed=5&generations=12");
  for (const [generation, text] of expected.entries()) {
    await figure.getByRole("slider", { name: "Timeline" }).fill(String(generation));
    await expect(caption(figure)).toHaveText(text);
  }
});

test("training is stopped, outlasts a move, goes on, and is played against at any generation", async ({ page, embed }) => {
  const figure = await figureOf(page, embed, "scenario=training");
  const generations = () => figure.evaluate((element) => Number(new URLSearchParams(element.spec).get("generations")));
  await press(figure, "Train");
  await expect(caption(figure)).toContainText("games against itself");
  await press(figure, "Stop");
  await ready(figure);
  const stoppedAt = await generations();
  expect(stoppedAt).toBeLessThan(30);
  await press(figure, "Play cell 1");
  await expect(caption(figure)).toContainText(`Generation ${stoppedAt} plays`);
  expect(await generations()).toBe(stoppedAt);

  await press(figure, "New game");
  await press(figure, "Train");
  await expect(caption(figure)).toContainText("7,500 games", { timeout: 60_000 });
  const share = Number((await caption(figure).textContent()).match(/best move in ([\d.]+)%/)[1]);
  expect(share).toBeGreaterThanOrEqual(97);
  await press(figure, "Play cell 1");
  await expect(caption(figure)).toContainText("Generation 30 plays cell 5");
  await figure.getByRole("slider", { name: "Timeline" }).fill("0");
  await expect(caption(figure)).toContainText("Generation 0 plays");
});

test("the rival that peeks finds every queen, and wins", async ({ page, embed }) => {
  const figure = await figureOf(page, embed, "scenario=queen&rival=peeks");
  await press(figure, "Gamble");
  await expect(caption(figure)).toContainText("Pick a card");
  await press(figure, "Card 1");
  for (const turn of [2, 3]) {
    await expect(caption(figure)).toContainText(`among ${turn + 1} cards`);
    await expect(caption(figure)).not.toContainText("misses");
    await press(figure, "Take a coin");
  }
  await expect(caption(figure)).toContainText("The rival wins");
  await press(figure, "Play again");
  await expect(figure.getByText("The rival: 0 coins").first()).toBeVisible();
});

test("a figure fetches the strongest rival only when it is asked for", async ({ page, embed }) => {
  const figure = await figureOf(page, embed, "scenario=play&game=connect-four&moves=445&iterations=100");
  await expect(caption(figure)).toContainText("It answers column 5");
  await figure.evaluate((element) => (element.spec += "&preset=strongest"));
  await expect(caption(figure)).toContainText(/It answers column [36]/);
});

test("a figure of an author's game with hidden information names the moves of imagined worlds", async ({ page, embed }) => {
  await embed(`<planscope-figure iterations="60"></planscope-figure>`);
  const figure = page.locator("planscope-figure");
  await figure.evaluate((element) => {
    element.game = {
      start: { secret: "red", played: [] },
      turn: ({ played }) => (played.length < 2 ? played.length : "over"),
      actions: ({ secret, played }) => (played.length ? [secret] : ["wait", "go"]),
      apply: (state, move) => {
        if (state.played.length && move !== state.secret) throw new Error(`${move} is not in this world`);
        return { ...state, played: [...state.played, move] };
      },
      reward: ({ played: [first, reply] }, player) => Number((first === "go") === (reply === "red") === (player === 0)),
      describe: ({ played }) => played.join(", ") || "start",
      imagine: (state, player, random) => ({ ...state, secret: random() < 0.5 ? "red" : "blue" }),
    };
  });
  await ready(figure);
  const timeline = figure.getByRole("slider", { name: "Timeline" });
  const captions = [];
  for (let step = 1; step <= 40; step += 1) {
    await timeline.fill(String(step));
    captions.push(await caption(figure).textContent());
  }
  expect(captions.join()).toMatch(/adds blue/);
  await figure.evaluate((element) => (element.spec += "&view.tree=whole&step=end"));
  await expect(figure.locator(".slab").getByText(/blue/).first()).toBeVisible();
});
