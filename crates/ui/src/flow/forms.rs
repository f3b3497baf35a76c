//! Questions in the prose, whose answers reveal what follows from them, and Copy on a sample.

use leptos::prelude::window;
use web_sys::{Element, Event};

use crate::{
    dom,
    host::{Host, Listener},
};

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
    Some(())
}

fn copy(event: &Event) -> Option<()> {
    let button = dom::closest(event, ".copy").filter(|_| window().is_secure_context())?;
    _ = window()
        .navigator()
        .clipboard()
        .write_text(&button.next_element_sibling()?.text_content()?);
    button.class_list().add_1("copied").ok()
}
