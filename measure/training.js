/** How long the self-play lesson's network takes to train in a page, and how well it then plays. */

import { browser, close, report, site } from "./stage.js";

const SLOWDOWNS = [1, 4];
const MAX_SECONDS = 30;
const MIN_PERCENT_RIGHT = 97;

for (const rate of SLOWDOWNS) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${site.url}en/self-play/`);
  const figure = page.locator("section:has(h2:text('Train it yourself')) planscope-figure");
  await figure.scrollIntoViewIfNeeded();
  await figure.getByRole("status").getByText("not played any games").waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  const start = performance.now();
  await figure.getByRole("button", { name: "Train", exact: true }).click();
  await figure.locator(".busy").waitFor({ state: "visible" });
  await figure.locator(".busy").waitFor({ state: "hidden", timeout: 0 });
  report(`Seconds to train, on a CPU ${rate} times slower`, (performance.now() - start) / 1000, MAX_SECONDS);
  const percent = Number((await figure.getByRole("status").textContent())?.match(/best move in ([\d.]+)%/)?.[1]);
  report("% of positions that its search then gets wrong", 100 - percent, 100 - MIN_PERCENT_RIGHT);
  await page.close();
}
await close();
