/** The built site on a plain file server, under a base path, with every page watched for errors. */

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const steps = readdirSync("web/lessons/en").filter((file) => /^\d/.test(file)).map((file) => file.replace(".md", "")).sort();

export const furtherLessons = ["minimax", "self-play", "hidden-information"];

export const quizOf = (step) => JSON.parse(readFileSync(`web/quizzes/en/${step}.json`, "utf8"));

/** Runs a native program of the workspace. */
export const native = (crate, ...args) =>
  execFileSync("cargo", ["run", "--quiet", "--package", crate, "--", ...args], { encoding: "utf8", maxBuffer: 1 << 28 });

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const site = await serve("dist", "/some/base/");
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),

  /** Console errors and requests to other origins. A test that expects some empties the list. */
  complaints: [
    async ({ page, site }, use) => {
      const complaints = Object.assign([], { origins: [site.origin] });
      page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
      page.on("pageerror", (error) => complaints.push(String(error)));
      page.on("request", (request) => complaints.origins.includes(new URL(request.url()).origin) || complaints.push(request.url()));
      await use(complaints);
      expect([...complaints]).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens another author's page, which loads the elements. */
  embed: ({ page, site }, use) =>
    use(async (body, { headers = {}, from = site.url } = {}) => {
      const head = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><script type="module" src="${from}embed/planscope.js"></script>`;
      site.pages.set("/docs/host.html", { body: head + body, headers: { "content-type": "text/html", ...headers } });
      await page.goto(`${site.origin}/docs/host.html`);
    }),
});

/** Brings a figure near, and waits until it has started and finished computing. */
export async function ready(figure) {
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.locator(".lane .drawing > g").first()).toBeAttached();
  await expect(figure.locator(".busy")).toBeHidden({ timeout: 60_000 });
  return figure;
}

export const caption = (figure) => figure.getByRole("status");
export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Steps one way and back, and checks that the caption follows. */
export async function expectToStep(figure) {
  const moves = ["Step forward", "Step back"];
  if (await button(figure, moves[0]).isDisabled()) moves.reverse();
  const timeline = figure.getByRole("slider", { name: "Timeline" });
  const [text, cursor] = [await caption(figure).textContent(), await timeline.inputValue()];
  await button(figure, moves[0]).click();
  await expect(timeline).not.toHaveValue(cursor);
  await button(figure, moves[1]).click();
  await expect(timeline).toHaveValue(cursor);
  await expect(caption(figure)).toHaveText(text);
}

/** Opens every section under "Go deeper". */
export const goDeeper = (page) => page.locator(".deeper").evaluateAll((sections) => sections.forEach((section) => (section.open = true)));

/** Gives the right answer to a question of any kind, by the keyboard, as quick clicks would count as double ones. */
export async function answerRightly(quiz, { options, order, number }) {
  const ids = order?.actions.map(({ id }) => id) ?? options?.filter(({ right }) => right).map(({ id }) => id) ?? [];
  for (const id of ids) await quiz.locator(`[data-option="${id}"]`).press("Enter");
  if (number) await quiz.getByRole("textbox").fill(String(number.value));
  if (!options) await button(quiz, "Check").press("Enter");
}
