/** The main path in the engines that the other tests do not use. Each test leaves pictures in its results' folder. */

import { startFirefox } from "./engines/puppeteer.js";
import { startOldFirefox, startWebKit } from "./engines/webdriver.js";
import { Window } from "./engines/window.js";
import { expect, test as base } from "./fixtures.js";
import { needs } from "./optional.js";

/** docs/browsers.md says how to make this folder. */
const OLD_FIREFOX = process.env.PLANSCOPE_OLD_FIREFOX;

const ENGINES = {
  WebKit: () => startWebKit(needs("WebKit")),
  Firefox: () => startFirefox(needs("Firefox")),
  ...(OLD_FIREFOX && { "an old Firefox": () => startOldFirefox(OLD_FIREFOX) }),
};
/** WebKit's window will not go below about 450 px, which still gets a phone's layout. */
const SCREENS = { desktop: [1440, 800], phone: [390, 844] };

const COLOURS = { htn: "#0b62a4", current: "#ffd95a", grass: "#b7d6a2", darkGrass: "#2f4a38", board: "#2c4a73" };
const FIGURE = "planscope-figure >>>";
const PLAYGROUND = "planscope-playground >>>";

for (const [engine, start] of Object.entries(ENGINES)) {
  const test = base.extend({
    // Watching Chromium's page would start Chromium for nothing.
    // eslint-disable-next-line no-empty-pattern
    complaints: ({}, use) => use([]),
    // eslint-disable-next-line no-empty-pattern
    window: async ({}, use) => {
      const driver = await start();
      try {
        await use(new Window(driver));
      } finally {
        await driver.close();
      }
    },
  });

  for (const [screen, size] of Object.entries(SCREENS)) {
    test(`in ${engine} on a ${screen}, the landing page, the lessons and the playground work`, async ({ window, site }) => {
      await window.driver.resize(...size);
      for (const visit of [visitLanding, visitLessons, visitPlayground]) {
        await test.step(visit.name, async () => {
          await visit(window, site.url);
          await window.expectNoErrors();
          expect(await window.driver.run("document.documentElement.scrollWidth - innerWidth"), "sideways scroll").toBeLessThanOrEqual(0);
        });
      }
    });
  }

  test(`in ${engine}, another site's dark theme and colours apply, and the village and its tabs work`, async ({ window, site }) => {
    await window.driver.resize(...SCREENS.desktop);
    const body = `<!doctype html><html lang="en"><meta charset="utf-8"><script defer src="${site.url}embed/start.js"></script>
      <body style="color: #eee; background: #111; --planscope-background: light-dark(#fff, rgb(40, 20, 60))">
      <planscope-figure id="own" scenario="village" step="3"></planscope-figure><planscope-try for="own" patch="step=5">later</planscope-try>`;
    site.pages.set("/docs/dark.html", { body, headers: { "content-type": "text/html" } });
    await window.goto(`${site.origin}/docs/dark.html`);
    await window.expectStyle(`${FIGURE} .figure`, "background-color").toBe("rgb(40, 20, 60)");
    await window.expectPainted(COLOURS.darkGrass, "dark");
    await window.expectOf("planscope-try >>> .try", (phrase) => phrase.getAttribute("role")).toBe("button");
    await window.expectNoErrors();

    await window.goto(`${site.url}en/for-your-game/`);
    await window.click("planscope-village >>> .pick");
    await window.expectStyle("planscope-village >>> .reasoning a", "color").toBe("rgb(11, 98, 164)");
    await window.expectText(`planscope-village >>> ${FIGURE} .captions`).toMatch(/\w/);
    await window.expectPainted(COLOURS.grass, "village");
    await window.click(".tabs label", "Godot");
    await window.expectText(".tabs > .tab").toContain("_Process");
    await window.expectNoErrors();
  });
}

async function visitLanding(window, site) {
  await window.goto(site);
  await window.click(`${FIGURE} .bar button`, "Pause");
  await window.click(`${FIGURE} .bar button`, "Close the shop");
  await window.expectText(`${FIGURE} .bar`).toContain("Open the shop");
  await window.expectPainted(COLOURS.grass, "landing-cook");
  await window.scrollTo(".toys section:last-child");
  await window.click(`${FIGURE} [aria-label="Play column 7"]`);
  await window.expectText(`.toys section:last-child ${FIGURE} .captions`).toContain("It imagined 1,000 games");
  await window.expectPainted(COLOURS.board, "landing-rival");
}

async function visitLessons(window, site) {
  await window.goto(`${site}en/05-one-choice/`);
  await window.expectOf(".progress i.read", () => true).toBe(true);
  // What is to come stays hidden until the reader has guessed.
  await window.expectStyle("planscope-figure", "--foresight").toBe("hidden");
  await window.click(".think .guess", "Use the garden");
  await window.expectStyle("planscope-figure", "--foresight").toBe("");
  await window.click(".think .skip");
  await window.expectText(".think .verdict").toContain("Yes.");
  await window.click(`${FIGURE} [data-action="step-back"]`);
  await window.scrollTo("planscope-figure");
  await window.expectPainted(COLOURS.htn, "planner");
  await window.expectNoErrors();

  await window.goto(`${site}en/08-plans-go-wrong/`);
  await window.expectOf(".progress i.read.here", () => true).toBe(true);
  await window.scrollTo("planscope-quiz");
  await window.expectText("planscope-quiz >>> .count").toContain("Question 1");
  await window.click(".turn .next");
  await window.expectText("main .eyebrow").toContain("Step 9 of 18");
  await window.scrollTo("planscope-figure");
  await window.click(`${FIGURE} .transport .primary`);
  await window.expectText(`${FIGURE} .captions`).toContain("Selection stops at the root");
  await window.driver.press("ArrowRight");
  await window.expectText(`${FIGURE} .captions`).toContain("Expansion adds");
  await window.scrollTo("planscope-figure");
  await window.expectPainted(COLOURS.current, "search");
  await window.scrollTo("planscope-quiz");
  await window.click("planscope-quiz >>> [data-option]");
  await window.expectText("planscope-quiz >>> [role=status]").toMatch(/Right|Not quite/);
  await window.driver.run("history.back()");
  await window.expectText("main .eyebrow").toContain("Step 8 of 18");
}

async function visitPlayground(window, site) {
  await window.goto(`${site}en/playground/`);
  await window.expectText(`${PLAYGROUND} .captions`).toMatch(/\w/);
  await window.click(`${PLAYGROUND} .cm-line`, "state");
  await window.driver.press("End");
  await window.driver.type(" ?");
  await window.expectText(`${PLAYGROUND} .stale`).toContain("last good run");
  await window.click(`${PLAYGROUND} [data-action="step-back"]`);
  await window.scrollTo(`${PLAYGROUND} .figure`);
  await window.expectPainted(COLOURS.htn, "playground");
}
