//! Saves a preference that is a single word. The latest value simply replaces the old one, so
//! nothing needs merging between tabs.

use leptos::prelude::window;

use super::session;

pub fn get(key: &str) -> Option<String> {
    session::get(key).or_else(|| window().local_storage().ok()??.get_item(key).ok()?)
}

/// If the browser will not store it, it lasts as long as the tab.
pub fn set(key: &str, word: &str) {
    match window().local_storage().ok().flatten().map(|storage| storage.set_item(key, word)) {
        Some(Ok(())) => session::remove(key),
        _ => session::set(key, word),
    }
}
