//! "What do you think?": the reader guesses, the figure plays the run, and then the prose replies.

use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CustomEvent, CustomEventInit, Element, Event, HtmlInputElement};

use super::{
    forms::{self, PENDING},
    prose,
};
use crate::{
    dom,
    host::{Host, Listener},
};

pub fn listen(host: &Host) -> [Listener; 4] {
    let on = |name, handle: fn(&Event) -> Option<()>| {
        host.on(&host.container(), name, move |event| _ = handle(&event))
    };
    [
        on("click", |event| guess(&dom::closest(event, ".guess")?)),
        on("click", |event| skip_to_the_answer(&dom::closest(event, ".think .skip")?)),
        on("planscope-touch", guess_by_touch),
        on("planscope-step", reply_if_played_out),
    ]
}

/// The card that a button is in, and the figure that it asks about.
fn card_and_figure(button: &Element) -> Option<(Element, Element)> {
    let figure = dom::first(&button.closest("section").ok()??, "planscope-figure")?;
    Some((button.closest(".think").ok()??, figure))
}

fn guess(button: &Element) -> Option<()> {
    let ((card, figure), section) = (card_and_figure(button)?, button.closest("section").ok()??);
    for earlier in dom::all(&section, &format!("[{PENDING}]")) {
        earlier.remove_attribute(PENDING).ok()?;
    }
    for radio in dom::all(&card, "input") {
        radio.unchecked_into::<HtmlInputElement>().set_checked(false);
    }
    button.set_attribute(PENDING, "").ok()?;
    forms::reveal_replies(&section);
    dom::bring_into_view(&figure);
    if window().match_media("(prefers-reduced-motion: reduce)").ok()??.matches() {
        return skip_to_the_answer(button);
    }
    let run = CustomEventInit::new();
    run.set_detail(&card.get_attribute("data-start")?.into());
    figure
        .dispatch_event(&CustomEvent::new_with_event_init_dict("planscope-play", &run).ok()?.into())
        .ok()
        .map(drop)
}

/// A touch is a guess only once the reader has come to a question, and until they have answered it.
fn guess_by_touch(event: &Event) -> Option<()> {
    let (name, bottom) = (dom::detail(event).as_string(), window().inner_height().ok()?.as_f64()?);
    let is_meant = |button: &Element| {
        let card = button.closest(".think").ok().flatten();
        button.get_attribute("data-target") == name
            && card.is_some_and(|card| {
                !forms::has_guess(&card) && card.get_bounding_client_rect().top() < bottom
            })
    };
    let button = dom::all(&dom::closest(event, "section")?, ".think [data-target]")
        .into_iter()
        .find(is_meant)?;
    event.prevent_default();
    guess(&button)
}

fn skip_to_the_answer(button: &Element) -> Option<()> {
    let (card, figure) = card_and_figure(button)?;
    let pending = dom::first(&card, &format!("[{PENDING}]"))?;
    if button.matches(":focus") == Ok(true) {
        dom::focus_in_place(&pending);
    }
    reply_to(&pending);
    prose::set_spec(&figure, &card.get_attribute("data-end")?.into());
    Some(())
}

fn reply_if_played_out(event: &Event) -> Option<()> {
    let number =
        |name: &str| js_sys::Reflect::get(&dom::detail(event), &JsValue::from(name)).ok()?.as_f64();
    let pending = dom::first(&dom::closest(event, "section")?, &format!("[{PENDING}]"))?;
    (number("step")? >= number("last")?).then(|| reply_to(&pending))?
}

fn reply_to(button: &Element) -> Option<()> {
    button.remove_attribute(PENDING).ok()?;
    button.previous_element_sibling()?.unchecked_into::<HtmlInputElement>().set_checked(true);
    forms::reveal_replies(&button.closest("section").ok()??)
}
