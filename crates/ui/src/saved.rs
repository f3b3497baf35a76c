//! What a reader keeps between visits: in local storage if the browser allows it, and otherwise in
//! memory.

use std::{cell::RefCell, collections::BTreeMap};

use leptos::prelude::window;
use planscope_figures::{Progress, Unreadable, workshop::Drafts};

pub trait Saved: Default + serde::Serialize {
    const KEY: &str;

    fn parse(text: &str) -> Result<Self, Unreadable>;
}

impl Saved for Progress {
    const KEY: &str = "planscope.progress";

    fn parse(text: &str) -> Result<Self, Unreadable> {
        Self::read(text)
    }
}

impl Saved for Drafts {
    const KEY: &str = "planscope.drafts";

    fn parse(text: &str) -> Result<Self, Unreadable> {
        Self::read(text)
    }
}

thread_local! {
    /// What the last attempt failed to save, by key.
    static UNSAVED: RefCell<BTreeMap<&'static str, String>> = RefCell::default();
}

/// `None` if storage is blocked, or holds something that must not be overwritten.
fn stored<T: Saved>() -> Option<T> {
    let text = window().local_storage().ok()??.get_item(T::KEY).ok()?;
    text.map_or(Some(T::default()), |text| T::parse(&text).ok())
}

pub fn read<T: Saved>() -> T {
    UNSAVED
        .with_borrow(|unsaved| T::parse(unsaved.get(T::KEY)?).ok())
        .or_else(stored)
        .unwrap_or_default()
}

pub fn is_saving<T: Saved>() -> bool {
    UNSAVED.with_borrow(|unsaved| !unsaved.contains_key(T::KEY))
}

/// Reads afresh first, as another tab may have saved since.
pub fn update<T: Saved>(change: impl FnOnce(&mut T)) -> T {
    let mut value = read();
    change(&mut value);
    let text = serde_json::to_string(&value).unwrap_or_default();
    let saved =
        stored::<T>().and_then(|_| window().local_storage().ok()??.set_item(T::KEY, &text).ok());
    UNSAVED.with_borrow_mut(|unsaved| {
        if saved.is_some() { unsaved.remove(T::KEY) } else { unsaved.insert(T::KEY, text) }
    });
    value
}
