//! Endless practice: a quiz whose questions are made from a seed.

use std::{hint::black_box, rc::Rc};

use planscope_course::{Progress, Quiz};
use planscope_figure::Resources;
use wasm_bindgen::prelude::*;

use super::{fresh_seed, mount};
use crate::{host::Host, mounted::Mounted, saved};

/// The quiz and the question under which the seed is saved, as if it were an answer. A reload then
/// finds both the questions and their answers.
const SEED: (&str, &str) = ("practice", "seed");

/// Makes the questions for a seed. An ordinary quiz has no dealer, and so its program does not need
/// the planner.
pub type Dealer = Box<dyn Fn(u32) -> Option<Quiz>>;

/// `files` is JSON of the domains that questions are made from, by path.
pub fn mount_practice(host: &Host, files: &str) -> Result<Mounted, JsError> {
    let (words, mut resources) = (host.words()?, Resources::default());
    for (path, text) in serde_json::from_str::<Vec<(String, String)>>(files)? {
        resources.insert(&path, &text);
    }
    let saved_seed = seed_in(&saved::read());
    let seed = saved_seed.unwrap_or_else(fresh_seed);
    let quiz = Quiz::practice(seed, &resources, &words)
        .map_err(|error| JsError::new(&error.describe(&words)))?;
    if saved_seed.is_none() {
        start_afresh(&quiz, seed);
    }
    let own_words = Rc::clone(&words);
    let dealer = move |seed| Quiz::practice(seed, &resources, &own_words).ok();
    // This is the only dealer there is, so without `black_box` the optimiser would build it into
    // `mount`, and so into every quiz's program.
    Ok(mount(host, quiz, words, black_box(Some(Box::new(dealer))), false))
}

pub fn seed_in(progress: &Progress) -> Option<u32> {
    progress.answer(SEED.0, SEED.1)?.parse().ok()
}

/// Forgets the answers, and saves the seed of the next questions.
pub fn start_afresh(practice: &Quiz, seed: u32) {
    saved::progress::update(|progress| {
        practice.forget(progress, true);
        progress.set_answer(SEED.0, SEED.1, Some(&seed.to_string()));
    });
}
