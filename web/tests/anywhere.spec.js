/** Pages from which a browser may refuse to load Planscope: those of another origin, and files. */

import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { button, caption, expect, expectToStep, ready } from "./fixtures.js";
import { test } from "./folder.js";
import { serve } from "./server.js";

/** The snippet of a lesson's figure, from a copy of the site that sends these headers. */
async function withSnippet(page, complaints, headers, use) {
  const site = await serve("dist", "/course/", headers);
  complaints.origins.push(site.origin, "null");
  await page.goto(`${site.url}en/05-one-choice/`);
  const figure = await ready(page.locator("planscope-figure").first());
  await figure.locator(".menu summary").click();
  await button(figure, "Embed").click();
  await use(await figure.getByRole("textbox").inputValue(), await caption(figure).textContent(), site);
  site.close();
}

function save(folder, html) {
  writeFileSync(join(folder.path, "page.html"), html);
  return pathToFileURL(join(folder.path, "page.html")).href;
}

test("the Embed snippet works alone in an empty file, served or not, if the site allows other origins", ({ page, folder, complaints }) =>
  withSnippet(page, complaints, { "access-control-allow-origin": "*" }, async (snippet, said) => {
    for (const address of [save(folder, snippet), `${await folder.publish()}page.html`]) {
      await page.goto(address);
      await expect(caption(page)).toHaveText(said);
      await expectToStep(await ready(page.locator("planscope-figure")));
    }
    await page.goto(save(folder, `${snippet}<planscope-quiz src="quiz.json"></planscope-quiz>`));
    await expect(page.locator("planscope-quiz").getByRole("alert")).toContainText("opened as a file");
    expect(complaints.splice(0).filter((text) => !/quiz.json|ERR_FAILED/.test(text))).toEqual([]);
  }));

test("otherwise it names the header that is lacking", ({ page, folder, complaints }) =>
  withSnippet(page, complaints, {}, async (snippet, _said, site) => {
    save(folder, snippet);
    await page.goto(`${await folder.publish()}page.html`);
    await expect(page.getByRole("alert")).toContainText(`from ${site.url}embed/. That server must send the header “Access-Control-Allow-Origin: *”`);
    complaints.splice(0);
  }));

for (const [path, words] of [["index.html", "opened as a file"], ["en/05-one-choice/index.html", "opened as a file"], ["en/playground/index.html", "opened as a file"], ["en/embed/index.html", "opened as a file"], ["zh/index.html", "作为文件打开"]]) {
  test(`${path}, opened as a file, explains why it cannot run`, async ({ page, complaints }) => {
    await page.goto(pathToFileURL(resolve("dist", path)).href);
    await expect(page.getByRole("alert").first()).toContainText(words);
    await expect(page.getByRole("alert").first()).toBeInViewport();
    complaints.splice(0);
  });
}
