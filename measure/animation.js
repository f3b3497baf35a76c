/** Records the README's animation: the built landing page, while a reader plays with both toys. */

import sharp from "sharp";
import { browser, close, site } from "./stage.js";

const FILE = "docs/landing.gif";
const VIEWPORT = { width: 1440, height: 900 };
const WIDTH = 1080;
const FRAME_MILLISECONDS = 125;
/** The name of each button to press, with the seconds to record after pressing it. */
const SCRIPT = /** @type {const} */ ([["Close the shop", 6], ["Play column 4", 4], ["Break the stove", 6]]);

const page = await browser.newPage({ viewport: VIEWPORT });
await page.goto(`${site.url}en/`);
for (const toy of await page.locator(".toys planscope-figure").all()) await toy.locator(".root:not([hidden]) .lane g").first().waitFor({ state: "attached" });
const toys = await page.locator(".toys").boundingBox();
if (!toys) throw new Error("The landing page has no toys.");
const clip = { x: 0, y: toys.y - 12, width: VIEWPORT.width, height: toys.height + 24 };

/** @type {Buffer[]} */
const frames = [];
/** @type {number[]} */
const delays = [];

/**
 * Takes screenshots for a while. Each frame's delay is the time that it really took, so the animation runs at the
 * page's own speed.
 * @param {number} seconds
 */
async function record(seconds) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; ) {
    const start = Date.now();
    const [frame] = await Promise.all([page.screenshot({ clip }), page.waitForTimeout(FRAME_MILLISECONDS)]);
    frames.push(frame);
    delays.push(Date.now() - start);
  }
}

await record(3.5);
for (const [name, seconds] of SCRIPT) {
  await page.getByRole("button", { name, exact: true }).first().click();
  await record(seconds);
}
await close();

const smaller = await Promise.all(frames.map((frame) => sharp(frame).resize(WIDTH).toBuffer()));
const { size } = await sharp(smaller, { join: { animated: true } }).gif({ delay: delays, dither: 0, interFrameMaxError: 8 }).toFile(FILE);
console.log(`${FILE}: ${frames.length} frames, ${Math.round(size / 1000)} KB`);
