//! Finding elements.

use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, Element, Event, HtmlElement};

/// The target of an event, or its nearest ancestor, that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn first(root: &Element, selector: &str) -> Option<Element> {
    root.query_selector(selector).ok()?
}

pub fn all(root: &Element, selector: &str) -> Vec<Element> {
    let Ok(nodes) = root.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| Some(nodes.get(index)?.unchecked_into())).collect()
}

/// SVG elements have the same method.
pub fn focus(element: &Element) {
    _ = element.unchecked_ref::<HtmlElement>().focus();
}

pub fn detail(event: &Event) -> wasm_bindgen::JsValue {
    event.unchecked_ref::<CustomEvent>().detail()
}
