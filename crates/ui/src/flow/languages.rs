//! Offering the browser's language, and keeping the reader's place across a change of language.

use leptos::prelude::window;
use web_sys::{Element, Event};

use crate::dom;

pub fn offer(page: &Element) {
    let wanted = window().navigator().language().unwrap_or_default().to_lowercase();
    for link in dom::all(page, ".invitation") {
        let matches = link.get_attribute("hreflang").as_deref() == wanted.split('-').next();
        _ = link.toggle_attribute_with_force("hidden", !matches);
    }
}

/// Just before a link to another language is followed, gives it the frame of the figure in view.
pub fn keep_frame(event: &Event) -> Option<()> {
    let link = dom::closest(event, "a[hreflang]")?;
    let figures = dom::all(&link.closest(".page").ok()??, "section > planscope-figure");
    let (number, figure) = (1..)
        .zip(figures)
        .find(|(_, figure)| figure.get_bounding_client_rect().bottom() > 200.0)?;
    let spec = js_sys::Reflect::get(&figure, &"spec".into()).ok()?.as_string()?;
    let address = link.get_attribute("href")?;
    link.set_attribute("href", &format!("{}#figure={number}&{spec}", address.split('#').next()?))
        .ok()
}
