import { button, caption, expect, ready, steps, test } from "./fixtures.js";
import { workThrough } from "./walking.js";

test("a reader walks all 18 steps without a reload, stepping every figure and answering every question", async ({ page }) => {
  test.setTimeout(400_000);
  expect(steps).toHaveLength(18);
  await page.goto("./");
  await ready(page.locator("planscope-figure").first());
  await page.evaluate(() => (window.sameDocument = true));
  await page.getByRole("link", { name: "Start the 18 steps" }).click();
  for (const [index, step] of steps.entries()) {
    await expect(page).toHaveURL(`en/${step}/`);
    await expect(page.getByText(`Step ${index + 1} of 18`)).toBeVisible();
    await workThrough(page, step);
    await expect(page.locator(".progress i.read")).toHaveCount(index + 1);
    // The link has come under the pointer, where so quick a click would count as half of a double one.
    await page.locator(".turn .next").press("Enter");
  }
  await expect(page).toHaveURL("en/take-it-home/");
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
});

test("back and forward return to each page, where it was left", async ({ page }) => {
  await page.goto("en/05-one-choice/");
  await ready(page.locator("planscope-figure").first());
  await page.locator(".turn .next").scrollIntoViewIfNeeded();
  await expect(page.locator("planscope-quiz .ask")).toBeVisible();
  const title = await page.title();
  await page.locator(".turn .next").click();
  await expect(page.getByText("Step 6 of 18")).toBeInViewport();
  await expect(page.locator("h1")).toBeFocused();
  await page.goBack();
  await expect(page).toHaveTitle(title);
  await expect(page.locator(".turn .next")).toBeInViewport();
  await page.goForward();
  await page.locator(".progress summary").click();
  await page.locator(".progress a[data-step^='10']").click();
  await expect(page).toHaveURL("en/10-round-by-round/");
});

test("a phrase changes the figure beside it, and a term lights its marks", async ({ page }) => {
  await page.goto("en/05-one-choice/");
  const figure = await ready(page.locator("planscope-figure").first());
  await button(page, "skipped").click();
  await expect(caption(figure)).toHaveText("Use what we have is skipped, because there is no side dish.");
  await page.locator(".term[data-mark=method]").first().hover();
  await expect(figure.locator(".lane .node.method .halo").first()).toHaveCSS("fill", "rgb(255, 217, 90)");
});

test("sorting a statement says why, and a choice opens the figure that changes it", async ({ page }) => {
  await page.goto("en/17-algorithm-or-choice/");
  const section = page.locator("section:has(fieldset.asks)").filter({ has: page.locator(".reply .try") }).first();
  const figure = await ready(section.locator("planscope-figure"));
  const before = await figure.evaluate((element) => element.spec);
  await expect(page.locator(".reply:visible")).toHaveCount(0);
  for (const statement of await section.locator("fieldset.asks").all()) await statement.getByRole("radio").last().check();
  await expect(section.locator(".reply:visible")).toHaveCount(await section.locator("fieldset.asks").count());
  await section.locator(".reply:visible .try").first().click();
  await expect.poll(() => figure.evaluate((element) => element.spec)).not.toBe(before);
});

test("the chooser gives exactly one verdict for any answers, with reasons that link to their steps", async ({ page }) => {
  await page.goto("en/18-summary/");
  await expect(page.locator(".progress i.read")).toHaveCount(1);
  const questions = await page.locator("fieldset.asks").all();
  const verdicts = new Set();
  for (let answers = 0; answers < 2 ** questions.length; answers += 1) {
    for (const [index, question] of questions.entries()) await question.getByRole("radio").nth((answers >> index) & 1).check();
    await expect(page.locator(".reply:visible")).toHaveCount(questions.length + 1);
    verdicts.add(await page.locator(".reply[data-when*=' ']:visible").textContent());
  }
  expect(verdicts.size).toBeGreaterThan(3);
  await expect(page.locator(".reply:visible a").first()).toHaveAttribute("href", /\/en\/\d\d-/);
});

test("a sample's Copy button copies it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("en/03-smallest-versions/");
  await ready(page.locator("planscope-figure").first());
  await button(page, "Copy").first().click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await page.locator(".sample pre").first().textContent());
});

// Step 18 opens on two lanes, whose captions are worded differently on a phone.
for (const [width, step, task] of [[1440, "05-one-choice", "Make dinner"], [390, "05-one-choice", "Make dinner"], [390, "18-summary", "Get food"]]) {
  test(`at ${width} px ${step} reads before the wasm arrives, and nothing jumps when it does`, async ({ page }) => {
    const { promise: held, resolve: release } = withResolvers();
    await page.route("**/*.wasm", async (route) => held.then(() => route.continue()));
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`en/${step}/`);
    const figure = page.locator("planscope-figure").first();
    await expect(figure.locator(".preview .drawing:visible").first()).toContainText(task);
    const [box, texts] = [await figure.boundingBox(), await figure.locator(".preview .captions:visible p").allInnerTexts()];
    release();
    await expect(caption(figure).locator("p")).toHaveText(texts);
    expect(await figure.boundingBox()).toEqual(box);
  });
}

test("if the wasm fails to load, the prose reads, the links work and the figure says so", async ({ page, complaints }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto("en/05-one-choice/");
  await expect(page.locator("planscope-figure").first().getByRole("alert")).toContainText("could not be loaded (503)");
  await page.locator(".turn .next").click();
  await expect(page.getByText("Step 6 of 18")).toBeVisible();
  await page.close();
  complaints.length = 0;
});

function withResolvers() {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  return { promise, resolve };
}
