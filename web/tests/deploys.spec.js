/**
 * The site is deployed again while the browser still has parts of the last release in its cache.
 * No test here may use `page.route`, which switches that cache off.
 */

import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { startHost } from "./deploys/host.js";
import { NEXT_LABEL, bundle, makeNextBuild } from "./deploys/next-build.js";
import { button, expect, ready, test as base } from "./fixtures.js";
import { releaseIn } from "./release.js";

const FIRST_LABEL = "Step forward";
const UPDATED = "This site has been updated";

const test = base.extend({
  next: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const project = mkdtempSync(join(tmpdir(), "planscope-"));
      await use(makeNextBuild(project));
      rmSync(project, { recursive: true });
    },
    { scope: "worker", timeout: 120_000 },
  ],
  host: async ({ complaints }, use) => {
    const host = await startHost("dist");
    complaints.origins.push(new URL(host.url).origin);
    await use(host);
    host.close();
    // The browser logs each file that has gone. Any other complaint still fails the test.
    complaints.push(...complaints.splice(0).filter((complaint) => !/^Failed to load resource.*404/.test(complaint)));
  },
  /** For each document that the tab has loaded: the releases in `embed/` that it got files from. */
  documents: [
    async ({ page }, use) => {
      const documents = [];
      page.on("response", (response) => {
        if (response.request().isNavigationRequest()) documents.push(new Set());
        const release = response.url().match(/embed\/release-\w+/)?.[0];
        if (release && response.ok()) documents.at(-1).add(release);
      });
      await use(documents);
      expect(documents.filter((releases) => releases.size > 1), "documents that ran a mix").toEqual([]);
    },
    { auto: true },
  ],
});

// One worker runs the whole file, so that the second build is made once.
test.describe.configure({ mode: "default" });

const firstFigure = (page) => page.locator("planscope-figure").first();

/** The figure is live, and has the messages and the styles of one build. */
async function expectBuild(figure, build) {
  await expect(figure.locator(".transport").getByRole("button", { name: build === "next" ? NEXT_LABEL : FIRST_LABEL })).toBeVisible();
  await expect(figure.locator(".figure")).toHaveCSS("--build", build === "next" ? "next" : "");
}

/** Puts only these files in the browser's cache. */
async function cacheOnly(page, host, paths) {
  await page.goto(`${host.url}embed/icon.svg`);
  await page.evaluate((addresses) => Promise.all(addresses.map(async (address) => (await fetch(address)).blob())), paths.map((path) => host.url + path));
}

test("a cached page whose files are all cached too goes on running its own release", async ({ page, host, next, documents }) => {
  await page.goto(`${host.url}en/embed/?scenario=dinner`);
  await expectBuild(firstFigure(page), "first");
  await page.goto("about:blank");
  host.deploy(next);
  await page.goto(`${host.url}en/embed/?scenario=dinner`);
  await expectBuild(firstFigure(page), "first");
  expect(documents).toHaveLength(2);
});

const OLD = releaseIn("embed");
const STYLES = ["tokens", "marks", "page"].map((name) => `${OLD}/styles/${name}.css`);

for (const [what, path, files] of [
  ["a lesson alone", "en/05-one-choice/", []],
  ["a lesson with its styles", "en/05-one-choice/", STYLES],
  ["a lesson with its styles and loader", "en/05-one-choice/", [...STYLES, `${OLD}/planscope.js`, "embed/start.js"]],
  ["a lesson with one program's script", "en/05-one-choice/", [...STYLES, `${OLD}/planscope.js`, `${OLD}/planscope-episode.js`, `${OLD}/messages/en.ftl`]],
  ["the page for an iframe", "en/embed/?scenario=dinner", []],
]) {
  test(`when the cache has ${what}, the page reloads once into the new release`, async ({ page, host, next, documents }) => {
    await cacheOnly(page, host, [path, ...files]);
    host.deploy(next);
    await page.goto(host.url + path, { waitUntil: "commit" });
    await expectBuild(firstFigure(page), "next");
    expect(documents).toHaveLength(3);
  });
}

test("the cached page for printing gets its styles back", async ({ page, host, next }) => {
  await cacheOnly(page, host, ["en/print/"]);
  host.deploy(next);
  await page.goto(`${host.url}en/print/`, { waitUntil: "commit" });
  await expect(page.locator(".page")).toHaveCSS("--build", "next");
});

test("if the old page comes even after a reload, it says so and does not reload again", async ({ page, host, next, documents }) => {
  const letGo = host.hold("en/05-one-choice/");
  host.deploy(next);
  await page.goto(`${host.url}en/05-one-choice/`, { waitUntil: "commit" });
  await expect(firstFigure(page).getByRole("alert")).toContainText(UPDATED);
  expect(documents).toHaveLength(2);
  letGo();
  await page.reload();
  await expectBuild(firstFigure(page), "next");
});

test("a reader who turns the page after a deploy gets the whole of the new release", async ({ page, host, next }) => {
  await page.goto(`${host.url}en/05-one-choice/`);
  await expect(page.locator(".progress i.read")).toHaveCount(1);
  await page.waitForLoadState("networkidle");
  host.deploy(next);
  await page.locator(".turn .next").dispatchEvent("click");
  await expect(page.getByText("Step 6 of 18")).toBeVisible();
  await expect(page.locator(".page")).toHaveCSS("--build", "next");
  await expectBuild(await ready(firstFigure(page)), "next");
});

test("a new page turns to one that was cached from the last release, and gets the new one with no reload", async ({ page, host, next, documents }) => {
  await cacheOnly(page, host, ["en/06-htn-algorithm/index.html"]);
  host.deploy(next);
  await page.goto(`${host.url}en/05-one-choice/`);
  await expect(page.locator(".progress i.read")).toHaveCount(1);
  const answers = [];
  page.on("response", (response) => response.url().endsWith("index.html") && answers.push(response.text()));
  await page.locator(".turn .next").dispatchEvent("click");
  await expect(page.getByText("Step 6 of 18")).toBeVisible();
  expect((await Promise.all(answers)).map((html) => html.includes(releaseIn("embed", next)))).toEqual([false, true]);
  expect(documents).toHaveLength(2);
});

test("another site's page is never reloaded for it, but offers a reload that works", async ({ page, host, next, embed, documents }) => {
  await embed("", { from: host.url });
  host.deploy(next);
  await embed(`<planscope-figure scenario="dinner"></planscope-figure><div lang="es"><planscope-quiz></planscope-quiz></div>`, { from: host.url });
  await expect(firstFigure(page).getByRole("alert")).toContainText(UPDATED);
  await expect(button(page, "Recargar la página")).toBeVisible();
  expect(documents).toHaveLength(2);
  await button(page, "Reload the page").click();
  await expectBuild(firstFigure(page), "next");
});

test("a tutorial in another site refuses a page of the new release", async ({ page, host, next, embed }) => {
  await embed(`<planscope-tutorial lesson="05-one-choice"></planscope-tutorial>`, { from: host.url });
  await ready(firstFigure(page));
  await page.waitForLoadState("networkidle");
  host.deploy(next);
  await page.locator(".turn .next").dispatchEvent("click");
  await button(page, "Reload the page").click();
  await expect(page.locator(".page")).toHaveCSS("--build", "next");
});

test("an author's missing file is not taken for a deploy", async ({ page, host, embed }) => {
  await embed(`<planscope-figure scenario="diner"></planscope-figure>`, { from: host.url });
  await expect(firstFigure(page).getByRole("alert")).toContainText("diner.json could not be loaded (404)");
});

test("a scenario and a quiz that a site has added to its copy of embed/ open by their names", async ({ page, host, embed }, testInfo) => {
  const site = testInfo.outputPath("site");
  cpSync("dist/embed", join(site, "embed"), { recursive: true });
  writeFileSync(join(site, "embed/scenarios/mine.json"), JSON.stringify({ runs: [{ kind: "htn", domain: "mine.htn" }] }));
  writeFileSync(join(site, "embed/scenarios/mine.htn"), "action Juggle plan Juggle");
  cpSync("dist/embed/quizzes/en/05-one-choice.json", join(site, "embed/quizzes/en/mine.json"));
  host.deploy(site);
  await embed(`<planscope-figure scenario="mine" step="end"></planscope-figure><planscope-quiz quiz="mine"></planscope-quiz>`, { from: host.url });
  await expect(firstFigure(page).locator(".captions")).toContainText(/juggle/i);
  await expect(page.locator("planscope-quiz")).toContainText("Question 1");
});

const CORE = releaseIn("core");
const CORE_SCRIPTS = readdirSync(`dist/${CORE}`).filter((file) => file.endsWith(".js")).map((file) => `${CORE}/${file}`);

for (const [what, files, build] of [
  ["its entry point", [], "next"],
  ["its scripts but not its wasm", CORE_SCRIPTS, "next"],
  ["all of it", [...CORE_SCRIPTS, `${CORE}/planscope_wasm_bg.wasm`], undefined],
]) {
  test(`core works when the cache has ${what}`, async ({ page, host, next }) => {
    await cacheOnly(page, host, ["core/index.js", ...files]);
    host.deploy(next);
    const loaded = [];
    page.on("response", (response) => response.ok() && loaded.push(response.url()));
    const actions = await page.evaluate(async (address) => (await import(address)).plan("action Wave plan Wave").actions, `${host.url}core/index.js`);
    expect(actions).toEqual(["Wave"]);
    expect(loaded.filter((address) => address.endsWith(".wasm"))).toEqual([`${host.url}${build ? releaseIn("core", next) : CORE}/planscope_wasm_bg.wasm`]);
  });
}

test("the village uses the core of its own build, whatever is cached at core's address", async ({ page, host, next }) => {
  await cacheOnly(page, host, ["core/index.js", ...CORE_SCRIPTS, `${CORE}/planscope_wasm_bg.wasm`]);
  host.deploy(next);
  const folders = new Set();
  page.on("request", (request) => folders.add(request.url().match(/core\/[^/]+/)?.[0]));
  await page.goto(`${host.url}en/for-your-game/`);
  await expect(button(page, "Pick a villager")).toBeVisible();
  expect([...folders].filter(Boolean)).toEqual([releaseIn("core", next)]);
});

test("a release's name changes with its contents, and only then", ({ next }) => {
  const namesIn = (site) => ["embed", "core"].flatMap((folder) => readdirSync(join(site, folder)).filter((name) => name.startsWith("release-")));
  const names = namesIn(next);
  expect(new Set([...names, ...namesIn("dist")]).size).toBe(4);
  bundle(dirname(next));
  expect(namesIn(next)).toEqual(names);
});
