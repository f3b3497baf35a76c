/** Like `native/`: for each line of input, runs that job once in Chromium and prints the seconds it took. */

import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { browser, close, site } from "./stage.js";

const page = await browser.newPage();
await page.goto(`${site.url}en/embed/?scenario=tic-tac-toe`);

/** @type {Record<string, (seed: number) => Promise<number>>} */
const jobs = {
  core: async (seed) => {
    const { search } = await import(`${location.origin}/core/index.js`);
    const start = performance.now();
    search("connect-four", { iterations: 10_000, seed });
    return performance.now() - start;
  },
  // The same search in a figure, which also keeps a timeline, works in slices and draws the result.
  figure: (seed) =>
    new Promise((resolve) => {
      const [figure, start] = [document.querySelector("planscope-figure"), performance.now()];
      figure?.addEventListener("planscope-step", () => resolve(performance.now() - start), { once: true });
      figure?.setAttribute("spec", `scenario=connect-four&moves=,&iterations=10000&step=0&seed=${seed}`);
    }),
};

/** @param {{ source: string, length: number }} job */
async function plan({ source, length }) {
  const core = await import(`${location.origin}/core/index.js`);
  const start = performance.now();
  const { actions } = core.plan(source);
  if (actions.length !== length) throw new Error(`the plan has ${actions.length} actions, not ${length}`);
  return performance.now() - start;
}

let seed = 0;
for await (const job of createInterface({ input: process.stdin })) {
  seed += 1;
  const [, length, path] = /^plan (\d+) (.*)/.exec(job) ?? [];
  const milliseconds = path ? await page.evaluate(plan, { source: await readFile(path, "utf8"), length: Number(length) }) : await page.evaluate(jobs[job], seed);
  console.log(milliseconds / 1000);
}
await close();
