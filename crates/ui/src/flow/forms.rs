//! Questions in the prose, whose answers reveal what follows from them, and Copy on a sample.

use leptos::prelude::window;
use web_sys::{Element, Event};

use crate::{
    dom,
    host::{Host, Listener},
};

/// Marks the guess whose run is playing.
pub const PENDING: &str = "data-pending";

pub fn listen(host: &Host) -> [Listener; 2] {
    [
        host.on(&host.container(), "change", |event| {
            _ = dom::closest(&event, "section").and_then(|section| reveal_replies(&section));
        }),
        host.on(&host.container(), "click", |event| _ = copy(&event)),
    ]
}

/// The values of the answers that are chosen.
pub fn chosen(within: &Element) -> Vec<String> {
    dom::all(within, ".asks :checked")
        .iter()
        .filter_map(|radio| radio.get_attribute("value"))
        .collect()
}

/// Shows each reply whose `data-when` lists only chosen answers. A reply with `data-else` continues
/// a chain like `else if`, and stays hidden if an earlier one in that chain shows.
pub fn reveal_replies(section: &Element) -> Option<()> {
    let (chosen, mut chain_is_answered) = (chosen(section), false);
    for reply in dom::all(section, "[data-when]") {
        chain_is_answered &= reply.has_attribute("data-else");
        let shows = !chain_is_answered
            && reply
                .get_attribute("data-when")?
                .split_whitespace()
                .all(|answer| chosen.iter().any(|one| one == answer));
        chain_is_answered |= shows;
        reply.toggle_attribute_with_force("hidden", !shows).ok()?;
    }
    mark_guesses(section)
}

/// Whether the reader has made a guess in this part of the page, even one whose run is still playing.
pub fn has_guess(within: &Element) -> bool {
    dom::first(within, &format!(".think :checked, [{PENDING}]")).is_some()
}

/// Tells the styles how a section's predictions stand. Not every supported browser has `:has()`.
fn mark_guesses(section: &Element) -> Option<()> {
    for card in dom::all(section, ".think") {
        let is_watching = dom::first(&card, &format!("[{PENDING}]")).is_some();
        card.toggle_attribute_with_force("data-watching", is_watching).ok()?;
    }
    section.toggle_attribute_with_force("data-guessed", has_guess(section)).ok().map(drop)
}

fn copy(event: &Event) -> Option<()> {
    let button = dom::closest(event, ".copy").filter(|_| window().is_secure_context())?;
    _ = window()
        .navigator()
        .clipboard()
        .write_text(&button.next_element_sibling()?.text_content()?);
    button.class_list().add_1("copied").ok()
}
