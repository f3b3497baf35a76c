/** Serves the built site and starts Chromium, for the benchmarks that need a browser. It also has their reporting. */

import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { executablePath } from "../web/tests/browser.js";
import { serve } from "../web/tests/server.js";

/** A copy of the site with each file gzipped beside it, as a real server would send it. */
const COMPRESSED = "target/compressed-site";
rmSync(COMPRESSED, { recursive: true, force: true });
cpSync(process.env.PLANSCOPE_SITE ?? "dist", COMPRESSED, { recursive: true });
for (const file of readdirSync(COMPRESSED, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())) {
  const path = `${file.parentPath}/${file.name}`;
  writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
}

export const site = await serve(COMPRESSED, "/", { "cache-control": "max-age=600" });
export const lessons = readdirSync(`${COMPRESSED}/en`).filter((name) => /^\d/.test(name));
export const browser = await chromium.launch({ executablePath });

export async function close() {
  await browser.close();
  site.close();
}

/**
 * Prints a measurement beside its target. One that misses its target makes the program fail.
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
 * date (`script`), until it has been styled and laid out (`layout`), and until it is painted (`frame`).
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
          // Asking for a size makes the browser work out the styles and the layout at once.
          document.documentElement.getBoundingClientRect();
          const layout = performance.now() - start;
          channel.port1.onmessage = () => resolve({ script, layout, frame: performance.now() - start });
          channel.port2.postMessage(null);
        });
      });
    Object.assign(window, { timeFrame });
  });
}
