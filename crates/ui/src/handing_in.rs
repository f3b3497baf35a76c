//! What a quiz and a challenge offer to a teacher: an event when one is finished, and a file of answers.

use leptos::prelude::*;
use planscope_course::Answers;
use planscope_words::{Words, say};
use serde::Serialize;

use crate::{host::Host, saved};

const FILE_NAME: &str = "planscope-answers.json";

/// The detail of a `planscope-finish` event.
#[derive(Serialize)]
pub struct Finished<'a> {
    /// `quiz` or `challenge`.
    pub kind: &'static str,
    pub id: &'a str,
    pub right: usize,
    pub total: usize,
}

impl Finished<'_> {
    pub fn announce(&self, host: &Host) {
        host.announce("planscope-finish", self);
    }
}

/// The file has the answers to every exercise of the site, so that a student hands in only one.
pub fn download_button(host: &Host, words: &Words) -> impl IntoView + use<> {
    let host = host.clone();
    let download = move |_| {
        let json = serde_json::to_string(&Answers::of(&saved::read())).unwrap_or_default();
        host.download(FILE_NAME, "application/json", &json);
    };
    view! { <button type="button" data-once on:click=download>{say!(words, "download-answers")}</button> }
}
