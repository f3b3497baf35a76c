//! The progress page: each step's score, and the questions that were missed.

use planscope_figures::{Progress, Words, say};
use web_sys::Element;

use crate::dom;

pub fn fill(page: &Element, progress: &Progress, words: &Words) {
    for step in dom::all(page, ".record > li") {
        let (quiz, questions) = (
            step.get_attribute("data-step").unwrap_or_default(),
            dom::all(&step, "[data-question]"),
        );
        let was_right = |question: &Element| {
            Some(
                progress.answer(&quiz, &question.get_attribute("data-question")?)?
                    == question.get_attribute("data-right")?,
            )
        };
        for question in &questions {
            _ = question.toggle_attribute_with_force("hidden", was_right(question) != Some(false));
        }
        let right = questions.iter().filter(|question| was_right(question) == Some(true)).count();
        if let Some(tally) = dom::first(&step, ".tally") {
            tally.set_text_content(Some(&say!(
                words,
                "missed-tally",
                right = right,
                total = questions.len()
            )));
        }
    }
}
