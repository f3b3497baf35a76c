/** A second build of the site, which differs from `dist/` in its messages, styles, API and pages. */

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { releaseIn } from "../release.js";

/** What the next build calls the button that `dist/` calls "Step forward". */
export const NEXT_LABEL = "Step onward";

const edit = (file, change) => writeFileSync(file, change(readFileSync(file, "utf8")));

/** Runs the bundler of a copy of the project on that copy's `dist/`. */
export const bundle = (project) => execFileSync(process.execPath, ["web/bundle.js"], { cwd: project, env: { ...process.env, PLANSCOPE_OUTPUT: "dist" } });

/** Builds it in an empty folder, and gives the folder of the site. */
export function makeNextBuild(project) {
  for (const path of ["web", "dist", "package.json", "crates/browser/Cargo.toml"]) cpSync(path, join(project, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(project, "node_modules"), "junction");
  edit(join(project, "web/messages/en.ftl"), (text) => text.replace(/^step-forward = .*/m, `step-forward = ${NEXT_LABEL}`));
  appendFileSync(join(project, "web/styles/tokens.css"), ".figure, .page { --build: next; }");
  appendFileSync(join(project, "web/core/errors.js"), "// The next build.\n");
  bundle(project);

  // Writing the pages afresh would take a minute, and would change only the release that they name.
  const site = join(project, "dist");
  const [before, after] = ["dist", site].map((folder) => releaseIn("embed", folder).replace("embed/", ""));
  for (const page of readdirSync(site, { recursive: true }).filter((path) => path.endsWith(".html"))) {
    edit(join(site, page), (html) => html.replaceAll(before, after));
  }
  return site;
}
