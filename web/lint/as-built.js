/** Has ESLint read a style sheet as browsers get it, with its nesting undone, and report in the source's lines. */

import { SourceMap } from "node:module";
import { transformSync } from "esbuild";
import { TARGET } from "../bundle/browsers.js";

/** The source map of each style sheet, by its file's name. @type {Map<string, SourceMap>} */
const maps = new Map();

/** @type {import("eslint").Linter.Processor} */
export const asBuilt = {
  meta: { name: "as-built" },
  preprocess(text, file) {
    const { code, map } = transformSync(text, { loader: "css", target: TARGET, sourcemap: true });
    maps.set(file, new SourceMap(JSON.parse(map)));
    return [code];
  },
  postprocess(messages, file) {
    return messages.flat().map((message) => {
      /** @type {Partial<import("node:module").SourceMapping>} */
      const { originalLine = 0, originalColumn = 0 } = maps.get(file)?.findEntry(message.line - 1, message.column - 1) ?? {};
      return { ...message, line: originalLine + 1, column: originalColumn + 1, endLine: undefined, endColumn: undefined };
    });
  },
};
