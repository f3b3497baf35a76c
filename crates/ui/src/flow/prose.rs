//! Prose that points at the figure beside it: phrases that change it, and terms that light it.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, KeyboardEvent, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::{Host, dom, host::Listener};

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
        on("planscope-open", |event| {
            open(event, &js_sys::Reflect::get(&dom::detail(event), &"spec".into()).ok()?)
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
    open(event, &dom::closest(event, ".try")?.get_attribute("data-spec")?.into())
}

fn open(event: &Event, spec: &JsValue) -> Option<()> {
    show(&figure_beside(event)?, spec);
    event.prevent_default();
    Some(())
}

fn show(figure: &Element, spec: &JsValue) {
    _ = js_sys::Reflect::set(figure, &"spec".into(), spec);
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    figure.scroll_into_view_with_scroll_into_view_options(&options);
}

fn light(event: &Event, on: bool) -> Option<()> {
    let mark = dom::closest(event, ".term")?.get_attribute("data-mark")?;
    figure_beside(event)?.set_attribute("data-lit", if on { &mark } else { "" }).ok()
}

/// Gives each figure the start of its share link, and opens the one that `address` shares.
pub fn share_figures(page: &Element, address: &str) {
    let (here, fragment) = address.split_once('#').unwrap_or((address, ""));
    let figures = dom::all(page, "planscope-figure");
    for (number, figure) in (1..).zip(&figures) {
        _ = figure.set_attribute("data-share", &format!("{here}#figure={number}&"));
    }
    let Some((number, spec)) =
        fragment.strip_prefix("figure=").and_then(|rest| rest.split_once('&'))
    else {
        return;
    };
    // A spec is complete, so it still opens if the lesson has since lost that figure.
    let named = number.parse::<usize>().ok().and_then(|number| figures.get(number.checked_sub(1)?));
    if let Some(figure) = named.or(figures.first()) {
        show(figure, &spec.into());
    }
}
