//! Keeps elements in step with their [`Markup`], changing as little as it can.
//!
//! An element that stays keeps its focus and its scroll position, and CSS can move it smoothly.

use std::{mem, sync::Arc};

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

use crate::markup::{Markup, Slot, illustration};

const SVG: &str = "http://www.w3.org/2000/svg";

/// An element, with what it was last given.
struct Drawn {
    element: Element,
    /// The markup that it was last given, without the children.
    markup: Markup,
    children: Vec<Drawn>,
}

/// Adds an element to `parent`, and redraws it whenever a signal that `draw` has read changes.
pub fn keep_drawn(parent: &Element, draw: Box<dyn Fn() -> Markup>) {
    let parent = parent.clone();
    let effect = RenderEffect::new(move |drawn: Option<Vec<Drawn>>| {
        let mut drawn = drawn.unwrap_or_default();
        patch_children(&parent, &mut drawn, vec![draw()]);
        drawn
    });
    // Storing the effect keeps it running until the view's owner is dropped.
    StoredValue::new_local(effect);
}

impl Drawn {
    fn empty(like: &Markup) -> Self {
        let element = if like.is_svg {
            document().create_element_ns(Some(SVG), like.tag)
        } else {
            document().create_element(like.tag)
        };
        Self {
            element: element.expect("the tag is one of our own"),
            markup: Markup::default(),
            children: Vec::new(),
        }
    }

    /// Whether this element can be reused for `wanted`. It must have the same slots, so that none
    /// of its old values are left behind.
    fn can_become(&self, wanted: &Markup) -> bool {
        let has_same_slots = || {
            self.markup.slots.iter().map(|slot| slot.0).eq(wanted.slots.iter().map(|slot| slot.0))
        };
        self.markup.key == wanted.key && self.markup.tag == wanted.tag && has_same_slots()
    }

    fn patch(&mut self, mut wanted: Markup) {
        match (&wanted.art, &self.markup.art) {
            (Some(new), Some(old)) if Arc::ptr_eq(new, old) => return,
            (Some(new), _) => wanted.children = new.children.iter().map(illustration).collect(),
            (None, _) => {}
        }
        if wanted.text != self.markup.text {
            self.element.set_text_content(Some(&wanted.text));
            self.children.clear();
        }
        patch_children(&self.element, &mut self.children, mem::take(&mut wanted.children));
        for (index, (slot, value)) in wanted.slots.iter().enumerate() {
            let earlier = self.markup.slots.get(index).and_then(|(_, value)| value.as_deref());
            fill(&self.element, *slot, value.as_deref(), value.as_deref() != earlier);
        }
        self.markup = wanted;
    }
}

fn fill(element: &Element, slot: Slot, value: Option<&str>, has_changed: bool) {
    let set_property = |name: &str, wanted: JsValue| {
        let differs = Reflect::get(element, &name.into()).is_ok_and(|held| held != wanted);
        // What the reader is still typing stays, until the figure has something new to put there.
        if differs && (has_changed || element.matches(":focus") == Ok(false)) {
            _ = Reflect::set(element, &name.into(), &wanted);
        }
    };
    match (slot, value) {
        (Slot::Value, _) => set_property("value", value.into()),
        (Slot::Chosen(name), _) => set_property(name, value.is_some().into()),
        _ if !has_changed => {}
        (Slot::Attribute(name), Some(value)) => _ = element.set_attribute(name, value),
        (Slot::Attribute(name), None) => _ = element.remove_attribute(name),
        (Slot::Style(name), _) => {
            // The cast is safe for SVG elements too, as they have the same property.
            let style = HtmlElement::style(element.unchecked_ref());
            _ = style.set_property(name, value.unwrap_or_default());
        }
    }
}

fn patch_children(parent: &Element, drawn: &mut Vec<Drawn>, wanted: Vec<Markup>) {
    let is_same_list = drawn.len() == wanted.len()
        && drawn.iter().zip(&wanted).all(|(old, new)| old.can_become(new));
    if is_same_list {
        return drawn.iter_mut().zip(wanted).for_each(|(old, new)| old.patch(new));
    }
    let mut earlier: Vec<Option<Drawn>> = mem::take(drawn).into_iter().map(Some).collect();
    // Each child, with the index that it had, if it had one.
    let mut children = Vec::new();
    for markup in wanted {
        let index =
            earlier.iter().position(|old| old.as_ref().is_some_and(|old| old.can_become(&markup)));
        let mut child =
            index.and_then(|index| earlier[index].take()).unwrap_or_else(|| Drawn::empty(&markup));
        child.patch(markup);
        children.push((index, child));
    }
    for gone in earlier.into_iter().flatten() {
        gone.element.remove();
    }
    // Moving an element makes it fade in again, so those that are still in order stay where they are.
    let mut first_in_place = usize::MAX;
    for (index, child) in children.into_iter().rev() {
        match index.filter(|&index| index < first_in_place) {
            Some(index) => first_in_place = index,
            None => {
                _ = parent.insert_before(&child.element, drawn.last().map(|next| &*next.element));
            }
        }
        drawn.push(child);
    }
    drawn.reverse();
}
