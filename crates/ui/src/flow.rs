//! The article flow: turns pages without a reload, and marks the steps that have been read.
//!
//! On the site it keeps the browser's history. Inside another page it leaves that alone.

mod forms;
mod languages;
mod place;
mod predictions;
mod prose;
mod record;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use leptos::prelude::*;
use planscope_spec::Error;
use planscope_words::Words;
use wasm_bindgen::prelude::*;
use web_sys::{DomParser, Element, Event, MouseEvent, ScrollRestoration, SupportedType, Url};

use self::place::Place;
use crate::{dom, host::Host, mounted::Mounted, saved};

#[derive(Clone, Copy, PartialEq)]
enum Arrival {
    /// The first page, of the document or of an embedded tutorial.
    Start,
    Link,
    /// By the browser's back or forward button.
    History,
}

struct Flow {
    host: Host,
    words: Rc<Words>,
    owns_history: bool,
    /// The address of the page on show, without its fragment.
    address: RefCell<String>,
    /// The entry of the browser's history that the page on show belongs to.
    entry: RefCell<Option<String>>,
    /// Counts page turns, so that a page that loads slowly cannot replace one that was asked for
    /// later.
    turns: Cell<u32>,
}

/// Starts the flow. Given an address, it fetches that page into its element. With none, it takes
/// over the document that is already loaded, and the browser's history.
pub fn mount_flow(host: &Host, address: Option<String>) -> Result<Mounted, JsError> {
    let owns_history = address.is_none();
    let flow = Rc::new(Flow {
        host: host.clone(),
        words: host.words()?,
        owns_history,
        address: RefCell::default(),
        entry: RefCell::default(),
        turns: Cell::new(0),
    });
    let on = |target: &web_sys::EventTarget, name, handle: fn(&Rc<Flow>, &Event)| {
        let flow = Rc::clone(&flow);
        host.on(target, name, move |event| handle(&flow, &event))
    };
    let mut listeners = prose::listen(host);
    listeners.extend(forms::listen(host));
    listeners.extend(predictions::listen(host));
    for name in ["pointerdown", "keydown"] {
        listeners.push(on(&host.container(), name, |_, event| _ = place::note_use(event)));
    }
    listeners.push(on(&host.container(), "click", |flow, event| {
        languages::hand_over_place(event);
        record::clear_if_asked(event, &flow.words);
        flow.follow(event.unchecked_ref());
    }));
    let following = Rc::clone(&flow);
    listeners.extend(saved::watch(host, move || {
        following.page().inspect(|page| record::fill(page, &following.words));
    }));
    if let Some(address) = address {
        flow.turn(address, Arrival::Start);
    } else {
        listeners.push(on(&window(), "popstate", |flow, _| flow.return_to()));
        listeners.push(on(&window(), "pagehide", |flow, _| {
            flow.keep_place();
            _ = window()
                .history()
                .map(|history| history.set_scroll_restoration(ScrollRestoration::Auto));
        }));
        flow.arrive(&location(), Arrival::Start);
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

/// Names the entry of the browser's history that is on show, so that a place can be kept for it.
fn current_entry() -> Option<String> {
    let history = window().history().ok()?;
    history.state().ok()?.as_string().or_else(|| {
        let entry = format!("planscope.place.{}", js_sys::Math::random());
        history.replace_state(&entry.as_str().into(), "").ok().map(|()| entry)
    })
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
            self.keep_place();
            return self.arrive(&address, Arrival::History);
        }
        self.turn(address, Arrival::History);
    }

    /// Keeps the reader's place on the page that they are leaving.
    fn keep_place(&self) {
        if let Some((entry, page)) = self.entry.borrow().as_ref().zip(self.page()) {
            saved::session::set(entry, &Place::of(&page).to_json());
        }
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
            self.keep_place();
            if arrival == Arrival::Link && address != location() {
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
            let named = address
                .split_once('#')
                .and_then(|(_, id)| dom::first(&page, &format!("[id='{id}']")));
            named.unwrap_or(page).scroll_into_view();
        }
        self.arrive(address, arrival);
        Some(())
    }

    /// Readies the page on show.
    fn arrive(&self, address: &str, arrival: Arrival) {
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
        record::note_visit(&page);
        languages::offer(&page);
        prose::offer_shares(&page, here);
        self.find_place(&page, address, arrival);
    }

    /// Goes to where the reader left this page, or else to where its address points.
    fn find_place(&self, page: &Element, address: &str, arrival: Arrival) {
        let entry = self.owns_history.then(current_entry).flatten();
        let kept = entry
            .as_ref()
            .filter(|_| arrival != Arrival::Link)
            .and_then(|entry| Place::read(&saved::session::get(entry)?));
        if let Some(place) = kept {
            place.restore(page);
            // After a reload the browser has scrolled already, and the reader may have moved on.
            if arrival == Arrival::History {
                place.scroll_to(page);
            }
        } else if let Some(place) = languages::place_in(address) {
            place.restore(page);
            place.scroll_to(page);
            let (state, plain) = (entry.as_deref().into(), without_fragment(address));
            _ = window()
                .history()
                .and_then(|history| history.replace_state_with_url(&state, "", Some(plain)));
        } else {
            prose::open_shared(page, address);
        }
        self.entry.replace(entry);
    }
}
