//! Keeps the keyboard in a figure when the control that it was on goes away, as a game's columns do
//! while the search thinks.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;
use web_sys::Element;

use crate::dom;

#[derive(Clone, Default)]
pub struct Focus {
    /// The name of the move that had the focus, to go back to when it is offered again.
    lost_move: Rc<RefCell<Option<String>>>,
}

impl Focus {
    /// Call this before the views are redrawn for a new frame. Afterwards it puts the focus back,
    /// if the focused element has gone.
    pub fn keep_through_redraw(&self, container: &Element) {
        let (focus, container) = (self.clone(), container.clone());
        if let Some(focused) = dom::first(&container, ".figure:focus, .figure :focus") {
            request_animation_frame(move || _ = focus.recover(&container, &focused));
        }
    }

    fn recover(&self, container: &Element, focused: &Element) -> Option<()> {
        let figure = dom::first(container, ".figure")?;
        if !focused.is_connected() || focused.closest("[hidden]").ok()?.is_some() {
            let was_move = focused.class_list().contains("offer");
            self.lost_move.replace(focused.get_attribute("aria-label").filter(|_| was_move));
            if document().active_element() == document().body().map(Into::into) {
                dom::focus_in_place(&figure);
            }
        }
        let name =
            self.lost_move.borrow().clone().filter(|_| figure.matches(":focus") == Ok(true))?;
        let moves = dom::all(&figure, ".offer");
        let same =
            moves.iter().find(|offer| offer.get_attribute("aria-label").as_ref() == Some(&name));
        dom::focus_in_place(same.or(moves.first())?);
        self.lost_move.take().map(drop)
    }
}
