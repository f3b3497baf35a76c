/** A real JupyterLab, which knows nothing of Planscope's files until the recipe in the docs is applied to its folder. */

import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { button, caption, expect, expectToStep, ready, test } from "./fixtures.js";
import { PYTHON, needs } from "./optional.js";
import { insert, recipe } from "./recipes.js";
import { forShell } from "./running.js";

const EMBED = forShell(resolve("dist/embed"));
const [LIGHT, DARK] = ["rgb(255, 255, 255)", "rgb(28, 32, 39)"];

/** Port 0 asks for a free one. The last four turn off the news, update checks, the list of extensions and language servers. */
const OPTIONS = [
  "--no-browser",
  "--allow-root",
  "--ServerApp.ip=127.0.0.1",
  "--ServerApp.port=0",
  "--ServerApp.base_url=/manual/",
  "--LabApp.news_url=None",
  "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  "--LabApp.extension_manager=readonly",
  "--LanguageServerManager.autodetect=False",
];

/** A notebook with one cell that has not been run. */
const notebook = (source) => ({
  nbformat: 4,
  nbformat_minor: 5,
  metadata: { kernelspec: { name: "python3", display_name: "Python 3", language: "python" } },
  cells: [{ id: "recipe", cell_type: "code", metadata: {}, source, execution_count: null, outputs: [] }],
});

/** Applies the recipe in a new folder, and gives the path of its notebook there. */
function prepare(cwd) {
  needs("Python");
  cpSync("web/tests/hosts/author", cwd, { recursive: true });
  mkdirSync(join(cwd, "guide"));
  const blocks = recipe("Jupyter");
  for (const { file, code } of blocks) {
    if (file) writeFileSync(join(cwd, file), JSON.stringify(notebook(code)));
    else execFileSync(needs("shell"), ["-euc", code], { cwd, env: { ...process.env, EMBED } });
  }
  return blocks.find(({ file }) => file).file;
}

const testLab = test.extend({
  /** Starts JupyterLab, with all of its files in a temporary folder. Gives the address of the recipe's notebook. */
  address: async ({ page, complaints }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "planscope-"));
    const [cwd, runtime, token] = [join(folder, "notebooks"), join(folder, "runtime"), randomUUID()];
    const path = prepare(cwd);
    const settings = join(folder, "config/lab/user-settings/@jupyterlab");
    insert(join(settings, "apputils-extension/notification.jupyterlab-settings"), JSON.stringify({ fetchNews: "false", checkForUpdates: false }));
    insert(join(settings, "extensionmanager-extension/plugin.jupyterlab-settings"), JSON.stringify({ enabled: false }));
    const env = {
      ...process.env,
      JUPYTER_CONFIG_DIR: join(folder, "config"),
      JUPYTER_DATA_DIR: join(folder, "data"),
      JUPYTER_RUNTIME_DIR: runtime,
      JUPYTER_TOKEN: token,
      IPYTHONDIR: join(folder, "ipython"),
    };
    const server = spawn(PYTHON, ["-m", "jupyterlab", ...OPTIONS], { cwd, env, stdio: ["ignore", "ignore", "pipe"] });
    const stopped = once(server, "exit");
    let log = "";
    server.stderr.on("data", (text) => (log += text));
    try {
      await expect.poll(() => log, { timeout: 60_000 }).toContain("is running at");
      const { url } = JSON.parse(readFileSync(join(runtime, `jpserver-${server.pid}.json`), "utf8"));
      complaints.origins.push(new URL(url).origin);
      await use(`${url}lab/tree/${path}?token=${token}`);
      await page.goto("about:blank");
    } finally {
      // The server stops its kernels before it exits.
      server.kill();
      await stopped;
      rmSync(folder, { recursive: true });
    }
  },
});

test.skip(!process.env.PLANSCOPE_ALL, "slow to install: run cargo xtask test --all");

testLab("the recipe for Jupyter gives a working figure and a quiz", async ({ page, address }) => {
  const [figure, quiz, cells] = ["planscope-figure", "planscope-quiz", ".jp-Notebook .jp-Cell"].map((selector) => page.locator(selector));
  const timeline = figure.getByRole("slider", { name: "Timeline" });
  const editor = cells.first().getByRole("textbox").first();

  const runCell = async (count) => {
    await expect(page.getByText("| Idle")).toBeVisible({ timeout: 60_000 });
    await editor.press("ControlOrMeta+Enter");
    await expect(cells.first().locator(".jp-OutputPrompt")).toHaveText(`[${count}]:`);
    await ready(figure);
  };
  const choose = async (...names) => {
    for (const name of names) await page.locator(".lm-MenuBar, .lm-Menu").getByText(name, { exact: true }).click();
  };
  const expectTheme = async (dark) => {
    await expect(figure.locator(".figure")).toHaveCSS("background-color", dark ? DARK : LIGHT);
    await expect(quiz.locator(".root")).toHaveCSS("color-scheme", dark ? "dark" : "light");
  };

  await test.step("the figure steps, and the quiz takes an answer", async () => {
    await page.goto(address);
    await runCell(1);
    await expectToStep(figure);
    await button(figure, "Step forward").press("End");
    await expect(caption(figure)).toContainText(/The plan is Yawn.*Sleep/);
    await quiz.scrollIntoViewIfNeeded();
    await button(quiz, "Rest").click();
    await expect(quiz.getByText("Only that method's condition holds.")).toBeVisible();
  });

  await test.step("running the cell again starts the figure again, and keeps the answer", async () => {
    await runCell(2);
    await expect(timeline).toHaveValue("0");
    await expectToStep(figure);
    await quiz.scrollIntoViewIfNeeded();
    await expect(quiz.getByText("You got 1 of 1 right.")).toBeVisible();
  });

  await test.step("the figure keeps its keys", async () => {
    await button(figure, "Step forward").focus();
    // In Jupyter, B adds a cell below, and Enter edits this one.
    for (const [key, cursor] of [["ArrowRight", "1"], ["b", "1"], ["Enter", "2"], ["ArrowLeft", "1"]]) {
      await page.keyboard.press(key);
      await expect(timeline).toHaveValue(cursor);
    }
    await expect(figure).toBeFocused();
    await expect(cells).toHaveCount(1);
  });

  await test.step("outside the figure, Jupyter takes B", async () => {
    await editor.press("Escape");
    await expect(cells).toBeFocused();
    await page.keyboard.press("b");
    await expect(cells).toHaveCount(2);
  });

  await test.step("they follow Jupyter's theme", async () => {
    await expectTheme(false);
    for (const dark of [true, false]) {
      await choose("Settings", "Theme", dark ? "JupyterLab Dark" : "JupyterLab Light");
      await expectTheme(dark);
    }
  });

  await test.step("they are there when the saved notebook is opened again", async () => {
    const saved = page.waitForResponse((response) => response.request().method() === "PUT" && response.url().includes(".ipynb"));
    await choose("File", "Save Notebook");
    await saved;
    await page.goto(address);
    await expectToStep(await ready(figure));
  });
});
