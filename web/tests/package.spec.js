import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, expectToStep, native, ready, test } from "./fixtures.js";
import { tarball } from "./folder.js";
import { runProgram } from "./running.js";
import { serve } from "./server.js";

const sources = {
  tarball,
  git: () => `git+${pathToFileURL(".")}`,
};

for (const [name, source] of Object.entries(sources)) {
  test(`installed from ${name} in an empty folder, the tutorial and the API work`, async ({ page, complaints }) => {
    test.skip(name === "git" && !process.env.PLANSCOPE_ALL, "builds everything again: run cargo xtask test --all");
    test.setTimeout(1_800_000);
    const cwd = mkdtempSync(join(tmpdir(), "planscope-"));
    const run = (program, ...args) => runProgram(program, args, { cwd });
    writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
    run("npm", "install", "--no-audit", source());

    cpSync("web/tests/consumer", cwd, { recursive: true });
    // Compiling in the background makes the heap that the leak test measures vary by half a megabyte.
    run("node", "--expose-gc", "--no-concurrent-recompilation", "--test", "api.js", "agents.js", "own-games.js");
    run("node", resolve("node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts");

    const site = await serve(join(cwd, "node_modules/planscope/dist"), "/tutorial/");
    complaints.origins.push(site.origin);
    await page.goto(`${site.url}en/09-four-phases/`);
    await expectToStep(await ready(page.locator("planscope-figure").first()));
    const result = await page.evaluate(async () => (await import("/tutorial/core/index.js")).search("connect-four", { moves: "4453", seed: 9 }));
    expect(result).toEqual(JSON.parse(native("planscope", "mcts", "connect-four", "--moves=4453", "--seed=9", "--format=json")));
    await page.goto("about:blank");
    site.close();
    rmSync(cwd, { recursive: true });
  });
}
