/** Browsers that are driven through WebDriver. `window.js` says what a driver has to do. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const KEYS = { ArrowRight: Key.ARROW_RIGHT, End: Key.END, Enter: Key.ENTER };
const STARTING_MILLISECONDS = 30_000;

/** Starts a WebDriver server and a browser. `helpers` are processes that end with them. */
async function start(program, capabilities, { env = process.env, helpers = [] } = {}) {
  const port = await findFreePort("127.0.0.1");
  const processes = [spawn(program, [`--port=${port}`], { env, stdio: "ignore" }), ...helpers];
  const stop = () => processes.forEach((process) => process.kill());
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, STARTING_MILLISECONDS);
    return driverOf(await new Builder().disableEnvironmentOverrides().usingServer(address).withCapabilities(capabilities).build(), stop);
  } catch (error) {
    stop();
    throw error;
  }
}

function driverOf(session, stop) {
  const run = (expression) => session.executeScript(`return ${expression}`);
  return {
    goto: (address) => session.get(address),
    run,
    clickAt: (x, y) => session.actions().move({ x: Math.round(x), y: Math.round(y), duration: 0 }).press().release().perform(),
    press: (key) => session.actions().sendKeys(KEYS[key]).perform(),
    type: (text) => session.actions().sendKeys(text).perform(),
    async resize(width, height) {
      const [aroundX, aroundY] = await run("[outerWidth - innerWidth, outerHeight - innerHeight]");
      await session.manage().window().setRect({ width: width + aroundX, height: height + aroundY });
    },
    screenshot: async () => Buffer.from(await session.takeScreenshot(), "base64"),
    close: () => session.quit().finally(stop),
  };
}

/** WebKitGTK cannot run without a screen, so it gets one of its own. */
export async function startWebKit(driver) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1100x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(STARTING_MILLISECONDS) });
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, GDK_BACKEND: "x11" };
  return start(driver, { browserName: "MiniBrowser" }, { env, helpers: [screen] });
}

/** A Firefox from before Puppeteer could drive it. `folder` is a conda environment that has it and geckodriver. */
export function startOldFirefox(folder) {
  const options = { binary: join(folder, "bin/FirefoxApp/firefox"), args: ["-headless"] };
  return start(join(folder, "bin/geckodriver"), { browserName: "firefox", "moz:firefoxOptions": options });
}
