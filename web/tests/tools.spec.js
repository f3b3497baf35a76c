/** The recipes for slides and for bundlers, followed with the packed tarball. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { button, caption, expect, expectToStep, ready } from "./fixtures.js";
import { test } from "./folder.js";
import { needs } from "./optional.js";
import { insert, recipe } from "./recipes.js";

async function follow(name, folder) {
  test.setTimeout(600_000);
  for (const from of ["author", "tools"]) cpSync(`web/tests/hosts/${from}`, folder.path, { recursive: true });
  await folder.run('npm install --ignore-scripts "$PACKAGE"');
  for (const { file, code } of recipe(name)) {
    if (file) insert(join(folder.path, file), code);
    else await folder.run(code);
  }
}

test("in reveal.js a clicker steps the figure, and then moves on", async ({ page, folder }) => {
  await follow("reveal.js", folder);
  await page.goto(`${await folder.publish()}slides.html`);
  const [slide, figure] = [page.locator("section.present"), page.locator("planscope-figure")];
  const timeline = figure.getByRole("slider", { name: "Timeline" });
  await expect(slide).toHaveText("Before");
  await page.keyboard.press("PageDown");
  await expect(timeline).toHaveValue("0");
  await expect(timeline).toBeInViewport();
  const last = Number(await timeline.getAttribute("max"));
  await button(figure, "Step forward").click();
  for (let step = 2; step <= last; step += 1) {
    await page.keyboard.press(step % 2 ? "ArrowRight" : "PageDown");
    await expect(timeline).toHaveValue(String(step));
  }
  await expect(slide).toContainText("The plan is");
  await page.keyboard.press("PageDown");
  await expect(slide).toHaveText("After");
  for (let step = last; step >= 0; step -= 1) {
    await page.keyboard.press("PageUp");
    await expect(timeline).toHaveValue(String(step));
  }
  await page.keyboard.press("PageUp");
  await expect(slide).toHaveText("Before");
});

async function expectElementsToWork(page, address) {
  const programs = [];
  page.on("request", (request) => programs.push(...(request.url().match(/\.wasm/) ?? [])));
  await page.setViewportSize({ width: 1000, height: 500 });
  await page.goto(address);
  const figures = await page.locator("planscope-figure").all();
  await expectToStep(await ready(figures[0]));
  expect(programs.length, "programs fetched so far").toBeLessThanOrEqual(2);
  await expect(figures[0].locator(".figure")).toHaveCSS("border-radius", "12px");
  await button(page, "to the end").click();
  await expect(caption(figures[0])).toContainText(/The plan is Yawn.*Sleep/);
  await expect((await ready(figures[1])).locator(".drawing").getByText("Garden", { exact: true })).toBeVisible();
  await expect(button(await ready(figures[2]), "Reproducir")).toBeVisible();
  for (const [element, text] of [[page.locator("planscope-quiz"), "Question 1"], [page.locator("planscope-challenge"), "The designer writes"], [figures[3], "no-such.json could not be loaded (404)"]]) {
    await element.scrollIntoViewIfNeeded();
    await expect(element).toContainText(text);
  }
}

test("import works in a build by webpack", async ({ page, folder }) => {
  await follow("Vite and webpack", folder);
  const script = `import webpack from "webpack";
    webpack({ mode: "production", entry: "./main.js", performance: false }, (error, stats) => console.log(error ?? stats.toString("errors-warnings")));`;
  insert(join(folder.path, "build.js"), script);
  expect((await folder.run("node build.js && cp index.html guard.htn dist")).trim()).toBe("webpack compiled successfully");
  await expectElementsToWork(page, await folder.publish("dist"));
});

test("import works in a build by Vite, and in its development server", async ({ page, folder, complaints }) => {
  needs("Vite");
  await follow("Vite and webpack", folder);
  expect(await folder.run("mkdir public && mv guard.htn public && rm slides.html && npx vite build --base /class/ --logLevel warn 2>&1")).toBe("");
  await expectElementsToWork(page, await folder.publish("dist"));

  const script = `const server = await (await (await import("vite")).createServer({ logLevel: "silent", server: { host: "127.0.0.1", port: 0 } })).listen();
    console.log(server.resolvedUrls.local[0]);`;
  const server = spawn("node", ["--input-type=module", "--eval", script], { cwd: folder.path, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const address = String((await once(server.stdout, "data"))[0]).trim();
    complaints.origins.push(new URL(address).origin);
    await page.route("**/favicon.ico", (route) => route.fulfill());
    await expectElementsToWork(page, address);
    await page.goto("about:blank");
  } finally {
    server.kill();
  }
});
