//! The keyboard, anywhere in a figure.

use std::rc::Rc;

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::Driver;
use crate::dom;

#[expect(clippy::needless_pass_by_value, reason = "an event handler")]
pub fn handle(driver: &Rc<Driver>, event: KeyboardEvent) {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    let within = |selector| dom::closest(&event, selector).is_some();
    match event.key().as_str() {
        "Escape" => return escape(driver),
        "PageDown" if driver.shown.presenting.get_untracked() => driver.step(1),
        "PageUp" if driver.shown.presenting.get_untracked() => driver.step(-1),
        _ if within("input, select, textarea") => return,
        "ArrowRight" => driver.step(1),
        "ArrowLeft" => driver.step(-1),
        "Home" => driver.seek(0),
        "End" => driver.seek(u64::MAX),
        "ArrowDown" if within("svg") => move_focus(&event, 1),
        "ArrowUp" if within("svg") => move_focus(&event, -1),
        "Enter" | " " if within("g") => driver.press(&event),
        " " if !within("button, summary, a") => driver.toggle_play(),
        _ => return,
    }
    event.prevent_default();
}

fn escape(driver: &Rc<Driver>) {
    let open = dom::all(&driver.host.container(), "details[open] > summary");
    if open.is_empty() {
        driver.command("view.node=");
    }
    for summary in open {
        summary.parent_element().map(|details| details.remove_attribute("open"));
        dom::focus(&summary);
    }
}

/// Moves the focus to the next or previous mark that can be selected.
fn move_focus(event: &KeyboardEvent, by: isize) {
    let marks =
        dom::closest(event, "svg").map(|svg| dom::all(&svg, "[data-command]")).unwrap_or_default();
    let focused = dom::closest(event, "g");
    let index = marks
        .iter()
        .position(|mark| Some(mark) == focused.as_ref())
        .map_or(0, |index| index.saturating_add_signed(by));
    if let Some(mark) = marks.get(index) {
        dom::focus(mark);
    }
}
