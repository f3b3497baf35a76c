/** Like `native/`: for each line of input, runs that job once in Chromium and prints the seconds it took. */

import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { executablePath } from "../web/tests/browser.js";
import { serve } from "../web/tests/server.js";

const site = await serve("dist", "/");
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
await page.goto(`${site.url}en/embed/?scenario=dinner`);

/** @type {Record<string, (seed: number) => Promise<number>>} */
const jobs = {
  core: async (seed) => {
    const { search } = await import(`${location.origin}/core/index.js`);
    const start = performance.now();
    search("connect-four", { iterations: 10_000, seed });
    return performance.now() - start;
  },
  // With its timeline, its slices and its drawing.
  figure: (seed) =>
    new Promise((resolve) => {
      const [figure, start] = [document.querySelector("planscope-figure"), performance.now()];
      figure?.addEventListener("planscope-step", () => resolve(performance.now() - start), { once: true });
      figure?.setAttribute("spec", `scenario=connect-four&moves=,&iterations=10000&step=0&seed=${seed}`);
    }),
};

let seed = 0;
for await (const job of createInterface({ input: process.stdin })) {
  seed += 1;
  console.log((await page.evaluate(jobs[job], seed)) / 1000);
}
await browser.close();
site.close();
