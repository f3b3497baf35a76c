/** Browsers that are too old, or only just new enough. Chromium stands in for them, with features taken away. */

import { readFileSync, readdirSync } from "node:fs";
import { Linter } from "eslint";
import { data, isSupported } from "../lint/support.js";
import { button, expect, ready, test } from "./fixtures.js";
import { releaseIn } from "./release.js";

const makeOld = () => delete Document.prototype.adoptedStyleSheets;

const LACKS = {
  "an old browser": {
    apply: (page) => page.addInitScript(makeOld),
    says: { en: "need Safari 16.4, Chrome 111, Firefox 111", es: "demasiado antiguo", zh: "版本太旧" },
  },
  "a browser with no modules": {
    async apply(page) {
      await page.addInitScript(makeOld);
      await page.route(/release-\w+\/\w+\.js$/, (route) => route.fulfill({ body: "", contentType: "text/javascript" }));
    },
    says: { en: "too old", es: "demasiado antiguo", zh: "版本太旧" },
  },
  "a browser with no wasm": {
    apply: (page) => page.addInitScript(() => delete window.WebAssembly),
    says: { en: "WebAssembly is switched off", es: "WebAssembly está desactivado", zh: "关闭了 WebAssembly" },
  },
};

for (const [name, { apply, says }] of Object.entries(LACKS)) {
  test(`${name} keeps the prose and the first frames, and is told why in each language`, async ({ page }) => {
    await apply(page);
    for (const [language, reason] of Object.entries(says)) {
      await page.goto(`${language}/05-one-choice/`);
      const figure = page.locator("planscope-figure").first();
      await expect(figure.getByRole("note")).toContainText([reason]);
      await expect(figure.getByRole("note")).toHaveCount(1);
      await expect(figure.locator(".preview .wide text").first()).toBeVisible();
      await expect(figure.getByRole("button")).toHaveCount(0);
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    }
    for (const path of ["en/playground/", "en/embed/?scenario=dinner"]) {
      await page.goto(path);
      await expect(page.getByRole("note")).toContainText(says.en);
    }
  });
}

test("the loader tells an old browser without start.js, also in an element that comes later", async ({ page, embed }) => {
  await page.addInitScript(makeOld);
  await embed(`<planscope-figure scenario="dinner"></planscope-figure>`);
  await page.evaluate(() => document.body.append(document.createElement("planscope-quiz")));
  await expect(page.getByRole("note")).toContainText(["too old", "too old"]);
});

test("start.js has no syntax from after 2015", () => {
  const problemsOf = (file) => new Linter().verify(readFileSync(`dist/embed/${file}`, "utf8"), { languageOptions: { ecmaVersion: 2015, sourceType: "script" } });
  expect(problemsOf("start.js")).toEqual([]);
  expect(problemsOf("planscope.js")).not.toEqual([]);
});

/** By the compiler's name for each feature of wasm that may be used: its entry in MDN's data. */
const WASM_FEATURES = {
  "bulk-memory": data.webassembly["bulk-memory-operations"],
  "bulk-memory-opt": data.webassembly["bulk-memory-operations"],
  "call-indirect-overlong": data.webassembly["reference-types"],
  multivalue: data.webassembly["multi-value"],
  "mutable-globals": data.webassembly.definitions.global.mut,
  "nontrapping-fptoint": data.webassembly["non-trapping-float-to-int-conversions"],
  "reference-types": data.webassembly["reference-types"],
  "sign-ext": data.webassembly["sign-extension-operations"],
};

test("no program is compiled for a feature of wasm that a supported browser lacks", () => {
  const folders = ["embed", "core"].map((folder) => `dist/${releaseIn(folder)}`);
  for (const file of folders.flatMap((folder) => readdirSync(folder).filter((name) => name.endsWith(".wasm")).map((name) => `${folder}/${name}`))) {
    const [section] = WebAssembly.Module.customSections(new WebAssembly.Module(readFileSync(file)), "target_features");
    // Each is a plus sign, a byte for its length, and its name.
    const features = Buffer.from(section).toString("latin1").match(/(?<=\+[^])[\w-]+/g);
    expect(features, file).toContain("sign-ext");
    expect(features.filter((feature) => !isSupported(WASM_FEATURES[feature])), file).toEqual([]);
  }
});

const SCENE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 480 160" data-dark="#010101 #020202">
  <rect width="480" height="160" fill="light-dark(rgb(3, 3, 3), #040404)" stroke="#010101"/></svg>`;

for (const [theme, fill, stroke] of [["light", "rgb(3, 3, 3)", "rgb(1, 1, 1)"], ["dark", "rgb(4, 4, 4)", "rgb(2, 2, 2)"]]) {
  test(`an author's scene has its ${theme} colours, and the browser is not asked for light-dark()`, async ({ page, embed }) => {
    const scenario = { title: "Own", runs: [{ kind: "episode", domain: "own.htn", scene: "scene.json" }] };
    const files = { "own.json": JSON.stringify(scenario), "own.htn": "action Wave plan Wave", "scene.json": '{ "picture": "own.svg", "things": [] }', "own.svg": SCENE };
    const scripts = Object.entries(files).map(([name, text]) => `<script type="text/plain" data-file="${name}">${text}</script>`);
    await embed(`${scripts.join("")}<planscope-figure scenario="own.json" theme="${theme}"></planscope-figure>`);
    const figure = await ready(page.locator("planscope-figure"));
    const shape = figure.locator('.scene rect[width="480"]').first();
    await expect(shape).toHaveCSS("fill", fill);
    await expect(shape).toHaveCSS("stroke", stroke);
    expect(await figure.locator(".root").innerHTML()).not.toContain("light-dark");
  });
}

test("where the browser lacks light-dark(), the loader chooses between an author's two colours", async ({ page, embed }) => {
  await page.addInitScript(() => {
    const supports = CSS.supports;
    CSS.supports = (...question) => !String(question).includes("light-dark") && supports(...question);
  });
  await embed(`<planscope-figure scenario="dinner" style="--planscope-background: light-dark(rgb(1, 2, 3), #040506)"></planscope-figure>`);
  const figure = await ready(page.locator("planscope-figure"));
  await expect(figure.locator(".root")).toHaveCSS("--planscope-background", "rgb(1, 2, 3)");
  await figure.evaluate((element) => element.setAttribute("theme", "dark"));
  await expect(figure.locator(".root")).toHaveCSS("--planscope-background", "#040506");
  await expect(figure.locator(".figure")).toHaveCSS("background-color", "rgb(4, 5, 6)");
});

test("as on an iPhone, Present is not offered without a full screen, and the file picker refuses no ending", async ({ page }) => {
  await page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
  await page.goto("en/playground/");
  await (await ready(page.locator(".figure"))).locator(".menu summary").click();
  await expect(button(page, "Share")).toBeVisible();
  await expect(button(page, "Present")).toHaveCount(0);
  await expect(page.getByLabel("Open…")).toHaveJSProperty("accept", "");
});
