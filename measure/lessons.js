/** For each lesson: what it downloads, how much it shifts while loading, and how long a step takes. */

import { readdir } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { addFrameTimer, browser, close, report, site } from "./stage.js";

const STEPS = 20;
const SLOWDOWN = 4;
const VIEWPORTS = [{ width: 1440, height: 900 }, { width: 390, height: 844 }];

/**
 * Loads a page over a slow line, and reads on to each of its figures.
 * @param {string} lesson
 * @param {{ width: number, height: number }} viewport
 */
async function load(lesson, viewport) {
  const page = await browser.newPage({ viewport });
  /** @type {Promise<number>[]} */
  const sizes = [];
  page.on("response", (response) => sizes.push(response.body().then((body) => gzipSync(body, { level: 9 }).length, () => 0)));
  // Late enough for the page to be painted first, so that any shift shows.
  await page.route("**/*.wasm", (route) => setTimeout(() => route.continue(), 400));
  await addFrameTimer(page);
  await page.goto(`${site.url}en/${lesson}/`);
  for (const element of await page.locator("planscope-figure:visible, planscope-quiz:visible").all()) {
    await element.scrollIntoViewIfNeeded();
    await element.locator(".root:not([hidden])").first().waitFor();
  }
  await page.waitForLoadState("networkidle");
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + /** @type {any} */ (entry).value, 0);
  });
  return { page, shift, bytes: (await Promise.all(sizes)).reduce((sum, size) => sum + size) };
}

/**
 * Steps a figure one way and back again, from where it opens.
 * @param {Element} figure
 * @param {number} steps
 */
async function stepThrough(figure, steps) {
  const buttons = ["forward", "back"].map((way) => /** @type {HTMLElement} */ (figure.shadowRoot?.querySelector(`[aria-label="Step ${way}"]`)));
  if (buttons[0].ariaDisabled) buttons.reverse();
  /** @type {{ script: number, frame: number }[]} */
  const times = [];
  for (const button of buttons) {
    for (let step = 0; step < steps && !button.ariaDisabled; step += 1) {
      times.push(await /** @type {any} */ (window).timeFrame(() => button.click()));
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
  return times;
}

/**
 * The 95th.
 * @param {{ script: number, frame: number }[]} times
 * @param {"script" | "frame"} part
 */
const percentile = (times, part) => times.map((time) => time[part]).sort((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1];

const lessons = (await readdir("dist/en")).filter((name) => /^\d/.test(name) && name.includes(process.argv[2] ?? ""));
const worst = { kilobytes: 0, shift: 0, script: 0, frame: 0 };
for (const lesson of lessons) {
  const phone = await load(lesson, VIEWPORTS[1]);
  await phone.page.close();
  const { page, bytes, shift } = await load(lesson, VIEWPORTS[0]);
  const times = [];
  for (const figure of await page.locator("planscope-figure:visible").all()) {
    await figure.scrollIntoViewIfNeeded();
    await figure.locator(".busy").waitFor({ state: "hidden" });
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    times.push(...(await figure.evaluate(stepThrough, STEPS)));
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  }
  await page.close();
  const own = { kilobytes: bytes / 1000, shift: Math.max(shift, phone.shift), script: percentile(times, "script"), frame: percentile(times, "frame") };
  console.log(`${lesson.padEnd(24)} ${own.kilobytes.toFixed(0)} KB, shift ${own.shift.toFixed(4)}; ${times.length} steps: script ${own.script.toFixed(1)} ms, painted ${own.frame.toFixed(1)} ms`);
  for (const key of /** @type {const} */ (["kilobytes", "shift", "script", "frame"])) worst[key] = Math.max(worst[key], own[key]);
}
report("The heaviest lesson, gzipped KB", worst.kilobytes, 350);
report("The most layout shift", worst.shift, 0.02);
report("The slowest lesson's step, script alone, ms", worst.script, 16);
report("The slowest lesson's step, until painted, ms", worst.frame, 16);
await close();
