//! Questions in the prose, whose answers reveal what follows from them, and Copy on a sample.

use leptos::prelude::window;
use web_sys::Event;

use crate::{Host, dom, host::Listener};

pub fn listen(host: &Host) -> [Listener; 2] {
    [
        host.on(&host.container(), "change", |event| _ = reveal(&event)),
        host.on(&host.container(), "click", |event| _ = copy(&event)),
    ]
}

/// A reply shows if every answer that it names is chosen, unless it is an alternative to one that shows.
fn reveal(event: &Event) -> Option<()> {
    let (section, mut chain_is_answered) = (dom::closest(event, "section")?, false);
    let chosen: Vec<String> = dom::all(&section, ".asks :checked")
        .iter()
        .filter_map(|radio| radio.get_attribute("value"))
        .collect();
    for reply in dom::all(&section, "[data-when]") {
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
