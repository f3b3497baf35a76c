import { button, caption, expect, expectToStep, ready, test } from "./fixtures.js";
import { releaseIn } from "./release.js";
import { serve } from "./server.js";

const DOMAIN = `state { ammo = 2, Tired = false }
task Fight { method shoot when ammo > 0 { Shoot } method rest when Tired { Sleep } }
action Shoot { sets ammo -= 1 }
action Sleep
plan Fight`;

const QUIZ = JSON.stringify({
  version: 1,
  id: "own",
  questions: [
    {
      id: "q",
      ask: "Is <b>this</b> bold?",
      code: "if (a < b) run();",
      figure: "scenario=taxi",
      run: "scenario=dinner&step=end",
      options: [
        { id: "yes", text: "Yes", why: "Text stays text." },
        { id: "no", text: "No", why: "Text stays text.", right: true },
      ],
    },
  ],
});

const figureIn = (page, index = 0) => page.locator("body > planscope-figure").nth(index);
const alertIn = (element) => element.getByRole("alert").filter({ visible: true });

test("an author's domain comes from a child script or a relative src, and follows its attributes", async ({ page, site, embed }) => {
  site.pages.set("/docs/own.htn", { body: `\u{feff}${DOMAIN.replaceAll("\n", "\r\n")}` });
  await embed(`<planscope-figure step="end" panels="plan"><script type="text/plain">${DOMAIN}</script></planscope-figure>
    <planscope-figure src="own.htn" state="ammo = 0, Tired = true" step="end"></planscope-figure>`);
  const figure = await ready(figureIn(page));
  await expect(caption(figure)).toContainText("The plan is Shoot");
  await expect(figure.locator(".panel")).toHaveCount(1);
  await expect(caption(await ready(figureIn(page, 1)))).toContainText("The plan is Sleep");

  await figure.evaluate((element) => element.setAttribute("state", "ammo = 0"));
  await expect(caption(figure)).toContainText("no plan");
  await figure.evaluate((element) => (element.firstElementChild.textContent = "state { ammo = 1 } action Wave plan Wave"));
  await expect(caption(figure)).toContainText("The plan is Wave");
});

test("a search takes its settings, its range of steps and its colours from the page, and reports each step", async ({ page, embed }) => {
  await embed(`<planscope-figure scenario="tic-tac-toe" moves="1425" iterations="50" seed="4" exploration="0.5" first-step="4" last-step="8"
    style="--planscope-mcts: rgb(1, 2, 3)"></planscope-figure>`);
  const figure = await ready(figureIn(page));
  await expect(button(figure, "Step back")).toBeDisabled();
  await expect(button(figure, "Step forward")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await page.evaluate(() => document.addEventListener("planscope-step", ({ detail }) => (window.detail = detail)));
  await button(figure, "Step forward").click();
  expect(await page.evaluate(() => window.detail)).toMatchObject({ step: 5, last: 8, caption: await caption(figure).textContent() });
  expect(await figure.evaluate((element) => element.trace().runs[0].result)).toMatchObject({ iterations: 50, seed: 4, exploration: 0.5 });
});

test("each mistake is explained in place, spares the other elements, and can be mended", async ({ page, embed, complaints }) => {
  const mistakes = [
    [`<planscope-figure scenario="dinner" serch="cheapest"></planscope-figure>`, "no setting “serch”"],
    [`<planscope-figure scenario="diner"></planscope-figure>`, "scenarios/diner.json could not be loaded"],
    [`<planscope-figure src="absent.htn"></planscope-figure>`, "absent.htn could not be loaded (404)"],
    [`<planscope-figure><script type="text/plain">action A\nplan B</script></planscope-figure>`, "line 2, column 6"],
    [`<planscope-figure scenario="dinner" theme="night"></planscope-figure>`, "auto, light, dark"],
    [`<planscope-quiz><script type="application/json">${QUIZ.replace("true", "false")}</script></planscope-quiz>`, "exactly one option"],
    [`<planscope-quiz><script type="application/json">{ "version": 1, }</script></planscope-quiz>`, "trailing comma at line 1"],
    [`<planscope-quiz name="05"></planscope-quiz>`, "no attribute “name”"],
    [`<planscope-tutorial lesson="19"></planscope-tutorial>`, "could not be loaded"],
  ];
  await embed(`${mistakes.map(([html]) => html).join("")}<planscope-figure scenario="dinner"></planscope-figure>`);
  for (const [index, [, message]] of mistakes.entries()) await expect(alertIn(page.locator("body > *").nth(index))).toContainText(message);
  await expectToStep(await ready(page.locator("body > *").last()));
  await figureIn(page).evaluate((element) => element.removeAttribute("serch"));
  await expectToStep(await ready(figureIn(page)));
  await expect(alertIn(figureIn(page))).toHaveCount(0);
  expect(complaints.splice(0).every((complaint) => complaint.includes("404"))).toBe(true);
});

test("an author's quiz holds code and a figure, reports answers and keeps its own progress", async ({ page, embed }) => {
  await embed(`<planscope-quiz><script type="application/json">${QUIZ}</script></planscope-quiz><planscope-quiz></planscope-quiz>`);
  const quiz = page.locator("planscope-quiz").first();
  await expect(quiz.getByText("Is <b>this</b> bold?")).toBeVisible();
  await expect(quiz.locator("pre")).toHaveText("if (a < b) run();");
  await expectToStep(await ready(quiz.locator("planscope-figure")));
  await page.evaluate(() => document.addEventListener("planscope-answer", ({ detail }) => (window.detail = detail)));
  await button(quiz, "No").click();
  expect(await page.evaluate(() => window.detail)).toEqual({ quiz: "own", question: "q", option: "no", right: true });
  await button(quiz, "See the run").click();
  await expect(caption(await ready(quiz.locator("planscope-figure").nth(1)))).toContainText("The plan is Buy a side dish");
  await page.reload();
  await expect(quiz.getByText("You got 1 of 1 right.")).toBeVisible();
  await expect(page.locator("planscope-quiz").nth(1).getByText("Question 1 of")).toBeVisible();
});

test("the embedded tutorial turns its pages and leaves the host's address and title alone", async ({ page, embed }) => {
  await embed(`<planscope-tutorial lesson="05-one-choice"></planscope-tutorial>`);
  const [address, entries] = [page.url(), await page.evaluate(() => history.length)];
  await expectToStep(await ready(page.locator("planscope-figure").first()));
  await button(page, "skipped").click();
  await expect(caption(page.locator("planscope-figure").first())).toContainText("is skipped");
  await page.locator("planscope-tutorial").evaluate((element) => element.setAttribute("theme", "dark"));
  await expect(page.locator(".figure").first()).toHaveCSS("background-color", "rgb(28, 32, 39)");
  await page.locator(".turn .next").click();
  await expect(page.getByText("Step 6 of 18")).toBeVisible();
  expect([page.url(), await page.title(), await page.evaluate(() => history.length)]).toEqual([address, "Host", entries]);
});

test("a game written in JavaScript is searched in the figure, and its exceptions are shown", async ({ page, embed }) => {
  await embed(`<planscope-figure step="end"></planscope-figure><script>
    window.nim = {
      start: { left: 6, player: 0 },
      turn: ({ left, player }) => (left ? player : "over"),
      actions: ({ left }) => [1, 2, 3].filter((count) => count <= left),
      apply: ({ left, player }, count) => ({ left: left - count, player: 1 - player }),
      reward: (state, player) => (state.player === player ? 0 : 1),
      label: (state, count) => "take " + count,
      describe: ({ left }) => left + " sticks",
    };
    document.querySelector("planscope-figure").game = nim;
  </script>`);
  const figure = await ready(figureIn(page));
  await expect(caption(figure)).toContainText("it plays take 2");
  await expect(figure.locator(".lane svg")).toContainText("4 sticks");
  await figure.evaluate((element) => (element.game = { ...window.nim, reward: () => { throw new RangeError("no rules"); } }));
  await expect(alertIn(figure)).toHaveText("The game failed: RangeError: no rules");
});

test("ten figures of two sorts share two wasm downloads, and start only when near", async ({ page, embed }) => {
  const downloads = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && downloads.push(request));
  const scenarios = ["dinner", "attack", "tic-tac-toe", "connect-four", "taxi"];
  await embed([...scenarios, ...scenarios].map((name) => `<planscope-figure scenario="${name}"></planscope-figure>`).join(""));
  await ready(figureIn(page));
  await expect(figureIn(page, 9).locator(".figure")).toHaveCount(0);
  for (let index = 0; index < 10; index += 1) await expectToStep(await ready(figureIn(page, index)));
  expect(downloads).toHaveLength(2);
});

test("it loads from another origin, twice over, with the wasm served as plain bytes", async ({ page, embed, complaints }) => {
  const cdn = await serve("dist", "/npm/planscope/", { "access-control-allow-origin": "*" });
  complaints.origins.push(cdn.origin);
  await page.route("**/*.wasm", async (route) => route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }));
  await embed(`<script type="module" src="${cdn.url}embed/planscope.js?again"></script>
    <planscope-figure scenario="connect-four"></planscope-figure><planscope-tutorial></planscope-tutorial>`, { from: cdn.url });
  await expectToStep(await ready(figureIn(page)));
  await page.locator("planscope-tutorial").scrollIntoViewIfNeeded();
  await page.getByRole("link", { name: "Start the 18 steps" }).click();
  await expect(page.getByText("Step 1 of 18")).toBeVisible();
  await page.goto("about:blank");
  cdn.close();
});

test("it works under a strict content security policy", async ({ page, embed }) => {
  const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  await embed(`<planscope-figure scenario="tic-tac-toe"></planscope-figure><planscope-tutorial lesson="10-round-by-round"></planscope-tutorial>`, { headers });
  await expectToStep(await ready(figureIn(page)));
  await expect(figureIn(page).locator(".state").first()).not.toHaveCSS("transform", "none");
  await expectToStep(await ready(page.locator("planscope-tutorial planscope-figure").first()));
});

test("a theme that is set later is checked too, and the figure carries on once it is mended", async ({ page, embed }) => {
  await embed(`<planscope-figure scenario="dinner"></planscope-figure>`);
  const figure = await ready(figureIn(page));
  await button(figure, "Step forward").click();
  await expect(caption(figure)).toContainText("too big for one action");
  await figure.evaluate((element) => element.setAttribute("theme", "night"));
  await expect(alertIn(figure)).toContainText("auto, light, dark");
  await figure.evaluate((element) => element.setAttribute("theme", "dark"));
  await expect(alertIn(figure)).toHaveCount(0);
  await expect(caption(figure)).toContainText("too big for one action");
});

test("it follows the host's theme, and keeps its keys from the host", async ({ page, embed }) => {
  await embed(`<style>.night { color: oklch(0.9 0 0) }</style><planscope-figure scenario="dinner"></planscope-figure>`);
  const figure = await ready(figureIn(page));
  await page.evaluate(() => {
    document.documentElement.className = "night";
    document.addEventListener("keydown", () => (document.title = "turned"));
  });
  await expect(figure.locator(".figure")).toHaveCSS("background-color", "rgb(28, 32, 39)");
  await figure.evaluate((element) => element.setAttribute("theme", "light"));
  await expect(figure.locator(".figure")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await button(figure, "Step forward").press("ArrowRight");
  await expect(caption(figure)).toContainText("too big for one action");
  await expect(page).toHaveTitle("Host");
});

test("the iframe page grows its frame to fit", async ({ page, site, embed }) => {
  await embed(`<iframe title="Figure" width="900" src="${site.url}en/embed/?scenario=attack&theme=dark"></iframe>`);
  const figure = await ready(page.frameLocator("iframe").locator("planscope-figure"));
  await expect(page.locator("iframe")).toHaveCSS("height", `${(await figure.boundingBox()).height}px`);
  await expectToStep(figure);
});

test("200 mounts and removals leave no more memory in use than the first 50", async ({ page, site, embed }) => {
  await embed("");
  const session = await page.context().newCDPSession(page);
  const cycle = (times) =>
    page.evaluate(async (count) => {
      for (let index = 0; index < count; index += 1) {
        const [figure, quiz] = ["figure", "quiz"].map((name) => document.createElement(`planscope-${name}`));
        figure.setAttribute("spec", `scenario=${["dinner", "connect-four", "arena"][index % 3]}&step=5`);
        figure.setAttribute("autoplay", "");
        document.body.append(quiz, figure);
        await new Promise((started) => figure.addEventListener("planscope-step", started));
        await new Promise(requestAnimationFrame);
        document.body.replaceChildren();
      }
    }, times);
  const usage = async () => {
    for (let pass = 0; pass < 3; pass += 1) await session.send("HeapProfiler.collectGarbage");
    let wasm = 0;
    for (const program of ["pages", "htn", "course"]) {
      wasm += await page.evaluate(async (glue) => (await (await import(glue)).default()).memory.buffer.byteLength, `${site.url}${releaseIn("embed")}/planscope-${program}.js`);
    }
    return { wasm, heap: (await session.send("Runtime.getHeapUsage")).usedSize, ...(await session.send("Memory.getDOMCounters")) };
  };
  await cycle(51);
  const before = await usage();
  await cycle(201);
  const after = await usage();
  expect(after.wasm).toBe(before.wasm);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  // The engine's compiled code still grows a little. One leaked figure is larger than this allows.
  expect((after.heap - before.heap) / 201).toBeLessThan(2000);
});

test("a panic in one playing figure leaves the other playing", async ({ page, embed, complaints }) => {
  await page.setViewportSize({ width: 1000, height: 1600 });
  await embed(`<planscope-figure scenario="tic-tac-toe" autoplay></planscope-figure><planscope-figure scenario="connect-four" step="40" autoplay></planscope-figure>`);
  const [faulty, other] = [await ready(figureIn(page)), await ready(figureIn(page, 1))];
  // The views expect this call to work, so the next redraw of the first figure really panics.
  await faulty.evaluate((element) => {
    document.createElementNS = () => {
      delete document.createElementNS;
      throw new Error("no more elements");
    };
    element.spec = "scenario=tic-tac-toe&step=end";
  });
  await expect(alertIn(faulty)).toContainText(/met a fault of its own[^]*panicked/);
  const cursor = async () => Number(await other.getByRole("slider", { name: "Timeline" }).inputValue());
  const resumed = await cursor();
  expect(resumed).toBeGreaterThanOrEqual(40);
  await expect.poll(cursor).toBeGreaterThan(resumed);
  complaints.length = 0;
});
