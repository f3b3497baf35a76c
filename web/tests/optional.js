// @ts-nocheck
/** The tools that only some tests need. Without one, those tests are skipped and say so, but in CI they fail. */

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "@playwright/test";
import which from "which";

/** In the environment that `cargo xtask test` makes. */
export const PYTHON = resolve(".tools/venv", process.platform === "win32" ? "Scripts/python.exe" : "bin/python");

const find = (name) => which.sync(name, { nothrow: true });
const answer = (program, ...args) => spawnSync(program, args, { encoding: "utf8" }).stdout ?? "";

/** A snap cannot read the profile that a test makes for it. Ubuntu starts it from a short script. */
function isSnap(path) {
  return /\/snap\b/.test(realpathSync(path)) || (statSync(path).size < 10_000 && readFileSync(path, "utf8").includes("/snap/bin/"));
}

function hasFonts() {
  const families = answer("fc-list", ":", "family").split(/[,\n]/);
  return ["Inter", "Noto Sans CJK SC"].every((family) => families.includes(family));
}

function canRunVite() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/** For each tool: how to look for it, and what to install. */
const TOOLS = {
  Firefox: [() => ["firefox", "firefox-esr"].map(find).find((path) => path && !isSnap(path)), "a firefox on the path that is not a snap"],
  WebKit: [() => find("Xvfb") && find("WebKitWebDriver"), "Linux, with webkit2gtk-driver and xvfb"],
  Mono: [() => find("mcs") && find("mono"), "Mono, with mcs"],
  mdBook: [() => /v0\.5\./.test(answer("mdbook", "--version")), "mdbook 0.5"],
  Python: [() => existsSync(PYTHON), "the Python environment that cargo xtask test makes"],
  shell: [() => find("sh"), "sh, which Git for Windows has"],
  fonts: [hasFonts, "the fonts Inter and Noto Sans CJK, and fontconfig"],
  Vite: [canRunVite, "Node.js 20.19, 22.12 or later"],
};

const found = new Map();

/**
 * Ends the running test unless the machine has a tool.
 * @param {keyof typeof TOOLS} tool
 * @returns What looking for it found, such as the path of its program.
 */
export function needs(tool) {
  const [look, wanted] = TOOLS[tool];
  if (!found.has(tool)) found.set(tool, look());
  if (found.get(tool)) return found.get(tool);
  if (process.env.CI) throw new Error(`This test needs ${wanted}. No test may be skipped when CI is set.`);
  console.warn(`SKIPPED, as it needs ${wanted}: ${test.info().titlePath.join(" › ")}`);
  return test.skip(true, `needs ${wanted}`);
}
