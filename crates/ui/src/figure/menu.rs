//! Share, Embed, Save as SVG and Present, on the tutorial's own figures.

use std::rc::Rc;

use leptos::{prelude::*, task::spawn_local};
use planscope_draw::theme_declarations;
use planscope_spec::{Error, Spec};
use planscope_words::{key, say};

use super::{actions::Action, driver::Driver};
use crate::{
    dom,
    markup::{Markup, html},
};

/// The figure's menu. `None` unless the page has asked for one, with `data-menu`.
pub fn menu(Driver { shown, words, host, .. }: &Driver) -> Option<Markup> {
    if !host.element().has_attribute("data-menu") {
        return None;
    }
    let (offered, link) = (shown.offered.read(), shown.playground_link.read());
    let present = if shown.presenting.get() { key!("menu-leave") } else { key!("menu-present") };
    let to_copy = html("div")
        .class("offered")
        .hidden(offered.is_none())
        .child(
            html("textarea")
                .flag("readonly", true)
                .set("rows", "5")
                .named(&say!(words, "menu-text"))
                .value(offered.as_deref().unwrap_or_default()),
        )
        .child(
            Action::Copy
                .button(&say!(words, "copy"))
                .class("primary")
                .hidden(!window().is_secure_context()),
        );
    // An iPhone has no full screen for elements, and nor has a frame that was not allowed it.
    let can_present = document().fullscreen_enabled();
    let sheet = html("div")
        .class("sheet")
        .child(Action::Share.button(&say!(words, "menu-share")))
        .child(Action::Embed.button(&say!(words, "menu-embed")))
        .child(Action::Save.button(&say!(words, "menu-save")))
        .child(Action::Present.button(&say!(words, present)).hidden(!can_present))
        .child(
            html("a")
                .hidden(link.is_none())
                .set_some("href", link.as_deref())
                .text(&say!(words, "menu-playground")),
        )
        .child(to_copy);
    let summary = Action::OpenMenu.on(html("summary").named(&say!(words, "menu")).text("⋯"));
    Some(html("details").class("menu").child(summary).child(sheet))
}

/// Brings the menu up to date with the frame on show.
pub fn open(driver: &Driver) {
    let (base, language) = (driver.host.base(), driver.host.language());
    let link = driver.in_playground().and_then(|spec| spec.link().ok());
    driver
        .shown
        .playground_link
        .set(link.map(|link| format!("{base}../{language}/playground/#{link}")));
    driver.shown.offered.set(None);
}

pub fn offer_link(driver: &Driver) {
    let page = driver.host.element().get_attribute("data-share").unwrap_or_default();
    offer(driver, &|spec| Ok(page.clone() + &spec.link()?));
}

pub fn offer_snippet(driver: &Driver) {
    offer(
        driver,
        &|spec| Ok(spec.snippet_for_any_page(&format!("{}start.js", driver.host.base()))),
    );
}

fn offer(driver: &Driver, text_for: &dyn Fn(&Spec) -> Result<String, Error>) {
    let text = if driver.shown.is_outdated.get_untracked() {
        Some(say!(driver.words, "mend-first"))
    } else {
        driver.with_figure(|figure| {
            text_for(&figure.pinned()).unwrap_or_else(|error| error.describe(&driver.words))
        })
    };
    driver.shown.offered.set(text);
}

pub fn copy(driver: &Driver) {
    let text = driver.shown.offered.get_untracked().unwrap_or_default();
    _ = window().navigator().clipboard().write_text(&text);
}

pub fn save(driver: Rc<Driver>) {
    let frame = driver.shown.frame.get_untracked();
    let name = driver
        .with_figure(|figure| format!("{}-{}.svg", figure.spec().scenario, figure.cursor()))
        .unwrap_or_default();
    spawn_local(async move {
        let sheets = driver
            .host
            .text("styles/tokens.css")
            .await
            .zip(driver.host.text("styles/marks.css").await);
        let scheme = driver.host.container().get_attribute("data-scheme");
        let theme = theme_declarations(scheme.as_deref() == Some("dark"));
        let styles = sheets
            .map(|(tokens, marks)| format!("{tokens}{marks}:root{{{theme}}}"))
            .unwrap_or_default();
        driver.host.download(&name, "image/svg+xml", &frame.to_svg(&styles));
    });
}

pub fn toggle_full_screen(driver: &Driver) {
    if driver.shown.presenting.get_untracked() {
        document().exit_fullscreen();
    } else {
        _ = driver.host.element().request_fullscreen();
    }
    let container = driver.host.container();
    dom::first(&container, ".menu").map(|menu| menu.remove_attribute("open"));
    dom::first(&container, ".figure").inspect(dom::focus);
}
