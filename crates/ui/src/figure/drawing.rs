//! Marks as SVG. A mark keeps its element for as long as it keeps its key, so CSS can move it.

use std::collections::BTreeMap;

use leptos::prelude::*;
use planscope_figures::{Drawing, Mark, Px, Shape};

pub fn drawing(drawing: Memo<Drawing>, label: Signal<String>) -> impl IntoView {
    let places = Memo::new(move |_| {
        drawing
            .read()
            .marks
            .iter()
            .map(|mark| mark.key.clone())
            .zip(0..)
            .collect::<BTreeMap<String, usize>>()
    });
    let keys = move || drawing.read().marks.iter().map(|mark| mark.key.clone()).collect::<Vec<_>>();
    let by_key = move |key: String| {
        let current = move || drawing.read().marks.get(*places.read().get(&key)?).cloned();
        mark(Memo::new(move |_| current().unwrap_or_default()))
    };
    let has_buttons = move || drawing.read().marks.iter().any(|mark| mark.button.is_some());
    view! {
        <svg
            class="drawing"
            class:movable=move || drawing.read().viewport.is_some()
            role=move || if has_buttons() { "group" } else { "img" }
            tabindex=move || has_buttons().then_some("0")
            aria-label=label
            width=move || Px(drawing.read().size.width).to_string()
            height=move || Px(drawing.read().size.height).to_string()
        >
            <For each=keys key=String::clone children=by_key />
        </svg>
    }
}

fn mark(mark: Memo<Mark>) -> impl IntoView {
    move || {
        let Mark { class, at: (x, y), shapes, button, delay, .. } = mark.get();
        // Tab reaches a game's moves. The arrow keys reach the many nodes of a tree.
        let stop = button.as_ref().map(|_| if class.starts_with("offer") { "0" } else { "-1" });
        view! {
            <g
                class=class
                style:transform=format!("translate({}px, {}px)", Px(x), Px(y))
                style:--delay=format!("{delay}ms")
                role=stop.map(|_| "button")
                tabindex=stop
                aria-label=button.as_ref().map(|button| button.name.clone().unwrap_or_else(|| button.label.clone()))
                data-command=button.as_ref().map(|button| button.command.clone())
            >
                {shapes.into_iter().map(shape).collect_view()}
            </g>
        }
    }
}

fn shape(shape: Shape) -> impl IntoView {
    use leptos::either::Either;
    match shape {
        Shape::Path { class, outline, width } => Either::Left(
            view! { <path class=class d=outline stroke-width=width.map(|width| Px(width).to_string()) /> },
        ),
        Shape::Text { class, at: (x, y), text } => Either::Right(
            view! { <text class=class x=Px(x).to_string() y=Px(y).to_string() prop:textContent=text /> },
        ),
    }
}
