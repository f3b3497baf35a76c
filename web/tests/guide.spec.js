/** The guide for authors, followed from an empty folder with the packed tarball. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { accessibilityViolations } from "./accessibility.js";
import { answerRightly, button, caption, expect, native, ready } from "./fixtures.js";
import { test } from "./folder.js";
import { recipe } from "./recipes.js";

const GUIDE = "docs/authoring.md";
const unindented = (text) => text.replace(/^ +/gm, "");

test("the guide leads to a page that teaches, grades and cannot go stale", async ({ page, folder }) => {
  const read = (file) => readFileSync(join(folder.path, file), "utf8");
  await test.step("its commands work, and its excerpts are from the files", async () => {
    for (const [, heading] of readFileSync(GUIDE, "utf8").matchAll(/^## (.*)/gm)) {
      for (const { file, code } of recipe(heading, GUIDE)) {
        if (file) expect(unindented(read(file))).toContain(unindented(code));
        else await folder.run(code);
      }
    }
  });

  const address = await folder.publish();
  const [figure, quiz, challenge] = ["#shop", "planscope-quiz", "planscope-challenge"].map((selector) => page.locator(selector));
  await page.addInitScript(() => addEventListener("planscope-finish", ({ detail }) => (window.finishEvents ??= []).push(detail)));
  await page.goto(address);

  await test.step("the figure has her words, her shop and the author's prose", async () => {
    await ready(figure);
    await button(figure, "Go to note 1").click();
    await expect(caption(figure)).toContainText("Serve the customer fits, because a customer is waiting");
    await expect(page.getByText("She has chosen to serve")).toBeVisible();
    await expect(figure.locator(".drawing").getByText("Oven", { exact: true })).toBeVisible();
    await button(page, "the shelf is empty").click();
    await expect(caption(figure)).toContainText("The plan is Knead dough");
    await button(page, "Apologise at once").click();
    await button(page, "Skip to the answer").click();
    await expect(page.locator(".verdict")).toContainText("Yes. She finds out in her head");
    await expect(figure.locator(".node.failed")).toHaveCount(2);
    await button(page, "leave out the dead ends").click();
    await expect(figure.locator(".node")).toHaveCount(3);
  });

  await test.step("the quiz opens the author's run, and says when it is finished", async () => {
    await quiz.scrollIntoViewIfNeeded();
    await button(quiz, "She apologises to the customer").press("Enter");
    await button(quiz, "See the run").press("Enter");
    await expect(caption(await ready(quiz.locator("planscope-figure")))).toContainText("The plan is Take a loaf");
    await button(quiz, "Next question").press("Enter");
    expect(await page.evaluate(() => window.finishEvents)).toBeUndefined();
    await answerRightly(quiz, JSON.parse(read("quiz.json")).questions[1]);
    await expect(page.locator("#finished")).toContainText("finished the quiz");
  });

  await test.step("the challenge fails, and then passes", async () => {
    await challenge.scrollIntoViewIfNeeded();
    await expect(button(challenge, "Check")).toBeVisible();
    await expect(button(challenge, "Download my answers")).toBeHidden();
    await button(challenge, "Check").click();
    await expect(challenge).toContainText("Checks passed: 1 of 4");
    await challenge.getByRole("textbox").fill(read("apprentice.htn").replace(/(.*turn_away.*\n)(.*\n)/, "$2$1 method rest { Sweep }\n"));
    await button(challenge, "Check").click();
    await expect(page.locator("#finished")).toContainText("finished the challenge");
    expect(await page.evaluate(() => window.finishEvents)).toEqual([
      { kind: "quiz", id: "shopkeeper", right: 1, total: 2 },
      { kind: "challenge", id: "apprentice", right: 4, total: 4 },
    ]);
    expect(await accessibilityViolations(page)).toEqual([]);
  });

  await test.step("after a reload, one file has all the answers, and both commands grade it alike", async () => {
    await page.reload();
    await quiz.scrollIntoViewIfNeeded();
    const [download] = await Promise.all([page.waitForEvent("download"), button(quiz, "Download my answers").click()]);
    const files = ["index.html", download.suggestedFilename()].map((file) => join(folder.path, file));
    await download.saveAs(files[1]);
    const graded = await folder.run(`npx planscope test ${files.join(" ")}`).catch((error) => error);
    expect(graded).toMatchObject({ code: 1, stdout: expect.stringContaining("planscope-answers.json: 2 of 3 passed") });
    expect(() => native("planscope", "test", ...files)).toThrow(expect.objectContaining({ status: 1, stdout: graded.stdout }));
    expect(await page.evaluate(() => window.finishEvents)).toBeUndefined();
  });

  await test.step("a change to the domain fails the page, with a link to the trace", async () => {
    writeFileSync(join(folder.path, "shop.htn"), read("shop.htn").replace("when loaves > 0", "when loaves > 2"));
    const { code, stdout } = await folder.run(`npx planscope test index.html --site ${address}node_modules/planscope/dist/`).catch((error) => error);
    expect(code).toBe(1);
    await page.goto(stdout.match(/trace: +(\S+)/)[1]);
    await expect(caption(page)).toContainText("The plan is Knead, Bake, then Sell");
    await expect(page.getByText("3 of 4 tests pass")).toBeVisible();
    await expect(folder.run("npx planscope test gone.htn")).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining("cannot read ./gone.htn") });
    await expect(folder.run("npx planscope plan shop.htn")).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining("native program") });
  });
});
