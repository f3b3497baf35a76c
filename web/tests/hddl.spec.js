import { readFileSync, writeFileSync } from "node:fs";
import { button, caption, expect, expectToStep, native, ready, test } from "./fixtures.js";

const COURIER = readFileSync("web/scenarios/courier.hddl", "utf8");
const [DOMAIN, PROBLEM] = COURIER.split(/(?=\(define \(problem)/);
const PLAN = "The plan is fly(wasp, gate, market)";

/** Hands files to the page as the system does, by an event. */
function give(page, kind, files) {
  return page.evaluate(([kind, files]) => {
    const data = new DataTransfer();
    for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name));
    document.body.dispatchEvent(kind === "drop" ? new DragEvent(kind, { dataTransfer: data }) : new ClipboardEvent(kind, { clipboardData: data }));
  }, [kind, files]);
}

async function openPlayground(page) {
  await page.goto("en/playground/");
  await ready(page.locator(".figure"));
}

test("two dropped files plan in either order, and the plan exports in the competition's format", async ({ page }) => {
  await openPlayground(page);
  await give(page, "drop", { "p01.pddl": PROBLEM, "domain.hddl": DOMAIN });
  await expect(caption(page)).toContainText(PLAN);
  await expect(page.getByRole("combobox").first().locator(":checked")).toHaveText("p01");
  await page.locator(".toolbar summary").click();
  const [file] = await Promise.all([page.waitForEvent("download"), page.locator(".toolbar .sheet button").nth(2).click()]);
  expect(readFileSync(await file.path(), "utf8")).toBe(native("planscope", "plan", "web/scenarios/courier.hddl", "--format=ipc"));
  await page.reload();
  await expect(caption(page)).toContainText(PLAN);
});

test("files that come one at a time find their other half, and wrong ones say why", async ({ page }) => {
  await openPlayground(page);
  await give(page, "paste", { "domain.hddl": DOMAIN });
  await expect(page.locator(".notes")).toContainText("give a problem too");
  await give(page, "drop", { "one.hddl": PROBLEM });
  await expect(caption(page)).toContainText(PLAN);
  await give(page, "drop", { "two.hddl": PROBLEM.replace("(at wasp gate)", "(at wasp mill)") });
  await expect(caption(page)).toContainText("The plan is load(wasp, bread, mill)");
  await give(page, "drop", { "domain.hddl": DOMAIN, "other.hddl": "(define (problem p) (:domain rover) (:objects r - rover) (:htn))" });
  await expect(page.locator(".notes")).toContainText("this problem is for the domain “rover”");
  await give(page, "drop", { "domain.hddl": DOMAIN, "guard.htn": "plan Go" });
  await expect(page.locator(".notice")).toContainText("guard.htn: this is not HDDL");
});

test("the example opens in each view, and looking ahead can be switched off", async ({ page }) => {
  await openPlayground(page);
  await page.getByRole("combobox").first().selectOption("courier.hddl");
  await expect(caption(page)).toContainText(PLAN);
  const timeline = page.getByRole("slider", { name: "Timeline" });
  const steps = Number(await timeline.getAttribute("max"));
  await timeline.fill("7");
  await expect(caption(page)).toContainText("skipped by looking ahead");
  await page.locator(".figure .more summary").click();
  await button(page, "look ahead").click();
  await expect.poll(async () => Number(await timeline.getAttribute("max"))).toBeGreaterThan(steps);
  for (const view of await page.locator(".views button").all()) {
    await view.click();
    await expect(view).toHaveAttribute("aria-pressed", "true");
    await ready(page.locator(".figure"));
  }
});

test("a figure with thousands of facts shows those of its step, and searches the rest", async ({ page, site, embed }) => {
  const fields = Array.from({ length: 3000 }, (_, index) => `field${index}`);
  const large = PROBLEM.replace("docks - place", `docks ${fields.join(" ")} - place`).replace("(charged wasp)", `(charged wasp) ${fields.map((field) => `(lane ${field} gate)`).join(" ")}`);
  site.pages.set("/docs/domain.hddl", { body: DOMAIN }).set("/docs/large.hddl", { body: large }).set("/docs/typo.hddl", { body: PROBLEM.replace("(charger keep)", "(charger kep)") });
  await embed('<planscope-figure src="domain.hddl" problem="large.hddl" step="2"></planscope-figure>');
  const figure = await ready(page.locator("planscope-figure"));
  await expectToStep(figure);
  const rows = figure.locator("tbody tr");
  await expect(rows.first()).toContainText("at (bread, mill)");
  await figure.getByRole("searchbox", { name: "Search 3,013 facts" }).pressSequentially("LANE 2999");
  await expect(rows).toHaveText([/lane \(field2999, gate\)/]);
  await button(figure, "Step forward").click();
  await expect(rows).toHaveCount(1);

  await figure.evaluate((element) => element.setAttribute("problem", "typo.hddl"));
  await expect(figure.locator(".error")).toContainText(/The problem\D+8\D+74.*“kep”/);
});

test("core plans HDDL as the command does, and says which text a mistake is in", async ({ page, site }) => {
  await page.goto("en/embed/?scenario=dinner");
  const [result, kinds, error] = await page.evaluate(async ([address, domain, problem]) => {
    const { plan, planSteps } = await import(address);
    const kinds = [true, false].map((lookAhead) => planSteps(domain, { problem, lookAhead }).some((event) => event.kind === "look-ahead"));
    const error = await Promise.try(plan, domain, { problem: problem.replace("(charger keep)", "(charger kep)") }).catch(({ text, line }) => ({ text, line }));
    return [plan(problem, { problem: domain }), kinds, error];
  }, [`${site.url}core/index.js`, DOMAIN, PROBLEM]);
  expect(result).toEqual(JSON.parse(native("planscope", "plan", "web/scenarios/courier.hddl", "--format=json")));
  expect([kinds, error]).toEqual([[true, false], { text: "problem", line: 8 }]);
});

const objects = (count) => Array.from({ length: count }, (_, index) => `o${index}`).join(" ");

/** Shows an HDDL text in a figure of its own, at its last step. */
async function figureOf(page, embed, text) {
  await embed(`<planscope-figure step="end"><script type="text/plain">${text}</script></planscope-figure>`);
  return ready(page.locator("planscope-figure"));
}

test("a wide forall lists its first few changes, and the figure still steps", async ({ page, embed }) => {
  const figure = await figureOf(page, embed, `(define (domain d) (:predicates (q ?a ?b)) (:action all :effect (forall (?a ?b) (q ?a ?b))))
    (define (problem p) (:objects ${objects(70)}) (:htn :tasks (all)))`);
  await button(figure, "Step back").click();
  await expect(caption(figure)).toContainText("“q (o0, o4)” is true and 4,895 more");
  expect((await figure.locator(".root").textContent()).length).toBeLessThan(10_000);
  await expectToStep(figure);
});

test("the variables of a problem's own tasks are shown as a choice of objects", async ({ page, embed }) => {
  const figure = await figureOf(page, embed, `(define (domain d) (:predicates (up ?a)) (:action wake :parameters (?a ?b) :precondition (up ?a)))
    (define (problem p) (:objects ${objects(3)}) (:htn :parameters (?a ?b) :ordered-tasks (and (wake ?a ?b) (wake ?a o0))) (:init (up o2)))`);
  await expect(figure.locator(".lane")).toContainText("?a = o2");
  while (await button(figure, "Step back").isEnabled()) {
    await expect(figure.locator(".root")).not.toContainText(/:htn|:parameters/, { useInnerText: true });
    await button(figure, "Step back").press("Enter");
  }
  await expect(caption(figure)).toContainText("Wake (?a, ?b) and Wake (?a, o0)");
});

test("a figure follows the same route as the command line", async ({ page, embed }) => {
  const links = Array.from({ length: 8 }, (_, stop) => `(link o${stop} o${stop + 1}) (link o${stop + 1} o${stop})`).join(" ");
  const text = `(define (domain tram) (:predicates (at ?s) (link ?a ?b)) (:task reach :parameters (?to))
      (:method via :parameters (?to ?a ?b ?c) :task (reach ?to) :ordered-tasks (and (reach ?a) (ride ?a ?b) (reach ?c) (ride ?c ?to)))
      (:method stay :parameters (?to) :task (reach ?to) :precondition (at ?to) :tasks ())
      (:action ride :parameters (?a ?b) :precondition (and (at ?a) (link ?a ?b)) :effect (and (not (at ?a)) (at ?b))))
    (define (problem p) (:objects ${objects(9)}) (:htn :tasks (reach o8)) (:init (at o0) ${links}))`;
  const file = test.info().outputPath("tram.hddl");
  writeFileSync(file, text);
  const { steps, actions } = JSON.parse(native("planscope", "plan", file, "--format=json"));
  const figure = await figureOf(page, embed, text);
  expect(actions).toHaveLength(8);
  await expect(figure.getByRole("slider", { name: "Timeline" })).toHaveValue(String(steps));
  await expect(caption(figure)).toContainText(/The plan is Ride \(o0, o1\).* at a cost of 8/);
  await expectToStep(figure);
});
