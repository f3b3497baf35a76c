/** ESLint holds the styles and the scripts to the oldest supported browsers. No browser is needed. */

import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { ESLint } from "eslint";

async function problemsIn(code, filePath) {
  const [{ messages }] = await new ESLint().lintText(code, { filePath });
  return messages.map(({ line, message }) => `${line}: ${message}`);
}

const CASES = {
  "web/styles/planted.css": {
    refused: {
      "light-dark": "a { --ink: var(--own, light-dark(red, blue)); }",
      "color-mix": "a { background: linear-gradient(color-mix(in srgb, red, blue), red); }",
      has: "a { &:has(b) { color: red; } }",
      subgrid: "a { grid-template-rows: subgrid; }",
      "field-sizing": "a { field-sizing: content; }",
      scope: "@scope (a) { b { color: red; } }",
      dotted: "a { text-decoration: underline dotted; }",
      lh: "a { height: 2lh; }",
      "alternative text": 'a::after { content: "▾" / ""; }',
    },
    allowed: "a { width: 2cqw; & b { color: red; } @supports selector(:has(*)) { &:has(b) { color: red; } } }",
  },
  "web/embed/planted.js": {
    refused: {
      toSorted: "export const sort = (list) => list.toSorted();",
      withResolvers: "Promise.withResolvers();",
      requestIdleCallback: "requestIdleCallback(() => {});",
      roundRect: "export const draw = (context) => context.roundRect(0, 0, 1, 1);",
      ariaLive: 'document.body.ariaLive = "off";',
      event: 'addEventListener("scrollend", () => {});',
      has: 'document.querySelector("a:has(b)");',
      "regular expression": "export const letters = /[a-z]/v;",
    },
    allowed: "export const last = (list) => structuredClone(list.findLast(Boolean));",
  },
};

for (const [file, { refused, allowed }] of Object.entries(CASES)) {
  test(`in ${file}, what a supported browser lacks is refused on its own line, and the rest is allowed`, async () => {
    for (const [name, code] of Object.entries(refused)) {
      expect.soft(await problemsIn(`/* Planted. */\n\n${code}`, file), name).toContainEqual(expect.stringMatching(`^3: .*${name}`));
    }
    expect(await problemsIn(allowed, file)).toEqual([]);
  });
}

test("the Rust that runs in a browser, which ESLint cannot read, uses neither :has() nor a newer event", () => {
  const files = readdirSync("crates/ui/src", { recursive: true }).filter((file) => file.endsWith(".rs"));
  const linesOf = (file) => readFileSync(`crates/ui/src/${file}`, "utf8").split("\n").filter((line) => !line.trim().startsWith("//"));
  expect(files.flatMap(linesOf).filter((line) => /:has\(|light-dark\(|color-mix\(|scrollend/.test(line))).toEqual([]);
});
