/** Text that looks like markup, and links and saved data that are damaged, huge or from the future. */

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { button, caption, expect, ready, test } from "./fixtures.js";

const MARKUP = `</text></svg><img/src=x/onerror=console.error\`run\`>"'&amp`;
const MEGABYTE = 1 << 20;

/** HDDL allows nearly anything in a name. */
const MARKED = `(define (domain d) (:types ${MARKUP}) (:predicates (p${MARKUP} ?x))
  (:task t${MARKUP} :parameters (?x)) (:action a${MARKUP} :parameters (?x) :effect (p${MARKUP} ?x))
  (:method m${MARKUP} :parameters (?x) :task (t${MARKUP} ?x) :tasks (a${MARKUP} ?x)))
  (define (problem p) (:objects o${MARKUP} - ${MARKUP}) (:htn :tasks (t${MARKUP} o${MARKUP})))`;

const packed = (source) => deflateSync(source).toString("base64url");
const link = (source, rest = "") => `en/playground/#v=1&scenario=playground${rest}&source=${packed(source)}`;
const padded = (length) => "action Wait plan Wait #".padEnd(length, "x");

test("markup in a domain's names stays text, in the page and in the saved SVG", async ({ page }) => {
  await page.goto(link(MARKED, `&view.facts=${encodeURIComponent(MARKUP)}`));
  await expect(caption(page)).toContainText(`a${MARKUP}(o${MARKUP})`);
  await page.locator(".menu summary").click();
  await button(page, "Embed").click();
  const snippet = await page.getByRole("textbox", { name: "Text to copy" }).inputValue();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save as SVG").click()]);
  const parsed = await page.evaluate(([svg, html]) => {
    const [drawing, host] = [new DOMParser().parseFromString(svg, "image/svg+xml"), new DOMParser().parseFromString(html, "text/html")];
    return { strays: [drawing, host].flatMap((own) => [...own.querySelectorAll("img, parsererror")]).length, text: drawing.documentElement.textContent };
  }, [readFileSync(await file.path(), "utf8"), snippet]);
  expect(parsed).toEqual({ strays: 0, text: expect.stringContaining("</text></svg>") });
  await expect(page.locator("img")).toHaveCount(0);
});

test("markup in an attribute, a link, a quiz or a file's name stays text", async ({ page, embed }) => {
  const escaped = MARKUP.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const option = (id, right) => ({ id, text: MARKUP, why: MARKUP, right });
  const quiz = { version: 1, id: MARKUP, questions: [{ id: "q", ask: MARKUP, code: MARKUP, options: [option("a", true), option("b", false)] }] };
  const attributes = ["scenario", "step", "search", "panels", "state", "theme", "input"];
  await embed(`${attributes.map((name) => `<planscope-figure ${name}="${escaped}" ${name === "scenario" ? "" : 'scenario="dinner"'}></planscope-figure>`).join("")}
    <planscope-quiz><script type="application/json">${JSON.stringify(quiz).replaceAll("<", "\\u003c")}</script></planscope-quiz>`);
  for (const figure of await page.locator("planscope-figure").all()) {
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.locator(".error")).toContainText("</text></svg><img");
  }
  await page.locator("planscope-quiz").scrollIntoViewIfNeeded();
  await page.locator(".options button").first().click();
  await expect(page.locator(".ask")).toContainText("</text></svg><img");
  await expect(page.locator("img")).toHaveCount(0);

  await page.goto(`en/playground/#v=${encodeURIComponent(MARKUP)}`);
  await expect(page.locator(".notice")).toContainText(MARKUP);
  await page.getByLabel("Open…").setInputFiles({ name: "<img src=x>.htn", mimeType: "text/plain", buffer: Buffer.from(padded(30)) });
  await expect(page.getByRole("combobox").first()).toContainText("<img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a link opens at its limit, and one that is longer, cut short or newer says so", async ({ page }) => {
  await page.goto(link(padded(MEGABYTE), "&step=end"));
  await expect(caption(page)).toContainText("The plan is Wait");
  for (const [address, message] of [
    [link(padded(MEGABYTE + 1)), "1 MB"],
    [link(padded(200 * MEGABYTE)), "1 MB"],
    [link(MARKED).slice(0, -9), "cut short"],
    [link(MARKED).replace("v=1", "v=2"), "version"],
  ]) {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(page.locator(".notice")).toContainText(message);
    await ready(page.locator(".figure"));
  }
});

for (const [name, damage] of Object.entries({ "cut short": (saved) => saved.slice(0, -7), "from a later release": (saved) => saved.replace('"version":1', '"version":2') })) {
  test(`drafts that are ${name} are left as they are, and the playground says that it cannot save`, async ({ page }) => {
    const type = () => page.getByRole("textbox", { name: "Domain" }).pressSequentially("#\n");
    const stored = () => page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes("draft")));
    await page.goto("en/playground/");
    await ready(page.locator(".figure"));
    await type();
    await expect.poll(stored).toBeTruthy();
    const [key, saved] = await stored();
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, damage(saved)]);
    await page.reload();
    await ready(page.locator(".figure"));
    await type();
    await expect(page.locator(".notice")).toContainText("save");
    expect(await stored()).toEqual([key, damage(saved)]);
  });
}

test("a search that never ends stops at the page's limit of memory, and the page lives on", async ({ page, embed }) => {
  test.slow();
  await embed(`<planscope-figure step="end"><script type="text/plain">
    state { n = 0 } action Add { sets n += 1 } task Count { method more { Add, Count } } plan Count</script></planscope-figure>`);
  const figure = await ready(page.locator("planscope-figure"));
  await expect(caption(figure)).toContainText("512 MB");
  await button(figure, "Step back").click();
  await expect(caption(figure)).not.toContainText("512 MB");
});
