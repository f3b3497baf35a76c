//! Shows a reader's progress: the ticks in the contents, and on its own page the scores and the
//! questions that were missed.

use leptos::prelude::window;
use planscope_course::{Progress, is_within};
use planscope_words::{Words, say};
use web_sys::{Element, Event};

use crate::{dom, saved};

const LATEST_STEP: &str = "planscope.latest-step";

/// Notes that the reader has come to this page, if it is one of the steps.
pub fn note_visit(page: &Element) {
    let step =
        dom::first(page, "[aria-current=page]").and_then(|link| link.get_attribute("data-step"));
    step.as_ref().inspect(|step| saved::word::set(LATEST_STEP, step));
    // This runs even if there is nothing new to save, because each save makes the page redraw its
    // ticks.
    saved::progress::update(|progress| progress.visited.extend(step));
}

/// Offers the step that the reader opened last or, if that is not known, the furthest that they opened.
fn offer_to_resume(page: &Element, progress: &Progress) {
    let (links, latest) = (dom::all(page, "[data-resumes]"), saved::word::get(LATEST_STEP));
    let step_of = |link: &Element| link.get_attribute("data-resumes").unwrap_or_default();
    let visited = || links.iter().filter(|link| progress.visited.contains(&step_of(link)));
    let offered = visited().find(|link| Some(step_of(link)) == latest).or(visited().next_back());
    for link in &links {
        _ = link.toggle_attribute_with_force("hidden", Some(link) != offered);
    }
}

pub fn fill(page: &Element, words: &Words) {
    let progress: Progress = saved::read();
    for mark in dom::all(page, "[data-step]") {
        let read =
            mark.get_attribute("data-step").is_some_and(|step| progress.visited.contains(&step));
        _ = mark.class_list().toggle_with_force("read", read);
    }
    offer_to_resume(page, &progress);
    for step in dom::all(page, "ol.record > li") {
        fill_step(&step, &progress, words);
    }
}

fn fill_step(step: &Element, progress: &Progress, words: &Words) {
    let (quiz, questions) =
        (step.get_attribute("data-step").unwrap_or_default(), dom::all(step, "[data-question]"));
    let was_right = |question: &Element| {
        let answer = progress.answer(&quiz, &question.get_attribute("data-question")?)?;
        let right = question.get_attribute("data-right")?;
        let Some(within) = question.get_attribute("data-within") else {
            return Some(answer == right);
        };
        Some(is_within(answer.parse().ok()?, right.parse().ok()?, within.parse().ok()?))
    };
    for question in &questions {
        _ = question.toggle_attribute_with_force("hidden", was_right(question) != Some(false));
    }
    let answers: Vec<bool> = questions.iter().filter_map(was_right).collect();
    let (right, left) =
        (answers.iter().filter(|&&right| right).count(), questions.len() - answers.len());
    let text = match answers.len() {
        0 => say!(words, "missed-not-begun"),
        answered => say!(words, "missed-tally", right = right, total = answered, left = left),
    };
    if let Some(tally) = dom::first(step, ".tally") {
        tally.set_text_content(Some(&text));
    }
}

pub fn clear_if_asked(event: &Event, words: &Words) {
    let is_asked = dom::closest(event, ".clear-progress").is_some();
    if is_asked && window().confirm_with_message(&say!(words, "progress-confirm")) == Ok(true) {
        saved::progress::update(|progress| *progress = Progress::default());
    }
}
