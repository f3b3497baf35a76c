/** Takes a page that has loaded through widths, cursors and tabs, and gathers the flaws of each. */

import { findFlaws } from "./flaws.js";
import { needs } from "./optional.js";

/** Runs in the page. Gives each flaw of a live figure, with the step at which it shows. */
async function flawsOfFigure(figure, [findFlawsIn, shares]) {
  const timeline = figure.querySelector(".track input");
  const [first, last] = [Number(timeline.min), Number(timeline.max)];
  // The views follow their signals in microtasks, which have all run by the next task.
  const redrawn = () => scheduler.postTask(() => {});
  const seek = async (cursor) => {
    if (cursor === Number(timeline.value)) return;
    const lanes = figure.querySelector(".lanes");
    const height = lanes.clientHeight;
    timeline.value = cursor;
    timeline.dispatchEvent(new Event("input", { bubbles: true }));
    await redrawn();
    // A question takes room from the drawing, which is measured and drawn again before the next paint.
    if (lanes.clientHeight !== height) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  };
  const opening = Number(timeline.value);
  const found = [];
  for (const cursor of new Set([opening, ...shares.map((share) => first + Math.round(share * (last - first)))])) {
    await seek(cursor);
    const flaws = findFlawsIn(figure);
    for (const tab of figure.querySelectorAll('.tabs [aria-pressed="false"]')) {
      if (!tab.checkVisibility()) break;
      tab.click();
      await redrawn();
      flaws.push(...findFlawsIn(figure.querySelector(".panels")));
    }
    found.push(...flaws.map((flaw) => ({ flaw, cursor })));
  }
  await seek(opening);
  return found;
}

/** Waits until the figures have measured their new room, and drawn themselves in it. */
export async function resize(page, width) {
  await page.setViewportSize({ width, height: page.viewportSize().height });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/**
 * Gives one line for each flaw, which says where it shows.
 * `shares` are the places along each timeline to look at, besides the one where the figure opens.
 */
export async function sweep(page, widths, shares) {
  needs("fonts");
  const places = new Map();
  const note = (flaw, place) => places.set(flaw, (places.get(flaw) ?? new Set()).add(place));
  const findFlawsIn = await page.evaluateHandle(`(${findFlaws})`);
  const figures = [];
  for (const figure of await page.locator(".figure:visible").elementHandles()) figures.push([figure, await figure.getAttribute("aria-label")]);
  for (const width of widths) {
    // Further down, the header lies over the text, as it should.
    await page.evaluate(() => scrollTo(0, 0));
    await resize(page, width);
    const ofPage = new Set(await findFlawsIn.evaluate((find) => find(document.body)));
    for (const [figure, title] of figures) {
      for (const { flaw, cursor } of await figure.evaluate(flawsOfFigure, [findFlawsIn, shares])) {
        note(`${title}: ${flaw}`, `${width} px, step ${cursor}`);
        ofPage.delete(flaw);
      }
    }
    for (const flaw of ofPage) note(flaw, `${width} px`);
  }
  return [...places].map(([flaw, where]) => `${flaw} (${[...where].join("; ")})`);
}
