/** An author's own scenarios, quizzes and challenges, by address and inline. */

import { readFileSync, readdirSync } from "node:fs";
import Ajv from "ajv";
import { button, caption, expect, ready, test } from "./fixtures.js";

const EXAMPLE = "examples/shopkeeper";
const example = (file) => readFileSync(`${EXAMPLE}/${file}`, "utf8");

/** The example's files, in a folder that is not the page's. */
test.beforeEach(({ site }) => {
  for (const file of readdirSync(EXAMPLE)) site.pages.set(`/docs/ai/${file}`, { body: example(file) });
});

test("a scenario fetches its own files, and only the program that it needs", async ({ page, embed }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().split("/").at(-1)));
  await embed(`<planscope-figure scenario="ai/shop.json" state="loaves = 0" step="end"></planscope-figure>`);
  await expect(caption(await ready(page.locator("planscope-figure")))).toContainText("The plan is Knead dough");
  expect(fetched.filter((name) => /wasm|prose|^(shop|scene|phrases)/.test(name)).sort()).toEqual(["phrases.json", "planscope-episode_bg.wasm", "scene.json", "shop.htn", "shop.json", "shop.svg"]);
});

test("a page needs no other file, and follows an edit to its inline scenario", async ({ page, embed }) => {
  const files = readdirSync(EXAMPLE).filter((file) => !file.endsWith(".html")).map((file) => `<script type="text/plain" data-file="${file}">${example(file)}</script>`);
  const inside = (file) => `<script type="application/json">${example(file)}</script>`;
  await embed(`${files.join("")}<planscope-figure step="end">${inside("shop.json")}</planscope-figure><planscope-challenge>${inside("challenge.json")}</planscope-challenge>`);
  const figure = await ready(page.locator("planscope-figure"));
  await expect(caption(figure)).toContainText("The plan is Take a loaf");
  await figure.locator("script").evaluate((script) => (script.textContent = '{"runs": [{"kind": "htn", "domain": "shop.htn"}], "settings": {"state.loaves": 0}}'));
  await expect(caption(figure)).toContainText("The plan is Knead, Bake");
  await button(page.locator("planscope-challenge"), "Check").click();
  await expect(page.getByText("Checks passed: 1 of 4")).toBeVisible();
});

test("a scenario keeps its phrases and its scene for a domain that the figure gives it", async ({ page, embed }) => {
  await embed(`<planscope-figure scenario="ai/shop.json" src="ai/apprentice.htn" step="end"></planscope-figure>`);
  await expect(caption(page)).toContainText("The plan is Apologise");
  await expect(page.locator(".drawing").getByText("Turn the customer away").first()).toBeVisible();
  await expect(page.locator(".drawing").getByText("Oven", { exact: true })).toBeVisible();
});

test("a quiz and a challenge name files beside themselves, not beside the page", async ({ page, embed }) => {
  await embed(`<planscope-quiz src="ai/quiz.json"></planscope-quiz><planscope-challenge src="ai/challenge.json"></planscope-challenge><planscope-challenge name="reorder"></planscope-challenge>`);
  await button(page, "She sells a loaf from the shelf").click();
  await button(page, "See the run").click();
  await expect(caption(page.locator("planscope-figure"))).toContainText("The plan is Take a loaf");
  for (const [index, text] of [/turn_away/, /task Guard/].entries()) {
    await page.locator("planscope-challenge").nth(index).scrollIntoViewIfNeeded();
    await expect(page.locator("planscope-challenge").nth(index).getByRole("textbox")).toHaveValue(text);
  }
});

for (const [what, file, old, changed, message] of [
  ["a comma too many", "shop.json", '"view.branches"}', '"view.branches"},', /shop.json cannot be read: trailing comma at line 12/],
  ["an unknown kind", "shop.json", "rehearsal", "rehersal", /shop.json, line 6, column 15: kind cannot be “rehersal”. It can be: .*rehearsal/],
  ["an unknown control", "shop.json", '"key": "state.loaves"', '"key": "state.bread"', /shop.json, line 10, column 14: There is no setting “state.bread”/],
  ["a mistyped domain", "shop.htn", "{ TakeLoaf }", "{ TakeLof }", /shop.htn, line 18, column 39: .*did you mean “TakeLoaf”/],
  ["an unknown pose", "scene.json", '"pose": "knead"', '"pose": "knit"', /scene.json, line \d+, column \d+: pose cannot be “knit”/],
  ["a missing file", "shop.json", '"phrases.json"', '"words.json"', /ai\/words.json could not be loaded \(404\)/],
]) {
  test(`${what} is explained in the figure's place`, async ({ page, embed, site, complaints }) => {
    site.pages.set(`/docs/ai/${file}`, { body: example(file).replace(old, changed) });
    await embed(`<planscope-figure scenario="ai/shop.json"></planscope-figure>`);
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(button(page, "Retry")).toBeHidden();
    expect(complaints.splice(0).filter((text) => !text.includes("404"))).toEqual([]);
  });
}

for (const [html, message] of [
  [`<planscope-figure src="ai/shop.json"></planscope-figure>`, "name it in the scenario attribute"],
  [`<planscope-challenge></planscope-challenge>`, "needs a src attribute"],
  [`<planscope-challenge src="ai/shop.json"></planscope-challenge>`, "shop.json cannot be read: unknown field `title`"],
  [`<planscope-challenge><script type="application/json">{"id": "a", "brief": "", "domain": ["plan A"], "solution": [], "worlds": [{"label": "", "claim": ""}]}</script></planscope-challenge>`, "(domain), line 1, column 6"],
]) {
  test(`a slip in the markup is explained: ${message}`, async ({ page, embed }) => {
    await embed(html);
    await expect(page.getByRole("alert")).toContainText(message);
  });
}

test("a file that did not arrive can be tried again", async ({ page, embed, complaints }) => {
  await page.route("**/shop.htn", (route) => route.abort());
  await embed(`<planscope-figure scenario="ai/shop.json"></planscope-figure>`);
  await expect(button(page, "Retry")).toBeVisible();
  await page.unroute("**/shop.htn");
  await button(page, "Retry").click();
  await ready(page.locator("planscope-figure"));
  complaints.splice(0);
});

for (const link of ["en/embed/?", "en/05-one-choice/#figure=1&"]) {
  test(`a link to ${link} cannot name a file`, async ({ page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
    await page.goto(`${link}scenario=/docs/ai/shop.json`);
    await expect(page.getByText("is not a scenario name")).toBeVisible();
    expect(fetched.filter((path) => path.startsWith("/docs/"))).toEqual([]);
  });
}

const jsonIn = (folder) => readdirSync(folder).filter((file) => file.endsWith(".json")).map((file) => `${folder}/${file}`);

for (const [name, files, spoilt] of [
  ["scenario", [...jsonIn("web/scenarios"), `${EXAMPLE}/shop.json`, "crates/checks/tests/stored/scenario-1.json"], [{ runs: [] }, { runs: [{ domain: "a.htn" }] }, { settings: { a: [] } }, { transport: "some" }]],
  ["quiz", [...jsonIn("web/quizzes/en"), `${EXAMPLE}/quiz.json`, "crates/figures/tests/stored/quiz-1.json"], [{ version: 3 }, { questions: [] }, { questions: [{ id: "a" }] }]],
  ["challenge", [...jsonIn("web/challenges/en"), `${EXAMPLE}/challenge.json`, "crates/checks/tests/stored/challenge-1.json"], [{ id: undefined }, { worlds: [] }, { domain: 3 }]],
]) {
  test(`the schema of a ${name} accepts every real one, and refuses what the reader refuses`, () => {
    const read = (file) => JSON.parse(readFileSync(file, "utf8"));
    const isValid = new Ajv({ strict: false, validateFormats: false }).compile(read(`dist/schemas/${name}.json`));
    expect(files.length).toBeGreaterThan(8);
    expect(files.filter((file) => !isValid(read(file)))).toEqual([]);
    expect([...spoilt, { colour: "red" }].filter((change) => isValid({ ...read(files[0]), ...change }))).toEqual([]);
  });
}
