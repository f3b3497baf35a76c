//! The inputs above a drawing.

use leptos::prelude::*;
use planscope_draw::Button;
use planscope_figure::{Control, Naming, TransportStyle, Widget};
use planscope_words::{Words, say};

use super::{actions::Action, button::button, driver::Driver, menu::menu, transport::play_button};
use crate::markup::{Markup, html};

pub fn bar(driver: &Driver) -> Markup {
    let (frame, words) = (driver.shown.frame.read(), &driver.words);
    let list = |controls: &[Control], group: &str| {
        let one = |(index, one)| control(one, &format!("{group}-{index}"), words);
        controls.iter().enumerate().map(one).collect()
    };
    let name = say!(words, "restore");
    let restore = Action::Restore
        .button("↺")
        .class("restore")
        .named(&name)
        .set("title", &name)
        .disabled(driver.shown.is_as_opened.get());
    let more = html("details")
        .class("more")
        .hidden(frame.more.is_empty())
        .child(html("summary").text(&say!(words, "more-settings")))
        .child(html("div").class("sheet").children(list(&frame.more, "more")));
    let pause = (frame.transport_style == TransportStyle::Pause)
        .then(|| play_button(driver.shown.playing.get(), words));
    let extras = html("div")
        .key("extras")
        .class("extras")
        .children(Vec::from_iter(pause))
        .child(naming_switch(frame.naming, words))
        .child(restore)
        .child(more)
        .children(Vec::from_iter(menu(driver)));
    let hint = html("p").class("hint").hidden(frame.hint.is_empty()).text(&frame.hint);
    html("div")
        .class(if frame.controls.iter().any(has_many_buttons) { "bar crowded" } else { "bar" })
        .child(hint)
        .children(list(&frame.controls, "main"))
        .child(extras)
}

/// In a narrow figure, so many buttons wrap one at a time rather than as a group.
fn has_many_buttons(control: &Control) -> bool {
    matches!(&control.widget, Widget::Buttons(buttons) if buttons.len() >= 3)
}

fn naming_switch(naming: Option<Naming>, words: &Words) -> Markup {
    let side = |action: Action, label: String, own| {
        action.button(&label).pressed(Some(naming == Some(own)))
    };
    html("div")
        .class("naming")
        .set("role", "group")
        .named(&say!(words, "naming"))
        .hidden(naming.is_none())
        .child(side(Action::InWords, say!(words, "naming-words"), Naming::Words))
        .child(side(Action::InCode, say!(words, "naming-code"), Naming::Code))
}

/// The markup of one control. `name` tells its radio buttons from those of other controls.
pub fn control(control: &Control, name: &str, words: &Words) -> Markup {
    let Control { label, widget } = control;
    let title = html("span").class("label").text(label);
    let group = || {
        html("div")
            .class(if has_many_buttons(control) { "control many" } else { "control" })
            .set("role", "group")
            .named(label)
            .child(title.clone().set("aria-hidden", "true"))
    };
    let labelled = |input| html("label").class("control").child(title.clone()).child(input);
    let radio = |option: &Button| {
        let input = html("input")
            .set("type", "radio")
            .set("name", name)
            .set("value", &option.command)
            .chosen("checked", option.pressed == Some(true));
        html("label")
            .class(if option.pressed == Some(true) { "chosen" } else { "" })
            .child(input)
            .child(html("span").text(&option.label))
    };
    let option = |option: &Button| {
        html("option")
            .set("value", &option.command)
            .chosen("selected", option.pressed == Some(true))
            .text(&option.label)
    };
    match widget {
        Widget::Buttons(buttons) => group().children(buttons.iter().map(button).collect()),
        Widget::Radios(options) => group()
            .child(html("span").class("radios").children(options.iter().map(radio).collect())),
        Widget::Menu(options) => {
            labelled(html("select").children(options.iter().map(option).collect()))
        }
        Widget::Slider { key, value, range } => {
            let [least, most, step] = range.map(|number| number.to_string());
            let slider = html("input")
                .set("type", "range")
                .set("data-key", key)
                .set("min", &least)
                .set("max", &most)
                .set("step", &step)
                .value(value);
            labelled(slider).child(
                html("span").class("value").set("aria-hidden", "true").text(&words.number(value)),
            )
        }
        Widget::Field { key, value } => labelled(field("text", key, value)),
    }
}

/// An input whose text is the value of a setting.
pub fn field(kind: &str, key: &str, value: &str) -> Markup {
    html("input").set("type", kind).set("spellcheck", "false").set("data-key", key).value(value)
}
