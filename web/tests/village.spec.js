/** The live village on the page "For your game". */

import { button, caption, expect, ready, test } from "./fixtures.js";

async function openVillage(page, language = "en") {
  await page.goto(`${language}/for-your-game/`);
  const village = page.locator("planscope-village");
  await village.locator("canvas").scrollIntoViewIfNeeded();
  return village;
}

const ownCaption = (village) => village.locator(".village > .caption");
const pixelsOf = (village) => village.locator("canvas").evaluate((canvas) => canvas.toDataURL());
const planOf = (figure) => figure.evaluate((element) => element.trace()?.runs[0].result.actions);

const passFrames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });

/** Taps the picture at a point of the wide map. */
async function tap(village, x, y) {
  const canvas = village.locator("canvas");
  const scale = (await canvas.boundingBox()).width / 700;
  await canvas.click({ position: { x: x * scale, y: y * scale } });
}

/** Goes through the villagers by keyboard, until one has such a plan. */
async function pickOneWho(village, plan, label = "Pick a villager") {
  for (let count = 0; count < 50; count++) {
    await button(village, label).press("Enter");
    if (plan.test(await ownCaption(village).textContent())) break;
  }
  await expect(ownCaption(village)).toHaveText(plan);
  return ready(village.locator("planscope-figure"));
}

test("the village runs, and holds still while it is paused or a decision is being read", async ({ page }) => {
  const village = await openVillage(page);
  const expectStill = async () => {
    const before = await pixelsOf(village);
    await passFrames(page);
    expect((await pixelsOf(village)) === before).toBe(true);
  };
  const opening = await village.locator(".figures").textContent();
  expect(opening).toMatch(/^50 agents/);
  await expect(village.locator(".figures")).not.toHaveText(opening);
  await button(village, "Pause").click();
  await expectStill();
  await button(village, "Play").click();
  await button(village, "Pick a villager").press("Enter");
  await expectStill();
  await button(village, "Close").press("Enter");
  await expect(village.locator("planscope-figure")).toBeHidden();
  await expect(button(village, "Pick a villager")).toBeFocused();
  const closed = await pixelsOf(village);
  await expect.poll(async () => (await pixelsOf(village)) === closed).toBe(false);
});

// The village then starts paused, on the same frame every time.
test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("tapping a villager opens its decision, and the playground repeats it", async ({ page }) => {
    const village = await openVillage(page);
    await expect(button(village, "Play")).toBeVisible();
    await expect(village.locator("planscope-figure")).toHaveCount(0);
    await tap(village, 25, 341);
    await expect(ownCaption(village)).toContainText("Catch a fish");
    const figure = await ready(village.locator("planscope-figure"));
    await expect(caption(figure)).toContainText("Catch a fish");
    expect(await planOf(figure)).toEqual(["Walk(pond)", "Fish"]);
    await village.getByRole("link", { name: "Open in the playground" }).click();
    await expect(page).toHaveURL(/en\/playground\//);
    await expect(page.getByRole("status").filter({ hasText: "The plan is" })).toContainText(/Walk\(pond\).*Fish/);
  });

  test("a bush that is planted by a tap on the grass gets used", async ({ page }) => {
    const village = await openVillage(page);
    await tap(village, 460, 210);
    await expect(ownCaption(village)).toContainText("You planted bush 5");
    const figure = await pickOneWho(village, /Walk to bush 5/);
    await expect.poll(() => planOf(figure)).toEqual(["Walk(bush_5)", "Pick(bush_5)", "Eat"]);
  });

  test("the wolf interrupts those near it, in Chinese too", async ({ page }) => {
    const village = await openVillage(page, "zh");
    await button(village, "放狼进村").press("Enter");
    const figure = await pickOneWho(village, /跑回家/, "选一位村民");
    await expect.poll(() => planOf(figure)).toEqual(["RunHome", "Hide"]);
    await pickOneWho(village, /走到灌木 \d/, "选一位村民");
    await expect(caption(figure)).toContainText(/走到灌木 ?\d/);
  });
});
