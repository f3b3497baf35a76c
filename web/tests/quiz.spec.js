import { button, caption, expect, quizOf, test } from "./fixtures.js";

const STEP = "05-one-choice";
const { questions } = quizOf(STEP);
const plain = (text) => text.replaceAll("`", "");

async function open(page) {
  await page.goto(`en/${STEP}/`);
  const quiz = page.locator("planscope-quiz");
  await quiz.scrollIntoViewIfNeeded();
  return quiz;
}

async function choose(quiz, index, right) {
  const option = questions[index].options.find((option) => Boolean(option.right) === right);
  await quiz.locator(`[data-option="${option.id}"]`).click();
  return option;
}

test("a wrong answer is explained, survives a reload, and can be retried or reset", async ({ page }) => {
  let quiz = await open(page);
  const wrong = await choose(quiz, 0, false);
  await expect(caption(quiz)).toContainText(`Not quite. ${plain(wrong.why)}`);
  await expect(quiz.locator(".options button:visible")).toHaveCount(questions[0].options.length);
  await expect(quiz.locator(".options .right")).toHaveText(plain(questions[0].options.find((option) => option.right).text));

  quiz = await open(page);
  for (let index = 1; index < questions.length; index += 1) {
    await expect(quiz.getByText(`Question ${index + 1} of`)).toBeVisible();
    await choose(quiz, index, true);
    await quiz.locator(".actions .primary").click();
  }
  await expect(quiz.getByText(`You got ${questions.length - 1} of ${questions.length} right.`)).toBeVisible();
  await button(quiz, "Retry the one you missed").click();
  await choose(quiz, 0, true);
  await button(quiz, "See your score").click();
  await expect(quiz.getByText(`You got ${questions.length} of`)).toBeVisible();
  await button(quiz, "Start again").click();
  await expect((await open(page)).getByText("Question 1 of")).toBeVisible();
});

test("the feedback opens its run in the figure beside it", async ({ page }) => {
  const quiz = await open(page);
  await choose(quiz, 0, true);
  await button(quiz, "See the run").click();
  const spec = await page.locator("section > planscope-figure").last().evaluate((figure) => figure.spec);
  expect(new URLSearchParams(spec).get("scenario")).toBe(new URLSearchParams(questions[0].run).get("scenario"));
});

const brokenStorage = {
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }),
  full: () => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }),
};
for (const [name, script] of Object.entries(brokenStorage)) {
  test(`with storage ${name}, the quiz works and says that it cannot save`, async ({ page }) => {
    await page.addInitScript(script);
    const quiz = await open(page);
    await choose(quiz, 0, true);
    await expect(quiz.getByText("cannot be saved")).toBeVisible();
    await button(quiz, "Next question").click();
    await expect(quiz.getByText("Question 2 of")).toBeVisible();
  });
}

test("progress from a later release is never overwritten", async ({ page }) => {
  const later = '{"version":99}';
  await page.addInitScript((text) => localStorage.setItem("planscope.progress", text), later);
  const quiz = await open(page);
  await choose(quiz, 0, true);
  await expect(quiz.getByText("cannot be saved")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("planscope.progress"))).toBe(later);
});
