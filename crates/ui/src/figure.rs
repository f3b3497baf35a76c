//! A figure, from top to bottom: controls, drawings, captions, transport and panels.

mod actions;
mod button;
mod controls;
mod drawing;
mod driver;
mod focus;
mod gestures;
mod keys;
mod lanes;
mod menu;
mod panels;
mod playback;
mod pointer;
mod shown;
mod transport;

use std::rc::Rc;

use leptos::{html::Div, mount::mount_to, prelude::*};
use planscope_figure::AuthorsFiles;
use planscope_js_game::Rules;
use planscope_mcts_runs::attach_game;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MouseEvent};

pub use self::{
    driver::{Driver, Own},
    shown::Shown,
};
use crate::{dom, host::Host, markup::Markup, mounted::Mounted, patch::keep_drawn, saved};

/// `source` is an author's own domain and `problem` its HDDL problem. `query` is the rest of the spec.
pub fn mount_figure(
    host: &Host,
    query: &str,
    source: Option<String>,
    problem: Option<String>,
    playing: bool,
) -> Result<Mounted, JsError> {
    mount(host, query, Own::new(source, problem), playing)
}

/// As [`mount_figure`], with an author's `game`. It is a separate function so that other pages need
/// not download the code that runs such a game.
pub fn mount_game(
    host: &Host,
    query: &str,
    source: Option<String>,
    problem: Option<String>,
    game: &JsValue,
    playing: bool,
) -> Result<Mounted, JsError> {
    let mut own = Own::new(source, problem);
    match Rules::read(game) {
        Ok((rules, start)) => {
            attach_game(&own.resources, start);
            own.rules = Some(rules);
            mount(host, query, own, playing)
        }
        Err(error) => {
            host.fail(&String::from(error.unchecked_into::<js_sys::Error>().to_string()));
            Ok(Mounted::new(()))
        }
    }
}

fn mount(host: &Host, query: &str, own: Own, playing: bool) -> Result<Mounted, JsError> {
    let (words, owner) = (host.words()?, Owner::new());
    if !driver::follows_links(host) {
        own.resources.attach(AuthorsFiles);
    }
    let driver = owner.with(|| Driver::new(host.clone(), words, own));
    let view = mount_to(host.container(), {
        let driver = Rc::clone(&driver);
        move || figure(&driver)
    });
    let listeners = listen(&driver);
    driver.open(query, playing);
    Ok(Mounted::new((view, listeners, owner)))
}

pub fn listen(driver: &Rc<Driver>) -> Vec<crate::host::Listener> {
    let host = &driver.host;
    let signal = |name, handle: fn(&Rc<Driver>, web_sys::Event)| {
        let driver = Rc::clone(driver);
        host.on_signal(name, move |event| handle(&driver, event))
    };
    let listeners = [
        signal("timer", |driver, _| driver.wake()),
        signal("resize", |driver, _| driver.resize()),
        signal("trace", |driver, event| {
            let json = driver
                .with_figure(|figure| figure.trace().ok())
                .flatten()
                .map(|trace| trace.to_json());
            _ = js_sys::Reflect::set(&dom::detail(&event), &"json".into(), &json.into());
        }),
        signal("compare", |driver, event| {
            let asked = dom::detail(&event);
            let query =
                js_sys::Reflect::get(&asked, &"spec".into()).ok().and_then(|own| own.as_string());
            let is_on_show = driver.has_runs_of(&query.unwrap_or_default());
            _ = js_sys::Reflect::set(&asked, &"isOnShow".into(), &is_on_show.into());
        }),
        signal("step", |driver, event| {
            driver.step(dom::detail(&event).as_f64().unwrap_or(0.0) as i64);
        }),
        signal("show", |driver, event| {
            driver.open(&dom::detail(&event).as_string().unwrap_or_default(), false);
        }),
        signal("play", |driver, event| {
            driver.open(&dom::detail(&event).as_string().unwrap_or_default(), true);
        }),
    ];
    let following = Rc::clone(driver);
    let naming = saved::watch(host, move || following.follow_naming());
    listeners.into_iter().chain(naming).chain(gestures::listen(driver)).collect()
}

pub fn figure(driver: &Rc<Driver>) -> impl IntoView + use<> {
    const SECTIONS: [fn(&Driver) -> Markup; 7] = [
        controls::bar,
        lanes::lanes,
        lanes::question,
        lanes::captions,
        transport::transport,
        panels::inside,
        panels::panels,
    ];
    let (root, own) = (NodeRef::<Div>::new(), Rc::clone(driver));
    root.on_load(move |root| {
        for section in SECTIONS {
            let driver = Rc::clone(&own);
            keep_drawn(&root, Box::new(move || section(&driver)));
        }
        dom::first(&root, ".lanes").inspect(|lanes| own.host.measure(lanes));
    });
    let Shown { frame, stepped, presenting, playing, .. } = driver.shown;
    let class = move || {
        let flags = [
            (stepped.get(), " stepped"),
            (presenting.get(), " presenting"),
            (playing.get(), " playing"),
        ];
        let flags = flags.map(|(on, class)| if on { class } else { "" }).concat();
        format!("figure {}{flags}", frame.read().shape())
    };
    view! {
        <div
            node_ref=root
            class=class
            role="group"
            tabindex="-1"
            aria-label=move || frame.read().title.clone()
            on:click=driver.handler(|driver, event: MouseEvent| pointer::click(driver, &event))
            on:input=driver.handler(|driver, event: Event| pointer::input(driver, &event))
            on:change=driver.handler(|driver, event: Event| pointer::change(driver, &event))
            on:keydown=driver.handler(keys::handle)
        />
    }
}
