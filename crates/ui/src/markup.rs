//! Elements as plain data, for the parts of a figure that change at every step.
//!
//! A frame is data already, so most of a figure's views are pure functions from a frame to
//! [`Markup`]. Leptos decides when each is redrawn, and `patch.rs` changes only what differs. Written
//! with `view!`, every attribute of theirs would be an effect with code of its own, which is both
//! larger and slower.

use std::sync::Arc;

use planscope_draw::Art;

/// Where a value goes in its element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Attribute(&'static str),
    /// Set through the style object, as a strict content security policy forbids the attribute.
    Style(&'static str),
    /// What an input holds, which the reader can change too.
    Value,
    /// Whether a radio button is `checked` or an option `selected`. The reader can change this too.
    Chosen(&'static str),
}

/// An element, with either text or children.
#[derive(Clone, Debug, Default)]
pub struct Markup {
    pub tag: &'static str,
    pub is_svg: bool,
    /// Among siblings, markup with the same key keeps the same element from one redraw to the next.
    /// Those with no key are matched by their order.
    pub key: String,
    /// `None` leaves a slot empty.
    pub slots: Vec<(Slot, Option<String>)>,
    /// Plain text, which is never read as HTML.
    pub text: String,
    pub children: Vec<Markup>,
    /// If this is set, the children come from the illustration. They are not compared at all while
    /// it is the same one as before.
    pub art: Option<Arc<Art>>,
}

pub fn html(tag: &'static str) -> Markup {
    Markup { tag, ..Markup::default() }
}

pub fn svg(tag: &'static str) -> Markup {
    Markup { is_svg: true, ..html(tag) }
}

pub fn illustration(art: &Arc<Art>) -> Markup {
    let attributes = art.attributes.iter().map(|(name, value)| (Slot::Attribute(name), value));
    let styles = art.styles.iter().map(|(name, value)| (Slot::Style(name), value));
    Markup {
        slots: attributes.chain(styles).map(|(slot, value)| (slot, Some(value.clone()))).collect(),
        art: Some(Arc::clone(art)),
        ..svg(art.tag).key(&art.key)
    }
}

/// A message, with its emphasis.
pub fn emphasised(text: &str) -> Vec<Markup> {
    let run = |(is_strong, run): (bool, &str)| {
        html("span").class(if is_strong { "strong" } else { "" }).text(run)
    };
    planscope_words::spans(text).map(run).collect()
}

impl Markup {
    fn with(mut self, slot: Slot, value: Option<&str>) -> Self {
        self.slots.push((slot, value.map(Into::into)));
        self
    }

    pub fn set(self, name: &'static str, value: &str) -> Self {
        self.set_some(name, Some(value))
    }

    pub fn set_some(self, name: &'static str, value: Option<&str>) -> Self {
        self.with(Slot::Attribute(name), value)
    }

    /// An attribute that is either there or not.
    pub fn flag(self, name: &'static str, is_set: bool) -> Self {
        self.set_some(name, is_set.then_some(""))
    }

    pub fn class(self, class: &str) -> Self {
        self.set("class", class)
    }

    pub fn hidden(self, is_hidden: bool) -> Self {
        self.flag("hidden", is_hidden)
    }

    /// Its accessible name.
    pub fn named(self, name: &str) -> Self {
        self.set("aria-label", name)
    }

    /// Sets `aria-disabled`. Unlike `disabled`, that lets a button keep the focus, so a keyboard
    /// user does not lose their place at the end of a run.
    pub fn disabled(self, is_disabled: bool) -> Self {
        self.set_some("aria-disabled", is_disabled.then_some("true"))
    }

    pub fn pressed(self, is_pressed: Option<bool>) -> Self {
        self.set_some(
            "aria-pressed",
            is_pressed.map(|is_pressed| if is_pressed { "true" } else { "false" }),
        )
    }

    pub fn style(self, name: &'static str, value: &str) -> Self {
        self.with(Slot::Style(name), Some(value))
    }

    pub fn value(self, value: &str) -> Self {
        self.with(Slot::Value, Some(value))
    }

    pub fn chosen(self, property: &'static str, is_chosen: bool) -> Self {
        self.with(Slot::Chosen(property), is_chosen.then_some(""))
    }

    pub fn key(self, key: &str) -> Self {
        Self { key: key.into(), ..self }
    }

    pub fn text(self, text: &str) -> Self {
        Self { text: text.into(), ..self }
    }

    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn children(mut self, mut children: Vec<Self>) -> Self {
        self.children.append(&mut children);
        self
    }
}
