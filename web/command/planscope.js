#!/usr/bin/env node
/** `npx planscope test FILE…`: the same checks as the native command, for an author who has no Rust. */

import { readFileSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { initSync, test } from "./planscope_node.js";

const USAGE = `Usage: planscope test [--site ADDRESS] FILE…

Runs a domain's tests, checks the claims of a scenario, a quiz, a challenge or an HTML page, or grades
a student's answers. A failure's link opens its trace in the folder dist, as it is served at ADDRESS.

The other commands, such as plan and gaps, are in the native program: see docs/cli.md.`;
const BAD_INPUT = 2;
const MAX_MEGABYTES = 16;

/** @param {string} path */
function read(path) {
  if (statSync(path).size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is larger than the limit of ${MAX_MEGABYTES} MB`);
  return readFileSync(path, "utf8");
}

function main() {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { site: { type: "string" }, help: { type: "boolean", short: "h" } } });
  if (values.help) return console.log(USAGE);
  const [command, ...files] = positionals;
  if (command !== "test" || files.length === 0) throw new Error(`name the command test, and at least one file.\n\n${USAGE}`);
  initSync({ module: readFileSync(new URL("./planscope_node_bg.wasm", import.meta.url)) });
  const { results, errors, code } = test(files, values.site, read);
  process.stdout.write(results);
  process.stderr.write(errors);
  process.exitCode = code;
}

try {
  main();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = BAD_INPUT;
}
