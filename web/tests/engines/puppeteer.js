/** Playwright cannot drive a stock Firefox, but Puppeteer can. `window.js` says what a driver has to do. */

import puppeteer from "puppeteer-core";

export async function startFirefox(executablePath) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    run: (expression) => page.evaluate(expression),
    clickAt: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    type: (text) => page.keyboard.type(text),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
