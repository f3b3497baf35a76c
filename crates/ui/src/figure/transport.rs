//! Back, step, play and scrub: the same for every kind of run.

use leptos::prelude::*;
use planscope_figure::{Frame, Transport, TransportStyle};
use planscope_words::{Words, key, say};

use super::{actions::Action, button::button, driver::Driver};
use crate::markup::{Markup, html};

/// More ticks than this would hide the track.
const MAX_LANDMARKS: usize = 40;

pub fn transport(Driver { shown, words, .. }: &Driver) -> Markup {
    let (frame, none) = (shown.frame.read(), Transport::default());
    let now = frame.transport.as_ref().unwrap_or(&none);
    let (is_at_start, is_at_end) = (now.cursor == now.first, now.cursor == now.last);
    let speed = shown.speed.get().label();
    let scrub = html("div")
        .class("scrub")
        .child(
            Action::Speed
                .button(speed)
                .class("speed")
                .named(&format!("{} {speed}", say!(words, "speed"))),
        )
        .child(track(now, words))
        .child(html("span").class("position").set("aria-hidden", "true").text(&now.position));
    html("div")
        .class(if now.strides.is_empty() { "transport" } else { "transport with-strides" })
        .hidden(!is_shown(&frame))
        .child(
            Action::ToStart
                .button("⇤")
                .class("to-start")
                .named(&say!(words, "to-start"))
                .disabled(is_at_start),
        )
        .child(
            Action::StepBack
                .button(&say!(words, "step-back-label"))
                .named(&say!(words, "step-back"))
                .disabled(is_at_start),
        )
        .child(
            Action::StepForward
                .button(&say!(words, "step-forward-label"))
                .class("primary")
                .named(&say!(words, "step-forward"))
                .disabled(is_at_end),
        )
        .children(now.strides.iter().map(button).collect())
        .child(play_button(shown.playing.get(), words))
        .child(scrub)
}

pub fn is_shown(frame: &Frame) -> bool {
    frame.transport.is_some() && frame.transport_style == TransportStyle::Whole
}

pub fn play_button(is_playing: bool, words: &Words) -> Markup {
    Action::Play
        .button(&say!(words, if is_playing { key!("pause") } else { key!("play") }))
        .class("play")
}

fn track(
    Transport { first, cursor, last, position, landmarks, .. }: &Transport,
    words: &Words,
) -> Markup {
    let share = |step: u64| {
        format!("{:.4}", step.saturating_sub(*first) as f64 / (last - first).max(1) as f64)
    };
    let landmark =
        |(step, class): &(u64, &str)| html("i").class(class).style("--at", &share(*step));
    let slider = html("input")
        .set("type", "range")
        .named(&say!(words, "timeline"))
        .set("aria-valuetext", position)
        .set("min", &first.to_string())
        .set("max", &last.to_string())
        .value(&cursor.to_string());
    html("div")
        .class("track")
        .style("--at", &share(*cursor))
        .child(slider)
        .children(landmarks.iter().take(MAX_LANDMARKS).map(landmark).collect())
}
