/** Every page, from a small phone to a wide screen. Loading is the slow part, so axe shares each load. */

import { accessibilityViolations } from "./accessibility.js";
import { expect, furtherLessons, goDeeper, ready, steps, test } from "./fixtures.js";
import { resize, sweep } from "./sweep.js";

const LESSONS = ["", ...[...steps, ...furtherLessons, "take-it-home", "for-your-game", "practice"].map((name) => `${name}/`)];
const PAGES = [...LESSONS, "playground/", "progress/", "glossary/", "print/"];

const IS_FULL_RUN = Boolean(process.env.PLANSCOPE_ALL);
const ALL_WIDTHS = [320, 390, 600, 768, 820, 1024, 1060, 1100, 1280, 1366, 1440, 1920];
/**
 * Each of a figure's layouts is at its tightest at one of these: stacked at 320, with tabs at the
 * side at 1100, and with three panels side by side at 1366. The header is at its tightest at 768.
 */
const TELLING_WIDTHS = { en: [320, 768, 1100, 1366], es: [320, 1100], zh: [320, 1100] };
const SHARES_OF_TIMELINE = IS_FULL_RUN ? [0.3, 0.7, 1] : [0.7, 1];
const SCREENS_FOR_AXE = [[1440, "light"], [360, "dark"]];

/** Starts every figure of a lesson, or shows each view of the playground in turn. Yields what is on show. */
async function* viewsOf(page, address) {
  if (address !== "playground/") {
    await goDeeper(page);
    for (const figure of await page.locator("section > planscope-figure").all()) await ready(figure);
    yield "the page";
    return;
  }
  const views = page.locator(".views button");
  await expect(views).toHaveCount(3);
  for (const view of await views.all()) {
    await view.click();
    await expect(view).toHaveAttribute("aria-pressed", "true");
    await ready(page.locator(".figure"));
    yield await view.textContent();
  }
}

test.use({ reducedMotion: "reduce" });

for (const [language, tellingWidths] of Object.entries(TELLING_WIDTHS)) {
  for (const address of PAGES) {
    test(`/${language}/${address} has no broken, clipped or overlapping text, sideways scroll or axe violation`, async ({ page }) => {
      await page.goto(`${language}/${address}`);
      for await (const title of viewsOf(page, address)) {
        expect.soft(await sweep(page, IS_FULL_RUN ? ALL_WIDTHS : tellingWidths, SHARES_OF_TIMELINE), title).toEqual([]);
      }
      // A translation has the same structure and colours.
      if (language !== "en" && !IS_FULL_RUN) return;
      for (const [width, colorScheme] of SCREENS_FOR_AXE) {
        await page.emulateMedia({ colorScheme });
        await resize(page, width);
        expect.soft(await accessibilityViolations(page), `${width} px, ${colorScheme}`).toEqual([]);
      }
    });
  }
}

test("on a phone the header stays in view, and a link's target lands below it", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("en/08-plans-go-wrong/");
  const heading = page.locator("main h2").nth(1);
  await heading.evaluate((element) => element.scrollIntoView());
  const header = await page.locator("header").boundingBox();
  expect(header.y).toBe(0);
  expect(header.height).toBeLessThanOrEqual(48);
  expect((await heading.boundingBox()).y).toBeGreaterThanOrEqual(header.height);
  await page.locator(".languages summary").click();
  await expect(page.locator(".languages").getByRole("link", { name: "Español" })).toBeInViewport({ ratio: 1 });
});
