/** Lets a test follow a doc's own code blocks, so that the doc cannot drift from what works. */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect } from "@playwright/test";

/** The code blocks under a doc's heading. Each is a shell script, or belongs in the file that the line before it names. */
export function recipe(name, doc = "docs/recipes.md") {
  const section = readFileSync(doc, "utf8").split(/^## /m).find((text) => text.startsWith(`${name}\n`));
  expect(section, `the recipe for ${name} in ${doc}`).toBeDefined();
  return [...section.matchAll(/(?:`([^`\n]+)`:\n\n)?^```(\w*)\n([^]*?)^```$/gm)].map(([, file, language, code]) => {
    expect(file !== undefined || language === "sh", `a file is named for:\n${code}`).toBe(true);
    return { file, code };
  });
}

/** Adds code to a file, at its `// recipe` comment or else at its end. */
export function insert(path, code) {
  mkdirSync(dirname(path), { recursive: true });
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  writeFileSync(path, text.includes("// recipe") ? text.replace("// recipe", () => code) : `${text}\n${code}`);
}
