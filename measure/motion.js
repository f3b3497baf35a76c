/** How smoothly scenes and searches move, on a slower CPU. */

import { browser, close, report, site } from "./stage.js";

const SLOWDOWN = 4;
const SECONDS = 8;
/** A frame that takes longer than this has missed more than one refresh of a 60 Hz screen. */
const LATE_MILLISECONDS = 40;
/** Each page's address, with the index of the figure to play in it. */
const FIGURES = /** @type {const} */ ([["", 0], ["05-one-choice/", 0], ["08-plans-go-wrong/", 0], ["09-four-phases/", 2], ["11-mcts-algorithm/", 0]]);

/**
 * The milliseconds from each frame to the next.
 * @param {number} seconds
 */
async function watchFrames(seconds) {
  /** @type {number[]} */
  const times = [];
  while (times.length < 2 || times[times.length - 1] - times[0] < seconds * 1000) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}

for (const [address, index] of FIGURES) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${site.url}en/${address}`);
  const figure = page.locator("planscope-figure").nth(index);
  await figure.scrollIntoViewIfNeeded();
  await figure.locator(".root:not([hidden]) .lane g").first().waitFor({ state: "attached" });
  await page.waitForLoadState("networkidle");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  // The landing page's toy is playing already.
  if (address) await figure.getByRole("button", { name: "Play", exact: true }).click();
  const frames = await page.evaluate(watchFrames, SECONDS);
  const [name, late] = [address || "The landing page", frames.filter((frame) => frame > LATE_MILLISECONDS)];
  console.log(`${name}: ${(frames.length / SECONDS).toFixed(0)} frames a second, the longest ${Math.max(...frames).toFixed(0)} ms`);
  report(`${name}, % of frames that are late`, (100 * late.length) / frames.length, 5);
  await page.close();
}
await close();
