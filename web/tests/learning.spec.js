import { readFileSync } from "node:fs";
import { button, caption, expect, quizOf, ready, steps, test } from "./fixtures.js";

test("predict mode asks before the planner chooses", async ({ page }) => {
  await page.goto("en/embed/?scenario=dinner");
  const figure = await ready(page.locator("planscope-figure"));
  await figure.getByText("More").click();
  await button(figure, "predict each choice").click();
  await figure.getByText("More").click();
  await button(figure, "Step forward").click();
  await button(figure.locator(".question"), "Use what we have").click();
  await expect(caption(figure)).toContainText("Not quite. Go shopping fits");
});

test("practice never runs out of questions", async ({ page, embed }) => {
  await embed(`<planscope-quiz quiz="practice"></planscope-quiz>`);
  const rounds = [];
  while (rounds.length < 2) {
    let seen = "";
    for (let index = 1; index <= 6; index += 1) {
      await expect(page.getByText(`Question ${index} of 6`)).toBeVisible();
      seen += await page.locator(".ask").textContent();
      await page.locator("[data-option]").first().click();
      await page.locator(".actions .primary").click();
    }
    rounds.push(seen);
    await button(page, "New questions").click();
  }
  expect(rounds[0]).not.toBe(rounds[1]);
});

test("a challenge gives hints, explains a failure, keeps the reader's text and accepts a solution", async ({ page }) => {
  const { hints, solution } = JSON.parse(readFileSync("web/challenges/en/repair.json", "utf8"));
  const challenge = page.locator("planscope-challenge[name=repair]");
  await page.goto("en/practice/");
  await challenge.scrollIntoViewIfNeeded();
  await button(challenge, "Hint").click();
  await expect(challenge.locator(".hint")).toHaveText(hints[0].replaceAll("`", ""));
  await button(challenge, "Check").click();
  await button(challenge.locator(".wrong").first(), "See the run").click();
  await ready(challenge.locator("planscope-figure"));
  await challenge.getByRole("textbox", { name: "Domain" }).fill(solution.join("\n"));
  await page.reload();
  await challenge.scrollIntoViewIfNeeded();
  await button(challenge, "Check").click();
  await expect(challenge.getByText(/^Solved/)).toBeVisible();
});

test("the progress page lists what was missed, and opens the frame that explains it", async ({ page }) => {
  const [question] = quizOf("05-one-choice").questions;
  await page.goto("en/05-one-choice/");
  await page.locator("planscope-quiz").scrollIntoViewIfNeeded();
  await page.locator(`[data-option="${question.options.find((option) => !option.right).id}"]`).click();
  await page.goto("en/progress/");
  await expect(page.locator("[data-question]:visible")).toHaveCount(1);
  await page.getByRole("link", { name: "See the run" }).click();
  const figure = page.locator("section > planscope-figure").first();
  await expect(figure).toBeInViewport();
  await expect(caption(figure)).toContainText("The plan is Buy a side dish");
});

test("a term shows its definition on focus, and one page holds every lesson", async ({ page }) => {
  await page.goto("en/05-one-choice/");
  await page.locator(".defined[tabindex]").first().focus();
  await expect(page.getByRole("tooltip")).toHaveCount(1);
  await page.goto("en/print/");
  await expect(page.getByRole("heading", { level: 1 })).toHaveCount(18 + 3);
  await expect(page.locator("figure svg").first()).toBeVisible();
});

test("switching language keeps the step and the frame", async ({ page }) => {
  await page.goto("en/05-one-choice/");
  const figure = await ready(page.locator("planscope-figure").first());
  await button(page, "skipped").click();
  const spec = await figure.evaluate((element) => element.spec);
  await page.locator(".languages summary").click();
  await page.getByRole("link", { name: "中文" }).click();
  await expect(page).toHaveURL(/zh\/05-one-choice\//);
  await expect(caption(figure)).toContainText("跳过");
  await expect.poll(() => figure.evaluate((element) => element.spec)).toBe(spec);
});

test.describe("with a Spanish browser", () => {
  test.use({ locale: "es-MX" });
  test("the landing page offers Spanish", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator(".invitation:visible")).toHaveText("Leer en español");
  });
});

test("the whole course can be finished by keyboard alone", async ({ page }) => {
  test.setTimeout(400_000);
  const isFocused = (selector) => page.evaluate((wanted) => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element.matches(wanted);
  }, selector);
  const press = async (selector, key = "Tab") => {
    for (let presses = 0; !(await isFocused(selector)); presses += 1) {
      expect(presses).toBeLessThan(400);
      await page.keyboard.press(key);
    }
    await page.keyboard.press("Enter");
  };
  await page.goto(`en/${steps[0]}/`);
  for (const [index, step] of steps.entries()) {
    await expect(page.getByText(`Step ${index + 1} of 18`)).toBeVisible();
    await expect(page.locator(".figure").first()).toBeVisible();
    await press("[aria-label='Step back']");
    // Tab passes over a quiz that has not started, so page down to it as a reader would.
    await page.keyboard.press("Control+End");
    const { questions } = quizOf(step);
    await expect(page.locator(".quiz")).toBeVisible();
    for (const { options, number } of questions) {
      if (number) {
        await press(".entry input");
        await page.keyboard.type("1");
      } else {
        await press("[data-option]");
      }
      if (!options) await press(".entry button");
      await press(".actions .primary");
    }
    await expect(page.getByText(/You got \d+ of/)).toBeVisible();
    await press(".turn .next");
  }
  await expect(page).toHaveURL("en/take-it-home/");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  for (const language of ["en", "es", "zh"]) {
    test(`the main path works by touch in ${language}, with targets of 44 px`, async ({ page }) => {
      await page.goto(`${language}/09-four-phases/`);
      const figure = await ready(page.locator("planscope-figure").first());
      const sizes = await figure.locator(".transport :is(button, input)").evaluateAll((targets) => targets.map((target) => Math.min(target.offsetWidth, target.offsetHeight)));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
      const before = await caption(figure).textContent();
      await figure.locator(".transport .primary").tap();
      await expect(caption(figure)).not.toHaveText(before);
      await page.locator("planscope-quiz").scrollIntoViewIfNeeded();
      await page.locator("[data-option]").first().tap();
      await expect(page.locator(".options .right")).toBeVisible();
      await page.locator(".turn .next").tap();
      await expect(page).toHaveURL(`${language}/10-round-by-round/`);
    });
  }
});
