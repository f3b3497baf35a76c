//! Each run's drawing and caption.

use leptos::prelude::*;
use planscope_draw::Drawing;
use planscope_figure::{Busy, Lane};
use planscope_words::{Words, say};

use super::{actions::Action, controls::control, drawing::drawing, driver::Driver, transport};
use crate::markup::{Markup, emphasised, html};

pub fn lanes(Driver { shown, words, .. }: &Driver) -> Markup {
    let (frame, refusal) = (shown.frame.read(), shown.refusal.read());
    // Nothing is drawn until the room is measured. Marks that were laid out for a guessed size
    // would be seen to move to their places.
    let (is_measured, nothing) = (shown.room.read().is_some(), Drawing::default());
    let lane = |lane: &Lane| {
        let label = html("p")
            .class("lane-label")
            .hidden(lane.label.is_none())
            .text(lane.label.as_deref().unwrap_or_default());
        html("div")
            .class(&format!("lane {}", lane.accent))
            .child(label)
            .child(drawing(
                if is_measured { &lane.drawing } else { &nothing },
                if is_measured { &lane.art } else { &[] },
                lane.label.as_ref().unwrap_or(&frame.title),
            ))
            .child(outline(&lane.outline, words))
    };
    let refusal = html("p")
        .class("refusal")
        .set("role", "alert")
        .hidden(refusal.is_none())
        .text(refusal.as_deref().unwrap_or_default());
    html("div")
        .class("lanes")
        .children(frame.lanes.iter().map(lane).collect())
        .child(progress(frame.busy.as_ref(), words))
        .child(refusal)
}

/// The drawing in words, for a screen reader.
fn outline(lines: &[(usize, String)], words: &Words) -> Markup {
    let line = |(depth, text): &(usize, String)| {
        html("li").set("aria-level", &(depth + 1).to_string()).text(text)
    };
    html("ul")
        .class("spoken")
        .named(&say!(words, "outline"))
        .children(lines.iter().map(line).collect())
}

fn progress(busy: Option<&Busy>, words: &Words) -> Markup {
    let label = busy.map(|busy| busy.label.as_str());
    let share = busy.and_then(|busy| busy.share).map(|share| share.to_string());
    html("div")
        .class("busy")
        .hidden(busy.is_none())
        .child(html("span").text(label.unwrap_or_default()))
        .child(html("progress").set_some("aria-label", label).set_some("value", share.as_deref()))
        .child(Action::Stop.button(&say!(words, "cancel")))
}

/// The row for predict mode's question. It stays for as long as the mode is on, so that nothing
/// moves between questions.
pub fn question(Driver { shown, words, .. }: &Driver) -> Markup {
    let frame = shown.frame.read();
    let asked = frame.question.iter().map(|question| control(question, "question", words));
    html("div")
        .class("question")
        .flag("data-once", true)
        .set("aria-live", "polite")
        .hidden(!frame.is_predicting)
        .children(asked.collect())
        .child(html("span").hidden(frame.question.is_some()).text(&say!(words, "predict-waiting")))
}

pub fn captions(Driver { shown, .. }: &Driver) -> Markup {
    let frame = shown.frame.read();
    let caption = |lane: &Lane| html("p").class(lane.accent).children(emphasised(&lane.caption));
    // A screen reader cannot keep up with a figure that plays or computes.
    let is_hurried = shown.playing.get() || frame.busy.is_some();
    html("div")
        .class(if transport::is_shown(&frame) { "captions" } else { "captions last" })
        .set("role", "status")
        .set("aria-live", if is_hurried { "off" } else { "polite" })
        .children(frame.lanes.iter().map(caption).collect())
}
