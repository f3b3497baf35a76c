/** What a page downloads, and how long it takes over a slow line, until it can be used. */

import { readFileSync } from "node:fs";
import { browser, close, lessons, report, site } from "./stage.js";

/** 1.6 Mbit/s, with a round trip of 150 ms. */
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
const TARGETS = { mcts: 400, htn: 450 };

/**
 * A page with an empty cache, and a count of the kilobytes that have reached it. They are counted
 * as they arrive, so a file that is only partly here counts for that part.
 * @param {boolean} isSlow
 */
async function freshPage(isSlow) {
  const page = await (await browser.newContext({ viewport: { width: 1440, height: 900 } })).newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  if (isSlow) await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  /** @type {Map<string, number>} */
  const bytes = new Map();
  session.on("Network.dataReceived", ({ requestId, encodedDataLength }) => bytes.set(requestId, (bytes.get(requestId) ?? 0) + encodedDataLength));
  session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => bytes.set(requestId, encodedDataLength));
  return { page, kilobytes: () => [...bytes.values()].reduce((sum, size) => sum + size, 0) / 1000 };
}

/**
 * Opens a page over the slow line, and returns the kilobytes and seconds that it takes until the first element that
 * matches `selector` is live.
 * @param {string} address
 * @param {string} selector
 */
async function start(address, selector) {
  const { page, kilobytes } = await freshPage(true);
  await page.goto(site.url + address, { waitUntil: "commit" });
  const liveAt = (/** @type {string} */ tag) => document.querySelector(tag)?.shadowRoot?.querySelector(".root:not([hidden]) :is(.lane g, .quiz)") && performance.now();
  const milliseconds = Number(await (await page.waitForFunction(liveAt, selector)).jsonValue());
  const result = { kilobytes: kilobytes(), seconds: milliseconds / 1000 };
  await page.context().close();
  return result;
}

const toy = await start("en/", "planscope-figure");
report("The landing page's first toy, KB", toy.kilobytes, TARGETS.htn);
report("The landing page's first toy, seconds", toy.seconds, 3);
for (const lesson of lessons) {
  const { kilobytes, seconds } = await start(`en/${lesson}/`, "planscope-figure");
  const part = /^part = "(\w+)"/m.exec(readFileSync(`web/lessons/en/${lesson}.md`, "utf8"))?.[1];
  // A lesson that is not in the part on MCTS, such as one that compares the two searches, has the larger target.
  report(`${lesson}, KB`, kilobytes, part === "mcts" ? TARGETS.mcts : TARGETS.htn);
  report(`${lesson}, seconds`, seconds, 3);
}
report("A page with only a quiz, KB", (await start("en/embed/?quiz=05-one-choice", "planscope-quiz")).kilobytes, 250);

for (const [entry, target] of /** @type {const} */ ([["mcts", 120], ["htn", 200], ["index", 0]])) {
  const { page, kilobytes } = await freshPage(false);
  site.pages.set("/empty.html", { body: "", headers: { "content-type": "text/html" } });
  await page.goto(`${site.url}empty.html`);
  await page.evaluate((address) => import(address).then(() => {}), `${site.url}core/${entry}.js`);
  if (target) report(`core/${entry}.js, KB`, kilobytes(), target);
  else console.log(`core/${entry}.js, KB: ${kilobytes().toFixed(0)}`);
}

for (const first of ["", "01-short-answer/"]) {
  const { page, kilobytes } = await freshPage(false);
  await page.goto(`${site.url}en/${first}`);
  while (!page.url().includes("take-it-home")) {
    for (const element of await page.locator("section > planscope-figure:visible, planscope-quiz").all()) {
      await element.scrollIntoViewIfNeeded();
      await element.locator(".root:not([hidden])").first().waitFor();
    }
    await page.locator(".read").first().waitFor({ state: "attached", timeout: 2000 }).catch(() => {});
    const here = page.url();
    await page.locator("a.next").press("Enter");
    await page.waitForURL((address) => address.href !== here);
  }
  console.log(`The whole course, from ${first || "the landing page"}: ${kilobytes().toFixed(0)} KB`);
}
await close();
