/** The built site in Chromium, and the reporting that the benchmarks of it share. */

import { chromium } from "@playwright/test";
import { executablePath } from "../web/tests/browser.js";
import { serve } from "../web/tests/server.js";

export const site = await serve("dist", "/");
export const browser = await chromium.launch({ executablePath });

export async function close() {
  await browser.close();
  site.close();
}

/**
 * Prints a figure beside its target. One that misses makes the program fail.
 * @param {string} name
 * @param {number} value
 * @param {number} target The most that it may be.
 */
export function report(name, value, target) {
  console.log(`${name}: ${Number(value.toPrecision(3))} (target ${target})`);
  if (!(value <= target)) process.exitCode = 1;
}

/**
 * Gives each page `timeFrame(act)`: the milliseconds from the start of an act until the DOM is up to
 * date (`script`), and until the main thread has laid it out and painted it (`frame`).
 * @param {import("@playwright/test").Page} page
 */
export function addFrameTimer(page) {
  return page.addInitScript(() => {
    /** @param {() => void} act */
    const timeFrame = (act) =>
      new Promise((resolve) => {
        let start = 0;
        requestAnimationFrame(() => {
          start = performance.now();
          act();
        });
        // Views update in microtasks, which all run between these two callbacks.
        requestAnimationFrame(() => {
          const [script, channel] = [performance.now() - start, new MessageChannel()];
          channel.port1.onmessage = () => resolve({ script, frame: performance.now() - start });
          channel.port2.postMessage(null);
        });
      });
    Object.assign(window, { timeFrame });
  });
}
