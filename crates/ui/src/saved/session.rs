//! Text that lasts as long as the tab: in session storage if the browser allows it, and otherwise
//! in memory, until the page is left.

use js_sys::{Map, Reflect, Symbol};
use leptos::prelude::window;
use wasm_bindgen::JsCast;

fn storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

/// The texts that are kept in memory. The map is stored on the window, because the elements of one
/// page may run in several programs that all need it.
fn in_memory() -> Map {
    let name = Symbol::for_("planscope.session");
    let texts =
        Reflect::get(&window(), &name).and_then(JsCast::dyn_into).unwrap_or_else(|_| Map::new());
    _ = Reflect::set(&window(), &name, &texts);
    texts
}

pub fn get(key: &str) -> Option<String> {
    in_memory().get(&key.into()).as_string().or_else(|| storage()?.get_item(key).ok()?)
}

pub fn set(key: &str, text: &str) {
    remove(key);
    if storage().is_none_or(|storage| storage.set_item(key, text).is_err()) {
        in_memory().set(&key.into(), &text.into());
    }
}

pub fn remove(key: &str) {
    in_memory().delete(&key.into());
    storage().map(|storage| storage.remove_item(key));
}
