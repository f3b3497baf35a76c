//! What a reader keeps between visits, in local storage.
//!
//! Only changes are saved, each to whatever is stored at that moment, so tabs do not overwrite each
//! other. A change that the browser refuses waits in this tab, and is tried again with the next.

pub mod drafts;
pub mod naming;
pub mod progress;
pub mod session;
pub mod word;

use leptos::prelude::window;
use planscope_spec::Unreadable;
use serde::{Serialize, de::DeserializeOwned};
use web_sys::Event;

use crate::host::{Host, Listener};

/// The event that announces a save to this tab. The browser's `storage` event reaches only the
/// other tabs.
const SAVED_HERE: &str = "planscope-saved";

pub trait Saved: Default + Serialize {
    const KEY: &str;
    type Change: Serialize + DeserializeOwned;

    fn parse(text: &str) -> Result<Self, Unreadable>;

    fn apply(&mut self, change: &Self::Change);

    /// Adds a change to those that wait, in place of any that it makes pointless.
    fn enqueue(waiting: &mut Vec<Self::Change>, change: Self::Change);
}

/// What is in local storage. `None` if storage is blocked, or holds something unreadable, which
/// must not be overwritten.
fn stored<T: Saved>() -> Option<T> {
    let text = window().local_storage().ok()??.get_item(T::KEY).ok()?;
    text.map_or(Some(T::default()), |text| T::parse(&text).ok())
}

/// Applies the changes to what is in local storage. `None` if they could not be saved.
fn store<T: Saved>(changes: &[T::Change]) -> Option<()> {
    let mut value = stored::<T>()?;
    for change in changes {
        value.apply(change);
    }
    window().local_storage().ok()??.set_item(T::KEY, &serde_json::to_string(&value).ok()?).ok()
}

fn waiting_key<T: Saved>() -> String {
    format!("{}.waiting", T::KEY)
}

/// The changes that could not be saved.
pub fn waiting<T: Saved>() -> Vec<T::Change> {
    let text = session::get(&waiting_key::<T>());
    text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

/// What is stored, with this tab's unsaved changes applied to it.
pub fn read<T: Saved>() -> T {
    let mut value = stored::<T>().unwrap_or_default();
    for change in waiting::<T>() {
        value.apply(&change);
    }
    value
}

fn save<T: Saved>(changes: Vec<T::Change>) {
    let mut waiting = waiting::<T>();
    for change in changes {
        T::enqueue(&mut waiting, change);
    }
    if waiting.is_empty() || store::<T>(&waiting).is_some() {
        waiting.clear();
    }
    // If saving them together failed, try each alone, so that one which is too large does not hold
    // up the others.
    waiting.retain(|change| store::<T>(std::slice::from_ref(change)).is_none());
    match serde_json::to_string(&waiting) {
        Ok(text) if !waiting.is_empty() => session::set(&waiting_key::<T>(), &text),
        _ => session::remove(&waiting_key::<T>()),
    }
    tell_this_tab();
}

fn tell_this_tab() {
    _ = Event::new(SAVED_HERE).map(|event| window().dispatch_event(&event));
}

/// Calls `follow` whenever what is saved may have changed, in this tab or in another.
pub fn watch(host: &Host, follow: impl Fn() + Clone + 'static) -> [Listener; 3] {
    // `pageshow` is for a page that the browser's Back button brings out of its cache, as it has
    // missed any events meanwhile.
    ["storage", "pageshow", SAVED_HERE].map(|name| {
        let follow = follow.clone();
        host.on(&window(), name, move |_| follow())
    })
}
