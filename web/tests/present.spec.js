/** A figure on the whole screen. */

import { button, expect, ready, test } from "./fixtures.js";
import { findFlaws } from "./flaws.js";
import { needs } from "./optional.js";

const SCREENS = [[390, 844], [1024, 768], [1280, 720], [1920, 1080]];

for (const [width, height] of SCREENS) {
  test.describe(`on a screen of ${width} by ${height} px`, () => {
    test.use({ viewport: { width, height }, reducedMotion: "reduce" });

    test("Present leaves the drawing uncovered, and can be left by its menu", async ({ page, embed }) => {
      needs("fonts");
      // The first has a row of buttons in its bar, and the second has no transport.
      await embed(["scenario=tic-tac-toe&step=24", "scenario=ucb"].map((spec) => `<planscope-figure data-menu spec="${spec}"></planscope-figure>`).join(""));
      for (const figure of await page.locator("planscope-figure").all()) {
        const menu = (await ready(figure)).locator(".menu summary");
        await menu.click();
        await button(figure, "Present").click();
        await expect(figure.locator(".presenting")).toBeVisible();
        const [lanes, bar] = [await figure.locator(".lanes").boundingBox(), await figure.locator(".figure > .bar").boundingBox()];
        expect(bar.y).toBeGreaterThanOrEqual(lanes.y + lanes.height);
        expect(lanes.height).toBeGreaterThan(height * 0.6);
        expect(await figure.evaluate(findFlaws)).toEqual([]);
        await menu.click();
        await expect(figure.locator(".menu .sheet")).toBeInViewport({ ratio: 1 });
        await button(figure, "Stop presenting").click();
        await expect(figure.locator(".presenting")).toBeHidden();
      }
    });
  });
}
