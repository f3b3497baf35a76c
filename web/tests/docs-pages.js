/** Reads the project's Markdown pages, for the tests that keep their examples and links true. */

import { readFileSync, readdirSync } from "node:fs";

const FENCED_BLOCK = /^(?<indent>[ \t>]*)(?<fence>```+|~~~+)(?<language>.*)\n(?<code>[^]*?)^[ \t>]*\k<fence>[ \t]*$/gm;

export const read = (path) => readFileSync(path, "utf8");

export const pages = [...readdirSync("."), ...readdirSync("docs").map((name) => `docs/${name}`)].filter((path) => path.endsWith(".md"));

/** A page's text without its fenced blocks, whose lines may look like headings or links. */
export const withoutBlocks = (text) => text.replace(FENCED_BLOCK, "");

/** Every fenced block of every page. Its `section` is the second-level heading that it comes under, if there is one. */
export const blocks = pages.flatMap((page) => {
  const text = read(page);
  return [...text.matchAll(FENCED_BLOCK)].map(({ groups: { indent, fence, language, code }, index }) => {
    const before = text.slice(0, index);
    const section = withoutBlocks(before).match(/(?<=^## ).*/gm)?.at(-1);
    return { page, line: before.split("\n").length, section, opening: indent + fence, language, code };
  });
});
