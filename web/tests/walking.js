/** Goes through one lesson as a diligent reader would. */

import { answerRightly, expect, expectToStep, goDeeper, quizOf, ready } from "./fixtures.js";

/** Steps every figure of the page, and answers every question of its quiz. */
export async function workThrough(page, step) {
  await goDeeper(page);
  for (const figure of await page.locator("section > planscope-figure").all()) {
    await ready(figure);
    if (await figure.locator(".transport").isVisible()) await expectToStep(figure);
  }
  const quiz = page.locator("planscope-quiz");
  const { questions } = quizOf(step);
  await quiz.scrollIntoViewIfNeeded();
  for (const question of questions) {
    await answerRightly(quiz, question);
    await expect(quiz.locator(".quiz > [role=status]")).toContainText("Right.");
    await quiz.locator(".actions > .primary").press("Enter");
  }
  await expect(quiz.getByText(`You got ${questions.length} of ${questions.length} right.`)).toBeVisible();
}
