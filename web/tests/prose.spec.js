/** The elements with which an author's prose drives a figure. */

import { button, caption, expect, ready, test } from "./fixtures.js";

const figureWith = (children = "") => `<planscope-figure id="fight" scenario="attack" panels="none" step="end">${children}</planscope-figure>`;
const THINK = `<planscope-think for="fight" patch="state.ammo=0&state.distance=1"><p>What now?</p>
  <details><summary>Give up</summary>It has a <em>knife</em>.</details>
  <details data-right><summary>The knife</summary>Just so.</details>
</planscope-think>`;
const TRY = `<planscope-try for="fight" patch="state.ammo=0&state.distance=5">far away</planscope-try>`;

test("a phrase applies to the opening spec, by pointer or keyboard, under a strict policy", async ({ page, embed }) => {
  const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  await embed(`<p>${TRY} <planscope-try for="fight" patch="step=1">start</planscope-try> <planscope-try for="fight" patch="scenario=dinner&step=end">dinner</planscope-try></p>${figureWith()}${THINK}`, { headers });
  const figure = await ready(page.locator("planscope-figure"));
  const spec = () => figure.evaluate((element) => element.spec);
  await button(page, "far away").dblclick();
  expect(await spec()).toBe("scenario=attack&panels=none&state.ammo=0&state.distance=5&step=end");
  await button(page, "start").press("Space");
  expect(await spec()).toBe("scenario=attack&panels=none&step=1");
  await button(page, "dinner").press("Enter");
  await expect(caption(figure)).toContainText("Buy a side dish");
});

test("a phrase that is pressed before its figure has started is not lost", async ({ page, embed }) => {
  await embed(`<p><planscope-try for="fight" patch="step=1">start</planscope-try></p><p style="height: 4000px"></p>${figureWith()}`);
  await button(page, "start").click();
  await expect(page.getByRole("slider", { name: "Timeline" })).toHaveValue("1");
});

test("a prediction plays the run before it replies, and the reply comes into view", async ({ page, embed }) => {
  await embed(`${figureWith()}<p style="height: 600px"></p>${THINK}`);
  const figure = await ready(page.locator("planscope-figure"));
  await expect(figure).toHaveCSS("--foresight", "hidden");
  await expect(page.getByText("Just so.")).toBeHidden();
  await button(page, "Give up").click();
  await expect(button(figure, "Pause")).toBeInViewport();
  await expect(button(page, "Skip to the answer")).toBeInViewport();
  await expect(page.locator(".verdict")).toBeEmpty();
  await expect(page.locator(".verdict")).toHaveText("Not quite. The answer is “The knife”. It has a knife.", { timeout: 30_000 });
  await expect(caption(figure)).toContainText("The plan is Draw");
  await expect(page.locator(".verdict em")).toBeInViewport();
});

test("the end of another run is not taken for a prediction's answer", async ({ page, embed }) => {
  await embed(`${figureWith()}${THINK}${TRY}`);
  await ready(page.locator("planscope-figure"));
  await button(page, "The knife").click();
  await button(page, "far away").click();
  await expect(button(page, "The knife")).toHaveAttribute("aria-pressed", "false");
  await expect(page.locator(".verdict")).toBeEmpty();
});

test("with reduced motion a prediction replies at once, in the page's language", async ({ page, embed }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await embed(`<div lang="es">${figureWith()}${THINK}</div>`);
  await expect(page.getByRole("group", { name: "¿Tú qué crees?" })).toBeVisible();
  await button(page, "Give up").click();
  await expect(page.locator(".verdict")).toContainText("La respuesta es «The knife»");
});

test("a note shows on its own step of its own run, and moves nothing", async ({ page, embed }) => {
  await embed(figureWith(`<planscope-note step="end">Done.</planscope-note><planscope-note step="2" patch="state.ammo=0">${"No rounds. ".repeat(40)}</planscope-note>`));
  const figure = await ready(page.locator("planscope-figure"));
  const [done, empty] = [0, 1].map((index) => page.locator("planscope-note").nth(index));
  const show = (patch) => figure.evaluate((element, more) => (element.spec = `scenario=attack&panels=none&${more}`), patch);
  await expect(done).toBeVisible();
  const { height } = await figure.boundingBox();
  for (const [patch, shown] of [["step=2", []], ["state.ammo=0&step=2", [empty]], ["state.ammo=0&step=end", []], ["search=backtrack&view.branches=successful&step=end", [done]]]) {
    await show(patch);
    for (const note of [done, empty]) await expect(note).toBeVisible({ visible: shown.includes(note) });
    expect((await figure.boundingBox()).height).toBe(height);
  }
  await button(figure, "Go to note 2").click();
  await expect(empty).toBeVisible();

  await figure.evaluate((element) => document.body.append(element));
  await expect(empty).toBeVisible();
  await expect(figure.locator(".notes")).toHaveCount(1);
  await page.locator("planscope-note").evaluateAll((notes) => notes.forEach((note) => note.remove()));
  await expect(figure.locator(".notes")).toHaveCount(0);
});

for (const [html, message] of [
  [`<planscope-try for="fihgt">this</planscope-try>${figureWith()}`, "has the id “fihgt”"],
  [`<planscope-try for="fight" set="step=1">this</planscope-try>${figureWith()}`, "no attribute “set”"],
  [THINK.replace(" data-right", "") + figureWith(), "Exactly one must have data-right"],
  [`<planscope-note step="1">Lost.</planscope-note>${figureWith()}`, "directly inside"],
  [figureWith(`<planscope-note step="last">When?</planscope-note>`), "needs a step attribute"],
]) {
  test(`a slip is explained beside a figure that still works: ${message}`, async ({ page, embed }) => {
    await embed(html);
    await ready(page.locator("planscope-figure"));
    await expect(page.getByRole("alert")).toContainText(message);
  });
}

test("an element follows a change to its attributes", async ({ page, embed }) => {
  await embed(`<planscope-try for="none" patch="step=1">start</planscope-try>${figureWith()}`);
  await expect(page.getByRole("alert")).toBeVisible();
  await page.locator("planscope-try").evaluate((element) => element.setAttribute("for", "fight"));
  await button(page, "start").click();
  await expect(page.getByRole("slider", { name: "Timeline" })).toHaveValue("1");
});
