//! The article flow: turns pages without a reload, and marks the steps that have been read.
//!
//! On the site it keeps the browser's history. Inside another page it leaves that alone.

mod forms;
mod languages;
mod prose;
mod record;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use leptos::prelude::*;
use planscope_figures::{Error, Words};
use wasm_bindgen::prelude::*;
use web_sys::{DomParser, Element, Event, MouseEvent, ScrollRestoration, SupportedType, Url};

use crate::{Host, Mounted, dom, saved};

#[derive(Clone, Copy, PartialEq)]
enum Arrival {
    /// The first page of an embedded tutorial.
    Start,
    Link,
    /// By the browser's back or forward button, to this scroll position.
    History(f64),
}

struct Flow {
    host: Host,
    words: Rc<Words>,
    owns_history: bool,
    /// Of the page on show, without its fragment.
    address: RefCell<String>,
    /// Counts turns, so that a slow page cannot overtake a later one.
    turns: Cell<u32>,
}

/// With an address, fetches that page. Without, takes over the document.
#[wasm_bindgen(js_name = mountFlow)]
pub fn mount_flow(host: &Host, address: Option<String>) -> Result<Mounted, JsError> {
    let owns_history = address.is_none();
    let flow = Rc::new(Flow {
        host: host.clone(),
        words: host.words()?,
        owns_history,
        address: RefCell::default(),
        turns: Cell::new(0),
    });
    let on = |target: &web_sys::EventTarget, name, handle: fn(&Rc<Flow>, &Event)| {
        let flow = Rc::clone(&flow);
        host.on(target, name, move |event| handle(&flow, &event))
    };
    let mut listeners = prose::listen(host);
    listeners.extend(forms::listen(host));
    listeners.push(host.on(&host.container(), "click", |event| _ = languages::keep_frame(&event)));
    listeners
        .push(on(&host.container(), "click", |flow, event| _ = flow.follow(event.unchecked_ref())));
    if let Some(address) = address {
        flow.turn(address, Arrival::Start);
    } else {
        listeners.push(on(&window(), "popstate", |flow, _| flow.return_to()));
        listeners.push(on(&window(), "scrollend", |_, _| remember_scroll()));
        listeners.push(on(&window(), "pagehide", |_, _| {
            _ = window()
                .history()
                .map(|history| history.set_scroll_restoration(ScrollRestoration::Auto));
        }));
        flow.arrive(&location());
    }
    Ok(Mounted::new(listeners))
}

fn location() -> String {
    window().location().href().unwrap_or_default()
}

fn without_fragment(address: &str) -> &str {
    address.split('#').next().unwrap_or(address)
}

fn resolve(relative: &str, base: &str) -> Option<String> {
    Some(Url::new_with_base(relative, base).ok()?.href())
}

fn remember_scroll() {
    _ = window()
        .history()
        .and_then(|history| history.replace_state(&window().scroll_y()?.into(), ""));
}

impl Flow {
    fn page(&self) -> Option<Element> {
        dom::first(&self.host.container(), ".page")
    }

    /// Takes over a plain click on a link to another page of the site.
    fn follow(self: &Rc<Self>, event: &MouseEvent) -> Option<()> {
        let modified = event.button() != 0
            || event.ctrl_key()
            || event.meta_key()
            || event.shift_key()
            || event.alt_key();
        let address = dom::closest(event, "a[href]:not([download], [data-load])")
            .filter(|_| !modified)?
            .get_attribute("href")?;
        address.strip_prefix(&resolve("..", &self.host.base())?)?;
        event.prevent_default();
        self.turn(address, Arrival::Link);
        Some(())
    }

    fn return_to(self: &Rc<Self>) {
        let address = location();
        if without_fragment(&address) == *self.address.borrow() {
            self.turns.set(self.turns.get().wrapping_add(1));
            return self.arrive(&address);
        }
        let scroll = window()
            .history()
            .and_then(|history| history.state())
            .ok()
            .and_then(|state| state.as_f64());
        self.turn(address, Arrival::History(scroll.unwrap_or(0.0)));
    }

    fn turn(self: &Rc<Self>, address: String, arrival: Arrival) {
        let (flow, turn) = (Rc::clone(self), self.turns.get().wrapping_add(1));
        self.turns.set(turn);
        wasm_bindgen_futures::spawn_local(async move {
            let file =
                without_fragment(&address).trim_end_matches("index.html").to_owned() + "index.html";
            let html = flow.host.text(&file).await;
            if flow.turns.get() != turn
                || flow.host.ended()
                || html.and_then(|html| flow.swap(&html, &address, arrival)).is_some()
            {
                return;
            }
            if flow.owns_history {
                // The browser explains a failed load better than we can.
                _ = window().location().assign(&address);
            } else {
                flow.host.fail(&Error::Missing(file).describe(&flow.words));
            }
        });
    }

    fn swap(&self, html: &str, address: &str, arrival: Arrival) -> Option<()> {
        let fetched =
            DomParser::new().ok()?.parse_from_string(html, SupportedType::TextHtml).ok()?;
        let page = fetched.query_selector(".page").ok()??;
        if self.owns_history {
            let history = window().history().ok()?;
            _ = history.set_scroll_restoration(ScrollRestoration::Manual);
            if arrival == Arrival::Link && address != location() {
                remember_scroll();
                history.push_state_with_url(&JsValue::NULL, "", Some(address)).ok()?;
            }
            document().set_title(&fetched.title());
        }
        match self.page() {
            Some(old) => old.replace_with_with_node_1(&page).ok()?,
            None => _ = self.host.container().append_child(&page).ok()?,
        }
        self.host.reveal();
        if arrival != Arrival::Start {
            dom::first(&page, "h1").inspect(dom::focus);
        }
        match arrival {
            Arrival::Start => {}
            Arrival::Link => page.scroll_into_view(),
            Arrival::History(scroll) => window().scroll_to_with_x_and_y(0.0, scroll),
        }
        self.arrive(address);
        Some(())
    }

    /// Readies the page on show.
    fn arrive(&self, address: &str) {
        let (Some(page), here) = (self.page(), without_fragment(address)) else { return };
        self.address.replace(here.into());
        self.host.keep(here, false);
        let icons = document()
            .head()
            .filter(|_| self.owns_history)
            .map(|head| dom::all(&head, "[rel=icon]"))
            .unwrap_or_default();
        for link in dom::all(&page, "a[href]").into_iter().chain(icons) {
            link.get_attribute("href")
                .and_then(|href| resolve(&href, here))
                .map(|whole| link.set_attribute("href", &whole));
        }
        let step = dom::first(&page, "[aria-current=page]")
            .and_then(|link| link.get_attribute("data-step"));
        let progress = step.map_or_else(saved::read, |step| {
            saved::update(|progress: &mut planscope_figures::Progress| {
                _ = progress.visited.insert(step);
            })
        });
        for mark in dom::all(&page, "[data-step]") {
            let read = mark
                .get_attribute("data-step")
                .is_some_and(|step| progress.visited.contains(&step));
            _ = mark.class_list().toggle_with_force("read", read);
        }
        languages::offer(&page);
        record::fill(&page, &progress, &self.words);
        prose::share_figures(&page, address);
    }
}
