/** Every link from one Markdown page to another, or to a file of the project, leads somewhere. */

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { pages, read, withoutBlocks } from "./docs-pages.js";

/** The anchors that a Markdown viewer gives to a page's headings. */
function anchorsOf(page) {
  const headings = withoutBlocks(read(page)).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) => heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));
}

/** The addresses of a page's links and pictures, apart from those on other sites. */
function linksOf(page) {
  const prose = withoutBlocks(read(page)).replace(/`[^`]*`/g, "");
  return (prose.match(/(?<=\]\()[^)\s]+/g) ?? []).filter((address) => !/^https?:/.test(address));
}

function leadsSomewhere(page, address) {
  const [path, anchor] = address.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test("every link leads to a file, and to a heading if it names one", () => {
  const broken = pages.flatMap((page) => linksOf(page).filter((address) => !leadsSomewhere(page, address)).map((address) => `${page}: ${address}`));
  expect(broken).toEqual([]);
});

test("the README links to every other page", () => {
  expect(linksOf("README.md")).toEqual(expect.arrayContaining(pages.filter((page) => page !== "README.md")));
});
