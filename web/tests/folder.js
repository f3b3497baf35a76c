/** An author's empty folder, and the packed tarball to install in it. */

import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { test as base } from "./fixtures.js";
import { needs } from "./optional.js";
import { forShell } from "./running.js";
import { serve } from "./server.js";

export const tarball = () => resolve("target/npm", readdirSync("target/npm")[0]);

export const test = base.extend({
  folder: async ({ page, complaints }, use) => {
    const [path, sites] = [mkdtempSync(join(tmpdir(), "planscope-")), []];
    const env = { ...process.env, PACKAGE: forShell(tarball()), EMBED: forShell(resolve("dist/embed")), npm_config_audit: "false", npm_config_prefer_offline: "true" };
    await use({
      path,
      /** Runs a shell script there. If that fails, the error has its `code` and `stdout`. */
      run: async (script) => (await promisify(execFile)(needs("shell"), ["-euc", script], { cwd: path, env })).stdout,
      /** Serves it, or a folder inside it, under a sub-path. Gives the address. */
      async publish(inside = ".") {
        sites.push(await serve(join(path, inside), "/class/"));
        complaints.origins.push(sites.at(-1).origin);
        return sites.at(-1).url;
      },
    });
    await page.goto("about:blank");
    for (const site of sites) site.close();
    rmSync(path, { recursive: true });
  },
});
