//! The reader's progress, in local storage if the browser allows it and otherwise in memory.

use std::cell::RefCell;

use leptos::prelude::window;
use planscope_figures::Progress;

const KEY: &str = "planscope.progress";

thread_local! {
    /// Present once saving has failed.
    static UNSAVED: RefCell<Option<Progress>> = const { RefCell::new(None) };
}

/// `None` if storage is blocked, or holds something that must not be overwritten.
fn stored() -> Option<Progress> {
    let text = window().local_storage().ok()??.get_item(KEY).ok()?;
    text.map_or(Some(Progress::default()), |text| Progress::read(&text).ok())
}

pub fn read() -> Progress {
    UNSAVED.with_borrow(Clone::clone).or_else(stored).unwrap_or_default()
}

pub fn is_saving() -> bool {
    UNSAVED.with_borrow(Option::is_none)
}

/// Reads afresh first, as another tab may have saved since.
pub fn update(change: impl FnOnce(&mut Progress)) -> Progress {
    let mut progress = read();
    change(&mut progress);
    let save = || window().local_storage().ok()??.set_item(KEY, &progress.to_json()).ok();
    if !is_saving() || stored().and_then(|_| save()).is_none() {
        UNSAVED.set(Some(progress.clone()));
    }
    progress
}
