/** Each site in `hosts/` knows nothing of Planscope's files until its recipe in the docs is applied to it. */

import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { button, caption, expect, expectToStep, ready, test } from "./fixtures.js";
import { PYTHON, needs } from "./optional.js";
import { insert, recipe } from "./recipes.js";
import { forShell, runProgram } from "./running.js";
import { serve } from "./server.js";

const NPM_INSTALL = ["npm", "install", "--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline"];
const [LIGHT, DARK] = ["rgb(255, 255, 255)", "rgb(28, 32, 39)"];

const heading = (page, name) => page.getByRole("heading", { level: 1, name });
const welcome = (page) => heading(page, "Welcome");
const click = (page, selector) => page.locator(selector).filter({ visible: true }).first().click();

/**
 * By the recipe's heading. `keys` are the host's shortcuts, each with what appears when the host takes it.
 * A host that `routes` changes pages without loading a new document.
 */
const HOSTS = {
  mdBook: {
    fixture: "mdbook",
    tool: "mdBook",
    always: true,
    build: [["mdbook", "build"]],
    output: "book",
    path: "guide/figures.html",
    sidebar: "#mdbook-sidebar",
    async switchTheme(page, dark) {
      // The menu bar slides away as the page scrolls.
      await page.evaluate(() => scrollTo(0, 0));
      await click(page, "#mdbook-theme-toggle");
      await page.getByRole("menuitem", { name: dark ? "Navy" : "Light" }).click();
      await page.keyboard.press("Escape");
    },
    keys: { ArrowLeft: welcome, s: (page) => page.locator("#mdbook-searchbar") },
  },
  "MkDocs Material": {
    fixture: "mkdocs",
    tool: "Python",
    always: true,
    build: [[PYTHON, "-m", "mkdocs", "build", "--strict"]],
    output: "site",
    path: "guide/figures/",
    sidebar: ".md-sidebar--primary",
    routes: true,
    switchTheme: (page) => click(page, "[data-md-component=palette] label"),
    keys: { p: welcome, s: (page) => page.locator(".md-search__input:focus") },
  },
  Docusaurus: {
    fixture: "docusaurus",
    build: [NPM_INSTALL, ["npm", "exec", "--no", "docusaurus", "build"]],
    output: "build",
    path: "docs/guide/figures/",
    sidebar: ".theme-doc-sidebar-menu",
    routes: true,
    switchTheme: (page) => page.getByRole("button", { name: "Switch between dark and light mode" }).click(),
    keys: {},
  },
  "Sphinx (Furo)": {
    fixture: "sphinx",
    tool: "Python",
    build: [[PYTHON, "-m", "sphinx", "--fail-on-warning", ".", "_build"]],
    output: "_build",
    path: "guide/figures.html",
    sidebar: ".sidebar-drawer",
    homeLink: "Manual",
    async switchTheme(page, dark) {
      // The button goes round auto, dark and light.
      if ((await page.locator("body").getAttribute("data-theme")) === "light" && dark) await click(page, ".theme-toggle");
      await click(page, ".theme-toggle");
    },
    keys: { ArrowLeft: welcome, "/": (page) => page.locator(".sidebar-search:focus") },
  },
  VitePress: {
    fixture: "vitepress",
    build: [NPM_INSTALL, ["npm", "exec", "--no", "vitepress", "build"]],
    output: ".vitepress/dist",
    path: "guide/figures.html",
    sidebar: ".VPSidebar",
    routes: true,
    switchTheme: (page) => click(page, ".VPSwitchAppearance"),
    keys: { "/": (page) => page.locator("#localsearch-input") },
  },
};

async function build(name, cwd, url) {
  const env = { ...process.env, EMBED: forShell(resolve("dist/embed")), SITE_URL: url };
  const run = (program, ...args) => runProgram(program, args, { cwd, env });
  for (const folder of ["author", HOSTS[name].fixture]) cpSync(`web/tests/hosts/${folder}`, cwd, { recursive: true });
  for (const { file, code } of recipe(name)) {
    if (file) insert(join(cwd, file), code);
    else run(needs("shell"), "-euc", code);
  }
  for (const command of HOSTS[name].build) await test.step(command.join(" "), () => run(...command));
}

const testHost = test.extend({
  /** Builds a host's site in a temporary folder and serves it under a sub-path. Gives its address. */
  publish: async ({ page, complaints }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "planscope-"));
    let site;
    await use(async (name) => {
      site = await serve(join(folder, HOSTS[name].output), "/manual/");
      complaints.origins.push(site.origin);
      await build(name, folder, site.url);
      return site.url;
    });
    await page.goto("about:blank");
    site?.close();
    rmSync(folder, { recursive: true });
  },
});

for (const [name, host] of Object.entries(HOSTS)) {
  testHost(`the recipe for ${name} gives working figures and a quiz`, async ({ page, publish }) => {
    test.skip(!host.always && !process.env.PLANSCOPE_ALL, "slow to build: run cargo xtask test --all");
    if (host.tool) needs(host.tool);
    if (host.build.includes(NPM_INSTALL)) test.setTimeout(900_000);
    const address = (await publish(name)) + host.path;
    const figures = [0, 1, 2].map((index) => page.locator("planscope-figure").nth(index));
    const quiz = page.locator("planscope-quiz");
    const timeline = (figure) => figure.getByRole("slider", { name: "Timeline" });

    const expectFiguresToWork = async () => {
      await expect(page.locator("planscope-figure")).toHaveCount(3);
      for (const figure of figures) await expectToStep(await ready(figure));
      await button(figures[2], "Step forward").press("End");
      await expect(caption(figures[2])).toContainText(/The plan is Yawn.*Sleep/);
      await quiz.scrollIntoViewIfNeeded();
    };
    const expectTheme = async (dark) => {
      for (const figure of figures) await expect(figure.locator(".figure")).toHaveCSS("background-color", dark ? DARK : LIGHT);
      await expect(quiz.locator(".root")).toHaveCSS("color-scheme", dark ? "dark" : "light");
    };
    const follow = async (link, title) => {
      await page.locator(host.sidebar).getByRole("link", { name: link }).filter({ visible: true }).first().click();
      await expect(heading(page, title)).toBeVisible();
    };

    await test.step("the figures step, and the quiz takes an answer", async () => {
      await page.goto(address);
      await expectFiguresToWork();
      const gap = await page.locator("planscope-figure, planscope-quiz").evaluateAll((elements) => {
        const [above, below] = elements.slice(-2).map((element) => element.getBoundingClientRect());
        return below.top - above.bottom;
      });
      expect(gap, "the gap between neighbours").toBeGreaterThan(8);
      await button(quiz, "Rest").click();
      await expect(quiz.getByText("Only that method's condition holds.")).toBeVisible();
    });

    await test.step("they follow the host's theme switch", async () => {
      await expectTheme(false);
      for (const dark of [true, false]) {
        await host.switchTheme(page, dark);
        await expectTheme(dark);
      }
    });

    await test.step("they survive leaving and coming back", async () => {
      await page.evaluate(() => (window.sameDocument = true));
      await follow(host.homeLink ?? "Welcome", "Welcome");
      await expect(page.locator("planscope-figure")).toHaveCount(0);
      await follow("Figures", "Figures");
      expect(await page.evaluate(() => window.sameDocument)).toBe(host.routes);
      await expectFiguresToWork();
      await expect(quiz.getByText("You got 1 of 1 right.")).toBeVisible();
      await host.switchTheme(page, true);
      await expectTheme(true);
    });

    await test.step("they keep their keys", async () => {
      await page.evaluate(() => {
        window.heard = [];
        document.addEventListener("keydown", ({ key }) => window.heard.push(key));
      });
      for (const figure of figures) {
        const forward = button(figure, "Step forward");
        await figure.locator(".figure").press("Home");
        await expect(timeline(figure)).toHaveValue("0");
        for (const key of Object.keys(host.keys)) await forward.press(key);
        for (const [key, cursor] of [["ArrowRight", "1"], ["ArrowLeft", "0"]]) {
          await page.keyboard.press(key);
          await expect(timeline(figure)).toHaveValue(cursor);
        }
        for (const effect of Object.values(host.keys)) await expect(effect(page)).toBeHidden();
      }
      expect([page.url(), await page.evaluate(() => window.heard)]).toEqual([address, []]);
    });

    for (const [key, effect] of Object.entries(host.keys)) {
      await test.step(`outside a figure, the host takes ${key}`, async () => {
        await page.goto(address);
        await ready(figures[0]);
        await expect(effect(page)).toBeHidden();
        await page.keyboard.press(key);
        await expect(effect(page)).toBeVisible();
        await page.waitForLoadState();
      });
    }
  });
}
