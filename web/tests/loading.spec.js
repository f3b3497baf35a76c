/** The loader: failed downloads, its own messages, and double presses. */

import { button, caption, expect, expectToStep, goDeeper, ready, test } from "./fixtures.js";
import { releaseIn } from "./release.js";

// With a class that the course's own pages have too.
const PORTAL = `<!doctype html><html><body><div class="page">Sign in to use this network</div></body></html>`;
const TYPES = { wasm: "application/wasm", js: "text/javascript", css: "text/css", json: "application/json", html: "text/html" };

const FAULTS = {
  "a cut": (route) => route.abort("internetdisconnected"),
  "a portal's page": (route) => route.fulfill({ body: PORTAL, contentType: TYPES[route.request().url().split(".").pop()] ?? "text/plain" }),
};

const alertIn = (element) => element.getByRole("alert").filter({ visible: true });
const comeOnline = async (page) => {
  await page.context().setOffline(true);
  await page.context().setOffline(false);
};

/** Answers for one file with a fault, until the function that it returns is called. */
async function breakFile(page, file, fault = FAULTS["a cut"]) {
  const isFile = (url) => url.pathname.endsWith(`/${file}`);
  await page.route(isFile, fault);
  return () => page.unroute(isFile, fault);
}

/** The browser logs each failed request. Any other complaint still fails the test. */
test.afterEach(({ complaints }) => {
  complaints.push(...complaints.splice(0).filter((complaint) => !/^Failed to load (resource|module script)/.test(complaint)));
});

const FIGURE = { html: `<planscope-figure scenario="dinner"></planscope-figure>`, tag: "planscope-figure", shows: ".lane svg" };
const OWN_FIGURE = { ...FIGURE, html: `<planscope-figure src="own.htn"></planscope-figure>` };
const QUIZ = { html: `<planscope-quiz quiz="05-one-choice"></planscope-quiz>`, tag: "planscope-quiz", shows: ".quiz" };
const TUTORIAL = { html: `<planscope-tutorial lesson="05-one-choice"></planscope-tutorial>`, tag: "planscope-tutorial", shows: ".turn" };
const CHALLENGE = { html: `<planscope-challenge name="reorder"></planscope-challenge>`, tag: "planscope-challenge", shows: ".challenge" };
const PLAYGROUND = { address: "en/playground/", tag: "planscope-playground", shows: ".lane svg" };

const NEEDS = [
  [FIGURE, ["planscope-htn_bg.wasm", "planscope-htn.js", "messages/en.ftl", "styles/figure.css", "scenarios/dinner.json", "scenarios/dinner.htn"]],
  [OWN_FIGURE, ["own.htn"]],
  [QUIZ, ["quizzes/en/05-one-choice.json"]],
  [TUTORIAL, ["en/05-one-choice/index.html"]],
  [CHALLENGE, ["challenges/en/reorder.json"]],
  [PLAYGROUND, ["editor.js", "scenarios/playground.json", "scenarios/guard.htn"]],
];

for (const [{ html, address, tag, shows }, files] of NEEDS) {
  for (const file of files) {
    for (const [name, fault] of Object.entries(FAULTS)) {
      test(`Retry starts <${tag}> after ${name} for ${file}`, async ({ page, site, embed }) => {
        site.pages.set("/docs/own.htn", { body: "action Wave plan Wave" });
        const mend = await breakFile(page, file, fault);
        await (address ? page.goto(address) : embed(html));
        const element = page.locator(tag).first();
        await expect(alertIn(element)).toContainText(`${file} could not be loaded`);
        await mend();
        await button(element, "Retry").click();
        await expect(element.locator(shows).first()).toBeVisible();
        await expect(alertIn(element)).toHaveCount(0);
        await expect(button(element, "Retry")).toHaveCount(0);
      });
    }
  }
}

test("a retry that fails can be tried again, reports each failure and keeps the focus", async ({ page, embed }) => {
  const mend = await breakFile(page, "planscope-htn.js");
  await embed(`<script>window.errors = 0; addEventListener("planscope-error", () => (errors += 1))</script>${FIGURE.html}`);
  const figure = page.locator(FIGURE.tag);
  await button(figure, "Retry").press("Enter");
  await expect.poll(() => page.evaluate(() => window.errors)).toBe(2);
  await mend();
  await page.keyboard.press("Enter");
  await expect(figure.locator(".root")).toBeFocused();
  await expectToStep(await ready(figure));
});

test("elements try again by themselves when the browser comes online", async ({ page, embed }) => {
  await embed("");
  await page.context().setOffline(true);
  await page.evaluate((html) => (document.body.innerHTML = html), QUIZ.html + FIGURE.html);
  await expect(button(page, "Retry")).toHaveCount(2);
  await page.context().setOffline(false);
  await expect(page.getByText("Question 1 of")).toBeVisible();
  await expectToStep(await ready(page.locator("body > planscope-figure")));
});

test("a portal's page spoils no later figure, even if the browser may cache it", async ({ page, site, embed }) => {
  const path = new URL(`${releaseIn("embed")}/scenarios/dinner.htn`, site.url).pathname;
  site.pages.set(path, { body: PORTAL, headers: { "content-type": "text/html", "cache-control": "max-age=3600" } });
  try {
    await embed(FIGURE.html);
    await expect(button(page, "Retry")).toBeVisible();
  } finally {
    site.pages.delete(path);
  }
  await page.evaluate((html) => (document.body.innerHTML = html), FIGURE.html);
  await expectToStep(await ready(page.locator(FIGURE.tag)));
});

test("the tutorial retries the page that the reader asked for", async ({ page, embed }) => {
  await embed(TUTORIAL.html);
  const mend = await breakFile(page, "06-htn-algorithm/index.html", (route) => route.fulfill({ status: 503 }));
  await page.locator(".turn .next").click();
  await expect(button(page, "Retry")).toBeVisible();
  await mend();
  await button(page, "Retry").click();
  await expect(page.getByText("Step 6 of 18")).toBeVisible();
});

const RECOVERIES = {
  "coming online": comeOnline,
  "a figure's Retry": (page) => button(page, "Retry").first().click(),
  "a later figure that loads": (page) => page.locator(FIGURE.tag).first().evaluate((figure) => figure.replaceWith(figure.cloneNode())),
};

for (const [name, recover] of Object.entries(RECOVERIES)) {
  test(`the site's own page recovers on ${name}`, async ({ page }) => {
    const mend = await breakFile(page, "planscope-episode_bg.wasm");
    await page.goto("en/05-one-choice/");
    const figure = page.locator(FIGURE.tag).first();
    await expect(button(figure, "Retry")).toBeVisible();
    await mend();
    await recover(page);
    await expect(page.locator(".read").first()).toBeAttached();
    await ready(figure);
    await button(page, "skipped").click();
    await expect(caption(figure)).toContainText("is skipped");
  });
}

test("an author's mistake gets no Retry", async ({ page, embed }) => {
  const mistakes = [
    `<planscope-figure scenario="dinner" serch="cheapest"></planscope-figure>`,
    `<planscope-figure scenario="diner"></planscope-figure>`,
    `<planscope-figure src="absent.htn"></planscope-figure>`,
    `<planscope-quiz name="05"></planscope-quiz>`,
    `<planscope-tutorial lesson="19"></planscope-tutorial>`,
  ];
  await embed(mistakes.join(""));
  await expect(alertIn(page)).toHaveCount(mistakes.length);
  await expect(button(page, "Retry")).toHaveCount(0);
});

test("a mistake that follows a failed load takes Retry away", async ({ page, embed }) => {
  await breakFile(page, "scenarios/dinner.htn");
  await embed(FIGURE.html);
  await expect(button(page, "Retry")).toBeVisible();
  await page.locator(FIGURE.tag).evaluate((figure) => (figure.spec = "scenario=taxi&serch=cheapest"));
  await expect(alertIn(page)).toContainText("no setting “serch”");
  await expect(button(page, "Retry")).toHaveCount(0);
});

test("with no file to be had, each element still speaks its own language", async ({ page, embed }) => {
  await embed("");
  await page.context().setOffline(true);
  const html = ["es-MX", "zh", "fr"].map((language) => `<div lang="${language}">${QUIZ.html}<planscope-quiz name="05"></planscope-quiz><planscope-quiz theme="night"></planscope-quiz></div>`);
  await page.evaluate((all) => (document.body.innerHTML = all), html.join(""));
  await expect(alertIn(page)).toContainText([
    ...["No se pudo cargar", "no tiene el atributo «name»", "no puede ser «night»"],
    ...["无法加载文件", "没有“name”属性", "不能是“night”"],
    ...["could not be loaded", "has no attribute “name”", "cannot be “night”"],
  ]);
  await expect(page.getByRole("button")).toHaveText(["Reintentar", "重试", "Retry"]);
});

test("the notice of a panic is in the element's language", async ({ page, embed, complaints }) => {
  await embed(`<div lang="es">${FIGURE.html}</div>`);
  const figure = await ready(page.locator(FIGURE.tag));
  await figure.evaluate((element) => {
    document.createElementNS = () => {
      throw new Error("no more elements");
    };
    element.spec = "scenario=dinner&step=end";
  });
  await expect(alertIn(figure)).toContainText("Planscope tuvo aquí un fallo interno y se detuvo. panicked");
  complaints.length = 0;
});

test("step 8 shows the method that it asks the reader to select", async ({ page }) => {
  for (const width of [1440, 360]) {
    await page.setViewportSize({ width, height: 800 });
    await page.goto("en/08-plans-go-wrong/");
    await goDeeper(page);
    const figure = await ready(page.locator(FIGURE.tag).last());
    await figure.locator(".lane").getByRole("button", { name: /^Fight/ }).click();
    await expect(caption(figure)).toContainText("Fight applied, but was rolled back");
  }
});

const POINTERS = {
  mouse: (page, x, y) => page.mouse.click(x, y),
  finger: (page, x, y) => page.touchscreen.tap(x, y),
};

for (const [pointer, press] of Object.entries(POINTERS)) {
  test.describe(`with a ${pointer}`, () => {
    test.use({ hasTouch: pointer === "finger" });

    /**
     * Presses a control, then again a little later and a little to the right. The events carry their own
     * times, so a busy machine cannot stretch the wait.
     */
    async function pressTwice(page, control, { milliseconds = 150, pixels = 3 } = {}) {
      await control.scrollIntoViewIfNeeded();
      const box = await control.boundingBox();
      const session = await page.context().newCDPSession(page);
      const start = Date.now() / 1000;
      for (const count of [0, 1]) {
        const point = { x: box.x + box.width / 2 + count * pixels, y: box.y + box.height / 2 };
        const timestamp = start + (count * milliseconds) / 1000;
        if (pointer === "mouse") {
          for (const type of ["mousePressed", "mouseReleased"]) await session.send("Input.dispatchMouseEvent", { type, ...point, timestamp, button: "left", clickCount: count + 1 });
        } else {
          await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
          await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
        }
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      return box;
    }

    const SECOND_PRESSES = [
      ["at once is ignored", {}, false],
      ["after a pause counts", { milliseconds: 600 }, true],
      ["elsewhere counts", { pixels: 60 }, true],
    ];
    for (const [name, second, counts] of SECOND_PRESSES) {
      test(`a second press ${name}, on a link that took a button's place`, async ({ page, embed }) => {
        await embed(`<meta name="viewport" content="width=device-width">${FIGURE.html}<a href="#left" hidden style="position: fixed; inset: 0">Next step</a>`);
        const step = button(await ready(page.locator(FIGURE.tag)), "Step forward");
        await step.evaluate((element) => {
          element.toggleAttribute("data-once", true);
          element.addEventListener("click", () => (document.querySelector("a").hidden = false));
        });
        await pressTwice(page, step, second);
        await expect(page.getByRole("link")).toBeVisible();
        expect(page.url().endsWith("#left")).toBe(counts);
        await press(page, 5, 5);
        await expect(page).toHaveURL(/#left$/);
      });
    }

    test("a double press plays a column once", async ({ page, embed }) => {
      await embed(`<meta name="viewport" content="width=device-width"><planscope-figure spec="scenario=play&game=connect-four&iterations=10"></planscope-figure>`);
      const figure = await ready(page.locator(FIGURE.tag));
      await figure.evaluate((element) => {
        window.clicks = 0;
        element.addEventListener("click", () => (window.clicks += 1));
      });
      await pressTwice(page, button(figure, "Play column 4"));
      await expect(caption(figure)).toContainText("You: column 4");
      expect(await page.evaluate(() => window.clicks)).toBe(1);
    });

    test("quick steps all count, and so do keys on a button that acts once", async ({ page, embed }) => {
      await embed(`<meta name="viewport" content="width=device-width">${FIGURE.html}`);
      const figure = await ready(page.locator(FIGURE.tag));
      const [step, timeline] = [button(figure, "Step forward"), figure.getByRole("slider", { name: "Timeline" })];
      await pressTwice(page, step);
      await expect(timeline).toHaveValue("2");
      await step.evaluate((element) => element.toggleAttribute("data-once", true));
      await pressTwice(page, step);
      await expect(timeline).toHaveValue("3");
      await step.press("Enter");
      await step.press("Enter");
      await expect(timeline).toHaveValue("5");
    });
  });
}
