//! The panels under the transport: side by side, or in a narrow figure behind tabs.

use leptos::prelude::*;
use planscope_figure::{Block, Cell, Inside, Panel};
use planscope_words::say;

use super::{
    actions::Action,
    controls::{control, field},
    drawing::drawing,
    driver::Driver,
};
use crate::markup::{Markup, emphasised, html};

/// "Look inside", and once that is open the controls that it hid.
pub fn inside(Driver { shown, words, .. }: &Driver) -> Markup {
    let (frame, row) = (shown.frame.read(), html("div"));
    let Some(Inside { button, controls }) = &frame.inside else {
        return row.class("inside").hidden(true);
    };
    let is_open = button.pressed == Some(true);
    let opener = html("button")
        .set("type", "button")
        .class("opener")
        .set("aria-expanded", if is_open { "true" } else { "false" })
        .set("data-command", &button.command)
        .text(&button.label);
    let one = |(index, one)| control(one, &format!("inside-{index}"), words);
    row.class(if is_open { "inside" } else { "inside closed" })
        .hidden(false)
        .child(opener)
        .children(controls.iter().enumerate().map(one).collect())
}

pub fn panels(Driver { shown, words, .. }: &Driver) -> Markup {
    let frame = shown.frame.read();
    let (all, chosen) = (
        || frame.panels.iter().enumerate(),
        shown.tab.get().min(frame.panels.len().saturating_sub(1)),
    );
    let tab = |(index, panel): (usize, &Panel)| {
        Action::Tab
            .button(&panel.title)
            .set("value", &index.to_string())
            .pressed(Some(index == chosen))
    };
    let panel = |(index, Panel { title, accent, blocks }): (usize, &Panel)| {
        html("div")
            .class(&format!("panel {accent}{}", if index == chosen { " chosen" } else { "" }))
            .set("role", "group")
            .set("tabindex", "0")
            .named(title)
            .child(html("p").class("panel-title").set("aria-hidden", "true").text(title))
            .children(blocks.iter().map(block).collect())
    };
    let tabs = html("div")
        .class("tabs")
        .set("role", "group")
        .named(&say!(words, "panels"))
        .children(all().map(tab).collect());
    html("div")
        .class(if frame.panels.len() >= 3 { "panels many" } else { "panels" })
        .hidden(frame.panels.is_empty())
        .child(tabs)
        .children(all().map(panel).collect())
}

fn block(block: &Block) -> Markup {
    match block {
        Block::Heading(text) => html("p").class("heading").text(text),
        Block::Line(text) => html("p").children(emphasised(text)),
        Block::Chips(cells) => {
            html("div").class("chips").children(cells.iter().map(cell).collect())
        }
        Block::Search { key, value, label } => {
            field("search", key, value).named(label).set("placeholder", label)
        }
        Block::Table { head, rows } => table(head, rows),
        Block::Code { lines, current } => {
            let line = |(index, text): (usize, &String)| {
                html("div")
                    .set_some("aria-current", (Some(index) == *current).then_some("step"))
                    .text(text)
            };
            html("div")
                .key("code")
                .class("lines")
                .children(lines.iter().enumerate().map(line).collect())
        }
        Block::Drawing { label, drawing: picture } => drawing(picture, &[], label),
    }
}

fn table(head: &[String], rows: &[Vec<Cell>]) -> Markup {
    let heading = |name: &String| html("th").set("scope", "col").text(name);
    let row = |cells: &Vec<Cell>| {
        html("tr").children(cells.iter().map(|one| html("td").child(cell(one))).collect())
    };
    html("table")
        .child(html("thead").child(html("tr").children(head.iter().map(heading).collect())))
        .child(html("tbody").children(rows.iter().map(row).collect()))
}

fn cell(Cell { text, class, command }: &Cell) -> Markup {
    let element = match command {
        Some(command) => html("button").set("type", "button").set("data-command", command),
        None => html("span"),
    };
    element.class(class).text(text)
}
