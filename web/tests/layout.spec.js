import AxeBuilder from "@axe-core/playwright";
import { expect, ready, steps, test } from "./fixtures.js";

const LESSONS = ["", ...[...steps, "take-it-home", "practice"].map((name) => `${name}/`)];
const PAGES = [...LESSONS, "playground/", "progress/", "glossary/", "print/"];

/** Labels that overlap or are cut off, and captions that do not fit, at a spread of cursors. */
async function flaws(element) {
  const root = element.shadowRoot;
  const timeline = root.querySelector(".track input");
  const last = Number(timeline.max);
  const found = new Set();
  for (const cursor of new Set([Number(timeline.value), ...[0.1, 0.3, 0.5, 0.7, 0.9, 1].map((share) => Math.round(share * last))])) {
    if (last > 0) {
      timeline.value = cursor;
      timeline.dispatchEvent(new Event("input", { bubbles: true }));
    }
    await new Promise(setTimeout);
    for (const svg of root.querySelectorAll("svg")) {
      const edge = svg.getBoundingClientRect();
      const labels = [...svg.querySelectorAll("text")].map((text) => [text.textContent, text.getBoundingClientRect()]).filter(([, box]) => box.width > 0);
      labels.forEach(([text, box], index) => {
        if (box.left < edge.left - 1 || box.right > edge.right + 1 || box.top < edge.top - 2 || box.bottom > edge.bottom + 2) found.add(`“${text}” is clipped`);
        for (const [other, beside] of labels.slice(0, index)) {
          const across = Math.min(box.right, beside.right) - Math.max(box.left, beside.left);
          const down = Math.min(box.bottom, beside.bottom) - Math.max(box.top, beside.top);
          if (across > 1 && down > 4) found.add(`“${text}” overlaps “${other}”`);
        }
      });
    }
    for (const line of root.querySelectorAll(".captions p")) {
      if (line.scrollHeight > line.clientHeight + 1) found.add(`“${line.textContent}” does not fit`);
    }
  }
  return [...found].map((flaw) => `${new URLSearchParams(element.spec).get("scenario")}: ${flaw}`);
}

for (const [language, width, colorScheme] of [["en", 1440, "light"], ["en", 360, "dark"], ["es", 360, "light"], ["zh", 360, "dark"]]) {
  test.describe(`in ${language} at ${width} px, ${colorScheme}`, () => {
    test.use({ viewport: { width, height: 800 }, colorScheme, reducedMotion: "reduce" });

    for (const address of PAGES) {
      test(`/${address} has no overlapping label, sideways scroll or axe violation`, async ({ page }) => {
        await page.goto(`${language}/${address}`);
        const found = [];
        if (address.includes("playground")) await ready(page.locator(".figure"));
        for (const figure of await page.locator("section > planscope-figure").all()) found.push(...(await (await ready(figure)).evaluate(flaws)));
        expect.soft(found).toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        // A translation has the same structure and colours.
        if (language !== "en" && !process.env.PLANSCOPE_ALL) return;
        await page.evaluate(() => scrollTo(0, 0));
        const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).analyze();
        expect(violations.flatMap(({ id, nodes }) => nodes.slice(0, 2).map((node) => `${id}: ${node.html.slice(0, 120)}`))).toEqual([]);
      });
    }
  });
}
