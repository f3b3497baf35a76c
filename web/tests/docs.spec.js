/**
 * Runs the examples in the Markdown pages, taking each one from the page itself.
 *
 * A test claims its blocks with `example` or `examples`, just above itself. The last test fails if any block has no claim.
 * ESLint reports a claim that no test goes on to use.
 */

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { blocks, read } from "./docs-pages.js";
import { button, caption, expect, expectToStep, ready, test as base } from "./fixtures.js";
import { needs } from "./optional.js";
import { csharp } from "./samples/programs.js";
import { serve } from "./server.js";

const claimed = new Set();

/** Claims the blocks that fit. Gives a function, so that a block that has gone fails only the tests that need it. */
function examples(fits) {
  const found = blocks.filter(fits);
  for (const block of found) claimed.add(block);
  return () => {
    expect(found.length, `blocks that fit ${fits}`).toBeGreaterThan(0);
    return found.map(({ code }) => code);
  };
}

/** Claims the one block of a page that contains some text. */
function example(page, text) {
  const found = blocks.filter((block) => block.page === page && block.code.includes(text));
  for (const block of found) claimed.add(block);
  return () => {
    expect(found, `blocks of ${page} that contain ${text}`).toHaveLength(1);
    return found[0].code;
  };
}

const programs = new Map();

/** Builds a native program of the workspace, and gives its path, so that it can be run in any folder. */
function program(crate) {
  if (!programs.has(crate)) {
    // This is instant unless the program has to be compiled, which can take minutes.
    test.setTimeout(600_000);
    const messages = execFileSync("cargo", ["build", "--quiet", "--package", crate, "--message-format=json"], { encoding: "utf8", maxBuffer: 1 << 28 });
    programs.set(crate, messages.trim().split("\n").map((line) => JSON.parse(line)).findLast(({ executable }) => executable).executable);
  }
  return programs.get(crate);
}

const test = base.extend({
  /** A folder to follow an example in. It starts with a copy of the course's content, and the shopkeeper's files. */
  // eslint-disable-next-line no-empty-pattern
  desk: async ({}, use, info) => {
    const path = info.outputPath("desk");
    cpSync("examples/shopkeeper", path, { recursive: true });
    cpSync("web", join(path, "web"), { recursive: true, filter: (source) => source !== join("web", "tests") });
    await use({
      path,
      write: (file, text) => writeFileSync(join(path, file), text),
      /** Runs a shell script and gives what it prints. `cargo xtask site` goes straight to the program that xtask would start. */
      run(script, expectedStatus = 0) {
        const commands = `planscope() { "$PLANSCOPE" "$@"; }\nsite() { "$SITE" "$@"; }\n${script.replaceAll("cargo xtask site ", "site ")}`;
        const env = { ...process.env, NO_COLOR: "1", PLANSCOPE: program("planscope"), SITE: program("planscope-site") };
        const { status, stdout, stderr } = spawnSync(needs("shell"), ["-euc", commands], { cwd: path, env, encoding: "utf8" });
        expect(status, `${script}\n${stdout}${stderr}`).toBe(expectedStatus);
        return stdout;
      },
    });
  },

  /** Another author's site, which has a copy of `dist/` at `/planscope/`. It adds no script to the pages that it opens. */
  host: async ({ page, complaints }, use) => {
    const site = await serve("dist", "/planscope/");
    complaints.origins.push(site.origin);
    await use({
      add: (path, body) => site.pages.set(`/planscope/${path}`, { body }),
      async open(html) {
        const body = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${html}`;
        site.pages.set("/planscope/host.html", { body, headers: { "content-type": "text/html" } });
        await page.goto(`${site.url}host.html`);
      },
    });
    await page.goto("about:blank");
    site.close();
  },
});

const figureIn = (page) => ready(page.locator("planscope-figure").first());
const readJson = (path) => JSON.parse(read(path));

/** A JSON file's text, with some of its fields replaced by an excerpt such as `"controls": […]`. */
const withFields = (path, excerpt) => JSON.stringify({ ...readJson(path), ...JSON.parse(`{${excerpt}}`) });

/** A pattern for the whole of a text in which "…" stands for anything on one line. */
const withGaps = (text) => new RegExp(`^${text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll("…", ".*")}$`);

test.describe("the JavaScript API", () => {
  const scripts = examples(({ page, language, code }) => page === "docs/api.md" && language === "js" && code.includes("console.log"));
  test("its scripts print what their comments say", () => {
    const code = scripts().join("");
    const printed = execFileSync("node", ["--input-type=module", "--eval", code], { encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } });
    expect(printed.trim().split("\n")).toEqual(code.match(/(?<=; \/\/ ).*/g));
  });

  const nim = example("docs/api.md", "const nim =");
  const givingTheGame = example("docs/api.md", ".game = nim");
  test("a figure searches the game that it is given", async ({ page, embed }) => {
    const script = `import { search } from "/some/base/core/index.js";\n${nim()}${givingTheGame()}`;
    await embed(`<planscope-figure step="end"></planscope-figure><script type="module">${script}</script>`);
    await expect(caption(await figureIn(page))).toContainText("it plays take 2");
  });

  const traceOutline = example("docs/api.md", '"runs"');
  test("a trace has the outline that is shown", async ({ page, embed }) => {
    const outline = JSON.parse(traceOutline().replaceAll("…", ""));
    await embed(`<planscope-figure spec="${outline.spec}"></planscope-figure>`);
    const trace = await (await figureIn(page)).evaluate((figure) => figure.trace());
    expect(trace).toEqual({ ...outline, runs: outline.runs.map((run) => ({ ...run, events: expect.any(Array), result: expect.any(Object) })) });
  });
});

test.describe("the command line", () => {
  /** Runs the lines of a transcript that start with "$", and expects them to print the other lines. */
  function expectTranscript(desk, transcript, status) {
    const printed = desk.run(transcript.match(/(?<=^\$ ).*/gm).join("\n"), status);
    expect(printed).toMatch(withGaps(transcript.replace(/^\$ .*\n/gm, "")));
  }

  const transcripts = ["plan web/scenarios/dinner.htn", "verify", "mcts"].map((command) => example("docs/cli.md", `$ planscope ${command}`));
  test("plan, verify and mcts print what is shown", ({ desk }) => {
    for (const transcript of transcripts) expectTranscript(desk, transcript(), 0);
  });

  const failingTest = example("docs/cli.md", "$ planscope test shop.htn");
  test("test prints what is shown, after the change that the guide suggests", ({ desk }) => {
    desk.write("shop.htn", read("examples/shopkeeper/shop.htn").replace("when loaves > 0", "when loaves > 2"));
    expectTranscript(desk, failingTest(), 1);
  });

  const grading = example("docs/cli.md", "ana.json");
  test("test grades each student's answers", ({ desk }) => {
    desk.write("ana.json", JSON.stringify({ version: 1, quizzes: {}, challenges: { apprentice: read("examples/shopkeeper/shop.htn") } }));
    desk.write("ben.json", JSON.stringify({ version: 1, quizzes: {}, challenges: {} }));
    expect(desk.run(grading().replace("$ ", ""), 1)).toMatch(/ana\.json: 1 of 3 passed.*ben\.json: 0 of 3 passed/s);
  });

  const exporting = example("docs/cli.md", "planscope export");
  const guardBody = example("docs/games.md", "class GuardBody");
  test("the exported guard runs in the body that is shown, against a stand-in for Unity", ({ desk }) => {
    desk.run(`cp web/scenarios/guard.htn .\n${exporting()}`);
    // The example leaves its operators to the reader. These print their names, and the driver calls what Unity would.
    const actions = read("web/scenarios/guard.htn").match(/(?<=^action )\w+/gm);
    const operators = actions.map((name) => `public GuardHtn.Status ${name}() { Debug.Log("${name}"); return GuardHtn.Status.Done; }`);
    const driver = `static void Main() {
      var body = new GuardBody();
      body.Start(); body.Update();
      body.agent.State.sees_intruder = false;
      body.OnNoise(); body.Update();
    }`;
    desk.write("GuardBody.cs", `using UnityEngine;\n${guardBody().replace(/\/\/ One method for each action.*/, [...operators, driver].join("\n"))}`);
    expect(csharp([join(desk.path, "GuardHtn.cs"), join(desk.path, "GuardBody.cs"), "tests/samples/UnityStub.cs"])).toEqual(["Sprint", "GoToNoise"]);
  });

  const hddlCommands = example("docs/hddl.md", "planscope verify");
  test("HDDL is planned from one file or two, and the plan is verified", ({ desk }) => {
    const [domain, problem] = read("web/scenarios/courier.hddl").split(/(?=\(define \(problem)/);
    desk.write("domain.hddl", domain);
    desk.write("problem.hddl", problem);
    expect(desk.run(hddlCommands())).toMatch(/^1\. .*The plan is valid/s);
  });

  const competitionPlan = example("docs/hddl.md", "==>");
  test("a plan is written in the competition's format as shown", ({ desk }) => {
    desk.write("errand.hddl", `(define (domain errands) (:types item)
        (:task errand :parameters (?item - item))
        (:method on-foot :parameters (?item - item) :task (errand ?item) :ordered-subtasks (and (walk) (buy ?item)))
        (:action walk :parameters ())
        (:action buy :parameters (?item - item)))
      (define (problem breakfast) (:domain errands) (:objects milk - item) (:htn :subtasks (errand milk)) (:init))`);
    expect(desk.run("planscope plan errand.hddl --format ipc")).toBe(competitionPlan());
  });

  const servingThePlayground = example("docs/games.md", "http.server");
  test("the package's playground is served where an agent's link points", async ({ page, complaints }, info) => {
    const { compile } = await import("../../dist/core/index.js");
    const agent = compile("action Wave plan Wave").agent({ operators: { Wave: () => "done" } });
    agent.tick();
    const link = new URL(agent.why());
    expect(servingThePlayground()).toContain(` ${link.port} --bind ${link.hostname} `);

    const installed = info.outputPath("node_modules/planscope/dist");
    mkdirSync(dirname(installed), { recursive: true });
    symlinkSync(resolve("dist"), installed);
    needs("Python");
    // The real port may be in use, so the server is asked for any free one.
    const command = `exec ${servingThePlayground().replace(link.port, "0")}`;
    const server = spawn(needs("shell"), ["-c", command], { cwd: info.outputPath(), env: { ...process.env, PYTHONUNBUFFERED: "1" }, stdio: ["ignore", "pipe", "ignore"] });
    try {
      link.port = String((await once(server.stdout, "data"))[0]).match(/port (\d+)/)[1];
      complaints.origins.push(link.origin);
      await page.goto(link.href);
      await expect(caption(page).first()).toContainText("The plan is Wave");
      await page.goto("about:blank");
    } finally {
      server.kill();
    }
  });
});

test.describe("the elements", () => {
  const firstFigure = example("README.md", "<planscope-figure");
  test("the README's two lines show a domain", async ({ page, host }) => {
    host.add("guard.htn", read("web/scenarios/guard.htn"));
    await host.open(firstFigure());
    await expectToStep(await figureIn(page));
  });

  const threeElements = example("docs/elements.md", "<planscope-tutorial");
  test("a figure, a quiz and the tutorial start", async ({ page, host }) => {
    await host.open(threeElements());
    await expect(caption(await figureIn(page))).toContainText("The plan is Hide");
    await page.locator("body > planscope-quiz").scrollIntoViewIfNeeded();
    await expect(page.locator("body > planscope-quiz")).toContainText("Question 1 of");
    await page.locator("planscope-tutorial").scrollIntoViewIfNeeded();
    await expect(page.locator("planscope-tutorial")).toContainText(read("web/lessons/en/09-four-phases.md").match(/^title = "(.*)"/m)[1]);
  });

  const loader = example("docs/elements.md", "start.js");
  const inlineFiles = ['<script type="text/plain">', "data-file="].map((text) => example("docs/elements.md", text));
  test("the other script starts figures whose files are written in the page", async ({ page, host }) => {
    for (const markup of inlineFiles) {
      await host.open(loader() + markup());
      const figure = await figureIn(page);
      await figure.evaluate((element) => element.stepBy(10));
      await expect(caption(figure)).toContainText("The plan is Wave");
    }
  });

  const prose = example("docs/elements.md", "<planscope-think");
  test("the phrase and the prediction drive their figure, which has its note", async ({ page, embed }) => {
    await embed(prose());
    const figure = await figureIn(page);
    await button(figure, "Go to note 1").click();
    await expect(page.getByText("The rifle was loaded")).toBeVisible();
    await button(page, "move the enemy closer").click();
    expect(await figure.evaluate((element) => element.spec)).toContain("state.distance=1");
    await button(page, "The knife").click();
    await button(page, "Skip to the answer").click();
    await expect(caption(figure)).toContainText(/The plan is Draw.*Stab/);
  });

  const policy = example("docs/elements.md", "default-src");
  test("the content security policy lets a figure run", async ({ page, embed }) => {
    await embed('<planscope-figure scenario="attack"></planscope-figure>', { headers: { "content-security-policy": policy().trim() } });
    await expectToStep(await figureIn(page));
  });

  const frame = example("docs/elements.md", "<iframe");
  const frameListener = example("docs/elements.md", "planscope-resize");
  test("a parent on another origin resizes the frame", async ({ page, site, host }) => {
    await host.open(`<script>${frameListener()}</script>${frame().replace("https://example.org/planscope/", site.url)}`);
    const figure = await figureIn(page.frameLocator("iframe"));
    const height = Math.ceil((await figure.boundingBox()).height);
    expect(await page.locator("iframe").getAttribute("height")).not.toBe(String(height));
    await expect(page.locator("iframe")).toHaveCSS("height", `${height}px`);
  });

  const shareLink = example("docs/elements.md", "#figure=");
  test("the share link opens its frame", async ({ page }) => {
    await page.goto(shareLink().trim());
    const { figure: number, ...spec } = Object.fromEntries(new URLSearchParams(shareLink().trim().split("#")[1]));
    const figure = await ready(page.locator("planscope-figure").nth(number - 1));
    await expect.poll(() => figure.evaluate((element) => ({ v: "1", ...Object.fromEntries(new URLSearchParams(element.spec)) }))).toEqual(spec);
  });

  const lookInside = example("docs/figures.md", "view.show=");
  test("a figure opens with the controls that view.show lists", async ({ page, embed }) => {
    await embed(`<planscope-figure spec="${lookInside().trim()}"></planscope-figure>`);
    const figure = await figureIn(page);
    const [listed, unlisted] = [/shop is open/i, /stove works/i].map((name) => figure.getByRole("button", { name }));
    await expect(listed).toBeVisible();
    await expect(unlisted).toBeHidden();
    await figure.getByRole("button", { name: "Look inside" }).click();
    await expect(unlisted).toBeVisible();
  });
});

test.describe("an author's files", () => {
  const quiz = example("docs/formats.md", '"questions"');
  const answers = example("docs/formats.md", '"quizzes"');
  test("the quiz is true, and the student's answers to it are graded", ({ desk }) => {
    desk.write("my-quiz.json", quiz());
    desk.write("answers.json", answers());
    expect(desk.run("planscope test my-quiz.json")).toMatch(/([1-9]\d*) of \1 passed/);
    expect(desk.run("planscope test my-quiz.json answers.json", 1)).toContain("answers.json: 1 of 3 passed");
  });

  const progress = example("docs/elements.md", '"visited"');
  test("the saved progress resumes that quiz after its first question", async ({ page, embed }) => {
    await page.addInitScript((text) => localStorage.setItem("planscope.progress", text), progress());
    await embed(`<planscope-quiz><script type="application/json">${quiz()}</script></planscope-quiz>`);
    await expect(page.getByText("Question 2 of 3")).toBeVisible();
  });

  const controls = example("docs/formats.md", '"controls"');
  test("the controls suit the shopkeeper's scenario", ({ desk }) => {
    desk.write("shop.json", withFields("examples/shopkeeper/shop.json", controls()));
    expect(desk.run("planscope test shop.json")).toMatch(/([1-9]\d*) of \1 passed/);
  });

  const unseenWorlds = example("docs/formats.md", '"unseen"');
  test("the unseen worlds suit the shopkeeper's challenge", ({ desk }) => {
    desk.write("challenge.json", withFields("examples/shopkeeper/challenge.json", unseenWorlds()));
    expect(desk.run("planscope test challenge.json")).toMatch(/([1-9]\d*) of \1 passed/);
  });

  const phrases = example("docs/phrases.md", '"conditions"');
  test("the phrases fit the soldier's domain", ({ desk }) => {
    desk.write("phrases.json", phrases());
    desk.write("soldier.json", JSON.stringify({ runs: [{ kind: "htn", domain: "web/scenarios/soldier.htn", phrases: "phrases.json" }] }));
    expect(desk.run("planscope test soldier.json")).toMatch(/([1-9]\d*) of \1 passed/);
  });
});

test.describe("the course's content", () => {
  const LESSON = "web/lessons/en/05-one-choice.md";

  const checkingALesson = example("docs/content.md", "cargo xtask site check");
  test("the commands check a lesson and print a run", ({ desk }) => {
    expect(desk.run(checkingALesson())).toMatch(/^(05-one-choice: ok\n){2}0\/8 .*\nplan = BuySide, Prepare, Cook, Serve\n/s);
  });

  const lesson = example("docs/content.md", "+++");
  test("the lesson passes the build's checks", ({ desk }) => {
    desk.write(LESSON, lesson());
    expect(desk.run("cargo xtask site check 05")).toBe("05-one-choice: ok\n");
  });

  const predictionForm = example("docs/content.md", "::think ID");
  test("the form of a prediction passes them too, once its capitals are filled in", ({ desk }) => {
    const claims = ["outcome = no-plan", "outcome = plan"];
    const words = { ID: "filled-in", PATCH: "step=1", QUESTION: "Is there a plan?", TARGET: "use_garden", ANSWER: "Perhaps", WHY: "Watch." };
    const prediction = predictionForm().replace(/[A-Z]{2,}/g, (name) => (name === "CLAIM" ? claims.shift() : words[name]));
    desk.write(LESSON, lesson().replace(/(^::(think|wrong|right) .*\n)+/m, prediction));
    expect(read(join(desk.path, LESSON))).toContain("::think filled-in");
    expect(desk.run("cargo xtask site check 05")).toBe("05-one-choice: ok\n");
  });

  const street = { "scenes/street.svg": "<svg", "scenes/street.json": '"picture"', "street.json": '"runs"' };
  const streetFiles = Object.entries(street).map(([file, text]) => [file, example("docs/scenes.md", text)]);
  const checkingTheStreet = example("docs/scenes.md", "cargo xtask site");
  test("the street is read, and is drawn with a shop to close", async ({ page, desk, host }) => {
    for (const [file, text] of streetFiles) {
      desk.write(`web/scenarios/${file}`, text());
      host.add(`embed/scenarios/${file}`, text());
    }
    expect(desk.run(checkingTheStreet())).toContain("real.cooked = true");
    await host.open('<script type="module" src="embed/planscope.js"></script><planscope-figure scenario="street"></planscope-figure>');
    const figure = await figureIn(page);
    await expect(figure.locator(".drawing").getByText("Shop", { exact: true })).toBeVisible();
    await button(figure, "Close the shop").first().click();
    await expect(button(figure, "Open the shop").first()).toBeVisible();
  });

  const brains = example("docs/scenes.md", '"objective"');
  test("the shortened brains file still beats the enemy", ({ desk }) => {
    desk.write("web/scenarios/scenes/arena-brains.json", brains());
    const facts = desk.run("cargo xtask site captions 'scenario=rivals&step=end'").split("\n");
    // The first run is the behaviour tree's, and the second is GOAP's.
    expect(facts).toEqual(expect.arrayContaining(["real.enemy_health = 0", "2.real.enemy_health = 0"]));
  });

  const printingMinimax = example("docs/extending.md", "cargo xtask site");
  test("a kind of run prints its captions and facts", ({ desk }) => {
    expect(desk.run(printingMinimax())).toMatch(/^3\/\d+ .*^positions = 3$/ms);
  });
});

test.describe("blocks that cannot be run here are checked as far as they can be", () => {
  const excerpts = {
    "crates/minimax/src/run.rs": example("docs/extending.md", "pub const MINIMAX"),
    "web/messages/en.ftl": example("docs/phrases.md", ".plain ="),
  };
  test("an excerpt is in the file that it comes from", () => {
    for (const [file, excerpt] of Object.entries(excerpts)) expect(read(file)).toContain(excerpt());
  });

  // These commands build the site or run this very test. Asking for help makes xtask read their arguments and stop.
  const xtaskCommands = examples(({ code }) => /^(cargo xtask (?!site ).*\n)+$/.test(code));
  test("xtask has the subcommands and flags that are shown", () => {
    for (const line of xtaskCommands().join("").trim().split("\n")) {
      const words = line.replace(/#.*/, "").trim().split(/ +/).slice(2);
      expect(execFileSync(program("planscope-xtask"), [...words, "--help"], { encoding: "utf8" })).toContain(`Usage: cargo xtask ${words[0]}`);
    }
  });

  // The repository's address is a placeholder, and installing would compile the whole program again.
  const installing = example("docs/cli.md", "cargo install");
  test("the package to install has the planscope command", () => {
    const [, name] = installing().match(/^cargo install (?:--locked )?--git URL (\S+)\n$/);
    const { packages } = JSON.parse(execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { encoding: "utf8" }));
    expect(packages.find((crate) => crate.name === name).targets).toContainEqual(expect.objectContaining({ kind: ["bin"], name: "planscope" }));
  });

  const diagram = example("ARCHITECTURE.md", "──▶");
  test("the arrows of the diagram name crates, or a family of them such as the runs", () => {
    const crates = readdirSync("crates").flatMap((name) => [name, name.split("-").at(-1)]);
    expect(crates).toEqual(expect.arrayContaining(diagram().match(/(?<=──)[\w, -]+(?=──▶)/g).flatMap((label) => label.split(", "))));
  });
});

/** The blocks that tests in other files take from a page. Each entry mirrors how that test finds them. */
const RUN_ELSEWHERE = [
  { by: "crates/cli/tests/language.rs", page: "docs/language.md", fits: ({ language }) => language === "htn" },
  { by: "crates/cli/tests/gaps.rs", page: "docs/cli.md", fits: ({ code }) => /^(plan Travel|\$ planscope gaps travel\.htn$)/m.test(code) },
  { by: "web/tests/games.spec.js", page: "docs/games.md", fits: ({ language }) => language === "js" },
  { by: "web/tests/guide.spec.js", page: "docs/authoring.md", fits: ({ section }) => section !== undefined },
  { by: "web/tests/recipes.js", page: "docs/recipes.md", fits: ({ section }) => isFollowed(section) },
];

/** Whether a test follows the recipe under this heading. The tests of docs sites list their headings as the keys of `HOSTS`. */
function isFollowed(heading) {
  const tests = ["hosts", "jupyter", "tools"].map((name) => read(`web/tests/${name}.spec.js`)).join("");
  return [`recipe("${heading}")`, `follow("${heading}"`, `\n  ${heading}: {\n    fixture:`, `\n  "${heading}": {\n    fixture:`].some((text) => tests.includes(text));
}

test("every fenced block is claimed by a test", () => {
  for (const { by, page } of RUN_ELSEWHERE) expect(read(by), `${by} reads ${page}`).toContain(page);
  // Those tests look only for three backticks at the start of a line.
  const isRunElsewhere = (block) => block.opening === "```" && RUN_ELSEWHERE.some(({ page, fits }) => page === block.page && fits(block));
  const unclaimed = blocks.filter((block) => !claimed.has(block) && !isRunElsewhere(block));
  expect(unclaimed.map(({ page, line }) => `${page}:${line}`), "blocks that need a test in this file").toEqual([]);
});
