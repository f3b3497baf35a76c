/** For each lesson: how much it shifts while loading, and how long a step takes. */

import { addFrameTimer, browser, close, lessons, report, site } from "./stage.js";

/** @typedef {{ script: number, layout: number, frame: number }} Time */

const STEPS = 20;
const SLOWDOWN = 4;
const VIEWPORTS = [{ width: 1440, height: 900 }, { width: 390, height: 844 }];

/**
 * Loads a lesson with its wasm delayed, scrolls to each of its figures and quizzes, and adds up the layout shift.
 * @param {string} lesson
 * @param {{ width: number, height: number }} viewport
 */
async function load(lesson, viewport) {
  const page = await browser.newPage({ viewport });
  // The wasm is held back until the page has been painted, so that any shift that it causes is measured.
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
  return { page, shift };
}

/**
 * Steps a figure one way and back again, from where it opens.
 * @param {Element} figure
 * @param {number} steps
 */
async function stepThrough(figure, steps) {
  const buttons = ["forward", "back"].map((way) => /** @type {HTMLElement} */ (figure.shadowRoot?.querySelector(`[aria-label="Step ${way}"]`)));
  if (buttons[0].ariaDisabled) buttons.reverse();
  /** @type {Time[]} */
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
 * The baseline that a figure's steps are compared with: plain JavaScript that changes 20 attributes and 20 texts of an
 * SVG, which is laid over the figure.
 * @param {Element} figure
 * @param {number} steps
 */
async function stepPlainly(figure, steps) {
  const holder = Object.assign(document.createElement("div"), { innerHTML: `<svg width="900" height="330">${"<g><rect width='30' height='20'/><text>0</text></g>".repeat(20)}</svg>` });
  Object.assign(holder.style, { position: "fixed", top: `${figure.getBoundingClientRect().top}px` });
  document.body.append(holder);
  /** @type {Time[]} */
  const times = [];
  for (let step = 1; step <= steps; step += 1) {
    const change = () =>
      holder.querySelectorAll("g").forEach((group, index) => {
        group.setAttribute("transform", `translate(${index * 40 + step} ${20 + step})`);
        group.children[1].textContent = `${step * index} × 0.${step}`;
      });
    times.push(await /** @type {any} */ (window).timeFrame(change));
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  holder.remove();
  return times;
}

/**
 * @param {Time[]} times
 * @param {keyof Time} part
 */
const median = (times, part) => times.map((time) => time[part]).sort((a, b) => a - b)[times.length >> 1];

/**
 * @param {Time[]} own
 * @param {Time[]} plain
 */
const compared = (own, plain) =>
  `script ${median(own, "script").toFixed(1)} ms, with style and layout ${median(own, "layout").toFixed(1)} against ${median(plain, "layout").toFixed(1)}, ` +
  `painted ${median(own, "frame").toFixed(1)} against ${median(plain, "frame").toFixed(1)}`;

/** @type {{ own: Time[], plain: Time[], shift: number }} */
const all = { own: [], plain: [], shift: 0 };
for (const lesson of lessons.filter((name) => new RegExp(process.argv[2] ?? "").test(name))) {
  const phone = await load(lesson, VIEWPORTS[1]);
  await phone.page.close();
  const { page, shift } = await load(lesson, VIEWPORTS[0]);
  const session = await page.context().newCDPSession(page);
  /** @type {Time[][]} */
  const [own, plain] = [[], []];
  for (const figure of await page.locator("planscope-figure:visible").all()) {
    await figure.scrollIntoViewIfNeeded();
    await figure.locator(".busy").waitFor({ state: "hidden" });
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    own.push(...(await figure.evaluate(stepThrough, STEPS)));
    plain.push(...(await figure.evaluate(stepPlainly, STEPS / 2)));
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  }
  await page.close();
  console.log(`${lesson.padEnd(24)} ${own.length} steps: ${compared(own, plain)}`);
  all.own.push(...own);
  all.plain.push(...plain);
  all.shift = Math.max(all.shift, shift, phone.shift);
}
console.log(`All ${all.own.length} steps: ${compared(all.own, all.plain)}`);
report("The most layout shift", all.shift, 0.02);
report("A step's script, style and layout, in times plain JavaScript's", median(all.own, "layout") / median(all.plain, "layout"), 1.5);
await close();
