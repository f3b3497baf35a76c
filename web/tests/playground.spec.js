import { readFileSync } from "node:fs";
import { button, caption, expect, ready, test } from "./fixtures.js";

const DOOR = `state { locked = false, has_key = true }
task Enter {
  method walk when not locked { Walk }
  method unlock when has_key { Unlock, Walk }
}
action Unlock { sets locked = false }
action Walk { needs not locked }
plan Enter`;

const editor = (page) => page.getByRole("textbox", { name: "Domain" });
const notice = (page) => page.locator(".notice");

async function open(page) {
  await page.goto("en/playground/");
  await ready(page.locator(".figure"));
}

async function write(page, text) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function download(page, label) {
  await page.locator(".toolbar summary").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFileSync(await file.path(), "utf8");
}

const pick = (page, name, contents) => page.getByLabel("Open…").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

test("an evening: mistype, follow the error, fix it, find a gap, share, reload and export", async ({ page, browser }) => {
  await open(page);
  const guard = await caption(page).textContent();
  await write(page, DOOR.replace("when has_key", "when has_kye"));
  await expect(page.getByText("last good run")).toBeVisible();
  await expect(caption(page)).toHaveText(guard);

  await page.getByRole("button", { name: /did you mean “has_key”/ }).click();
  await page.keyboard.type("has_key");
  await expect(caption(page)).toContainText("The plan is Walk");

  await button(page, "Find the gaps").click();
  await expect(caption(page)).toContainText("Of all 4 combinations of the values tried, 1 has no plan");
  await button(page, "locked → true, has_key → false").click();
  await expect(page.getByText("The starting state is changed here: has_key → false and locked → true.")).toBeVisible();
  await button(page, "Undo").press("Enter");
  await expect(page.getByText("The starting state is changed")).toBeHidden();
  await button(page, "locked → true, has_key → false").press("Enter");
  await expect(caption(page)).toContainText("No plan");
  await button(page, "Step back").click();
  const frame = await caption(page).textContent();

  await page.locator(".menu summary").click();
  await button(page, "Share").click();
  const friend = await browser.newPage();
  await friend.goto(await page.getByRole("textbox", { name: "Text to copy" }).inputValue());
  await expect(caption(friend)).toHaveText(frame);
  await expect(editor(friend)).toContainText("method unlock when has_key");
  await friend.close();

  await page.reload();
  await expect(caption(page)).toContainText("The plan is Walk");
  expect(await download(page, "The domain’s text")).toBe(DOOR);
  expect(await download(page, "The plan (.txt)")).toBe("Walk\n");
  expect(await download(page, "Export to C#")).toContain("Status Unlock();");
});

test("names are completed, and a breakpoint stops the search at its line", async ({ page }) => {
  await open(page);
  await write(page, DOOR);
  await expect(caption(page)).toContainText("The plan is Walk");
  await page.keyboard.type(", Unl");
  await page.locator(".cm-tooltip-autocomplete").getByText("Unlock").click();
  await expect(caption(page)).toContainText("The plan is Walk, then Unlock");

  await page.locator(".breakpoints .cm-gutterElement").nth(5).click();
  await button(page, "Back to the start").click();
  await button(page, "Continue").click();
  await expect(caption(page)).toContainText("Unlock joins the plan");
  await expect(page.locator(".current-line")).toContainText("action Unlock");
});

test("the plan runs tick by tick, and a value changes midway", async ({ page }) => {
  await open(page);
  await page.getByLabel("Draft or example").selectOption("attack");
  await expect(caption(page)).toContainText("The plan is Aim");
  await button(page, "Run the plan").click();
  await page.getByRole("slider", { name: "Timeline" }).fill("2");
  await page.locator(".figure .more summary").click();
  await page.getByLabel("ammo", { exact: true }).fill("0");
  await page.keyboard.press("Enter");
  await button(page, "Step forward").press("Enter");
  await expect(caption(page)).toContainText("Shoot needs ammo > 0, but ammo is 0. The plan is broken.");
});

test("a search of millions of steps shows progress, stops, and can be scrubbed", async ({ page }) => {
  await open(page);
  await write(page, `state { n = 0 }
    task Pick { method a when n < 60 { Add, Pick } method b when n < 60 { Add, Pick } }
    action Add { sets n += 1 }
    plan Pick`);
  await expect(page.locator(".busy")).toContainText(/Planning: [2-9],\d{3},\d{3}|\d\d,\d{3},\d{3}/, { timeout: 60_000 });
  await button(page, "Stop").click();
  await expect(caption(page)).toContainText("the search stopped at its limit of");
  await page.getByRole("slider", { name: "Timeline" }).fill("1500000");
  await expect(page.locator(".position")).toContainText("1,500,000 /");
});

test("a long first search shows its figure and Stop at once, and a view is marked as soon as it is asked for", async ({ page }) => {
  const endless = "state { n = 0 } task Pick { method a when n < 60 { Add, Pick } method b when n < 60 { Add, Pick } } action Add { sets n += 1 } plan Pick";
  await page.addInitScript((source) => localStorage.setItem("planscope.drafts", JSON.stringify({ version: 1, drafts: [{ id: "1", name: "long", source }] })), endless);
  await page.goto("en/playground/");
  await expect(button(page, "Stop")).toBeVisible();
  await expect(button(page, "The search")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Stop").click();
  await write(page, endless.replaceAll("60", "14"));
  await expect(caption(page)).toContainText("No plan", { timeout: 60_000 });

  const facts = Array.from({ length: 16 }, (_, index) => `f${index} = false`).join(", ");
  await write(page, `state { ${facts} } ${endless}`);
  await button(page, "Find the gaps").click();
  await expect(page.locator(".busy")).toContainText("State");
  await expect(button(page, "Find the gaps")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Stop")).toBeVisible();
});

test("Enter after a whole name starts a new line", async ({ page }) => {
  await open(page);
  await write(page, DOOR);
  await expect(caption(page)).toContainText("The plan is Walk");
  await page.keyboard.type(", Wal");
  await expect(page.locator(".cm-tooltip-autocomplete")).toBeVisible();
  await page.keyboard.type("k");
  await expect(page.locator(".cm-tooltip-autocomplete")).toBeHidden();
  await page.keyboard.press("Enter");
  await expect(page.locator(".cm-line")).toHaveCount(DOOR.split("\n").length + 1);
});

test("files from Notepad open, or say why not, and no draft is lost", async ({ page }) => {
  await open(page);
  await write(page, "action Mine\nplan Mine");
  await expect(caption(page)).toContainText("The plan is Mine");
  await pick(page, "door.htn", Buffer.from(DOOR, "utf16le"));
  await expect(notice(page)).toHaveText("door.htn: this is not UTF-8 text; save the file with the encoding UTF-8");
  await pick(page, "door.htn", `\u{feff}${DOOR.replaceAll("\n", "\r\n")}`);
  await expect(caption(page)).toContainText("The plan is Walk");

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["action Dropped\nplan Dropped"], "dropped.htn"));
    return data;
  });
  await editor(page).dispatchEvent("drop", { dataTransfer, composed: true });
  await expect(caption(page)).toContainText("The plan is Dropped");
  await page.reload();
  await page.getByLabel("Draft or example").selectOption({ index: 2 });
  await expect(caption(page)).toContainText("The plan is Mine");
});

test("a trace is opened by running it again", async ({ page }) => {
  await open(page);
  const trace = await download(page, "The trace (.json)");
  await pick(page, "guard.json", trace);
  await expect(notice(page)).toContainText("with the same result");
  await pick(page, "guard.json", trace.replace('"outcome":"plan"', '"outcome":"limit"'));
  await expect(notice(page)).toContainText("the result differs");
});

test("a broken link says so, and what cannot be exported is named", async ({ page }) => {
  await page.goto("en/playground/#v=1&scenario=playground&source=eNpLTC");
  await expect(notice(page)).toHaveText("This link is damaged or was cut short.");
  await page.getByLabel("Draft or example").selectOption("heist");
  await expect(editor(page)).toContainText("unordered");
  await page.locator(".toolbar summary").click();
  await button(page, "Export to C#").click();
  await expect(notice(page)).toContainText("Unordered subtasks cannot be exported");
});

test("a lesson's figure opens in the playground, which alone loads the editor", async ({ page }) => {
  const editors = [];
  page.on("request", (request) => request.url().endsWith("editor.js") && editors.push(page.url()));
  await page.goto("en/05-one-choice/");
  const figure = await ready(page.locator("planscope-figure").first());
  await button(page, "skipped").click();
  await expect(caption(figure)).toHaveText("Use what we have is skipped, because there is no side dish.");
  await figure.locator(".menu summary").click();
  await figure.getByRole("link", { name: "Open in playground" }).click();
  await expect(editor(page)).toContainText("task MakeDinner");
  // The same step, under the names that the editor shows.
  await expect(caption(page)).toHaveText("all_at_home is skipped: it needs has_side, which is false.");
  expect(editors).toEqual([page.url()]);
});

test("a run is saved as a test, which then fails when the domain changes", async ({ page }) => {
  await open(page);
  await write(page, DOOR);
  const tests = page.getByRole("group", { name: "Tests" });
  await expect(tests).toContainText("No tests yet");
  await page.locator(".figure .more summary").click();
  await button(page, "locked").click();
  await page.keyboard.press("Escape");
  await button(tests, "Save this run as a test").dblclick();
  await page.keyboard.type("a locked door");
  await expect(tests.getByRole("button", { name: "a locked door" })).toBeVisible();
  await expect(editor(page)).toContainText('test "a locked door" {  given locked = true  expect Unlock, Walk}');
  await button(tests, "Save this run as a test").press("Enter");
  await expect(notice(page)).toContainText("already a test of this start: “a locked door”");
  await page.reload();
  await expect(tests).toContainText("1 of 1 test passes");

  const saved = await editor(page).innerText();
  await write(page, saved.replace("when has_key", "when not has_key"));
  await tests.getByRole("button", { name: "Expected: Unlock, Walk. Found: no plan" }).click();
  await expect(caption(page)).toContainText("No plan");
  await write(page, saved.replace("expect Unlock", "expect Unlok"));
  await expect(page.getByRole("button", { name: /did you mean “Unlock”/ })).toBeVisible();
  await expect(tests).toContainText("cannot run until");
  await expect(caption(page)).toContainText("The plan is Unlock");
});
