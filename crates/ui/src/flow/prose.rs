//! Prose that points at the figure beside it: phrases that change it, and terms that light it.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, KeyboardEvent};

use crate::{
    dom,
    host::{Host, Listener},
};

pub fn listen(host: &Host) -> Vec<Listener> {
    let on = |name, handle: fn(&Event) -> Option<()>| {
        host.on(&host.container(), name, move |event| _ = handle(&event))
    };
    vec![
        on("click", try_phrase),
        on("keydown", |event| {
            ["Enter", " "]
                .contains(&event.unchecked_ref::<KeyboardEvent>().key().as_str())
                .then(|| try_phrase(event))?
        }),
        on("pointerover", |event| light(event, true)),
        on("pointerout", |event| light(event, false)),
        on("focusin", |event| light(event, true)),
        on("focusout", |event| light(event, false)),
    ]
}

fn figure_beside(event: &Event) -> Option<Element> {
    dom::first(&dom::closest(event, "section")?, "planscope-figure")
}

fn try_phrase(event: &Event) -> Option<()> {
    let spec = dom::closest(event, ".try")?.get_attribute("data-spec")?;
    show(&figure_beside(event)?, &spec.into());
    event.prevent_default();
    Some(())
}

fn show(figure: &Element, spec: &JsValue) {
    set_spec(figure, spec);
    dom::bring_into_view(figure);
}

pub fn spec_of(figure: &Element) -> Option<String> {
    js_sys::Reflect::get(figure, &"spec".into()).ok()?.as_string()
}

pub fn set_spec(figure: &Element, spec: &JsValue) {
    _ = js_sys::Reflect::set(figure, &"spec".into(), spec);
}

/// Whether a figure stands to the right of its prose. In a narrow page it is between the runs of
/// prose instead.
pub fn is_beside_its_prose(figure: &Element) -> bool {
    let left = figure.get_bounding_client_rect().left();
    figure
        .previous_element_sibling()
        .is_some_and(|prose| prose.get_bounding_client_rect().right() <= left)
}

fn light(event: &Event, on: bool) -> Option<()> {
    let mark = dom::closest(event, ".term")?.get_attribute("data-mark")?;
    figure_beside(event)?.set_attribute("data-lit", if on { &mark } else { "" }).ok()
}

/// Gives each figure the start of its share link.
pub fn offer_shares(page: &Element, here: &str) {
    for (number, figure) in (1..).zip(dom::all(page, "planscope-figure")) {
        _ = figure.set_attribute("data-share", &format!("{here}#figure={number}&"));
    }
}

/// Opens the frame that `address` shares, if it is a share link.
pub fn open_shared(page: &Element, address: &str) {
    let (figures, (_, fragment)) =
        (dom::all(page, "planscope-figure"), address.split_once('#').unwrap_or_default());
    let Some((number, spec)) =
        fragment.strip_prefix("figure=").and_then(|rest| rest.split_once('&'))
    else {
        return;
    };
    // A spec is complete, so it still opens if the lesson has since lost that figure.
    let named = number.parse::<usize>().ok().and_then(|number| figures.get(number.checked_sub(1)?));
    if let Some(figure) = named.or(figures.first()) {
        figure.closest(".deeper").ok().flatten().map(|section| section.set_attribute("open", ""));
        show(figure, &spec.into());
    }
}
