//! Where a reader is on a page: what its figures show, what they have ticked or opened, and how far down.

use leptos::prelude::window;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement};

use super::{forms, prose};
use crate::dom;

/// Marks the figure that the reader used last.
const LATEST: &str = "data-latest";

#[derive(Serialize, Deserialize)]
pub struct Place {
    /// A spec for each figure that is to keep its frame.
    figures: Vec<Option<String>>,
    /// The values of the radio buttons and checkboxes that are chosen.
    answers: Vec<String>,
    /// For each section under "Go deeper", whether it is open.
    #[serde(default)]
    opened: Vec<bool>,
    /// The index of the run of prose or the figure that is in view. Indices are the same in every
    /// language, unlike scroll positions.
    part: usize,
    /// Pixels from the top of the window to the top of that part.
    offset: f64,
}

fn figures(page: &Element) -> Vec<Element> {
    dom::all(page, "section > planscope-figure")
}

fn deeper_sections(page: &Element) -> Vec<Element> {
    dom::all(page, ".deeper")
}

fn parts(page: &Element) -> Vec<Element> {
    dom::all(page, "section > *")
}

fn is_in_view(element: &Element) -> bool {
    // A part has to reach this far into the window. Any less is hidden by the header, or too little
    // to be reading.
    const MARGIN: f64 = 120.0;
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0);
    let edges = element.get_bounding_client_rect();
    // Some browsers give a position even to what is inside a closed section.
    let is_folded_away = element.matches(".deeper:not([open]) *") == Ok(true);
    !is_folded_away && edges.bottom() > MARGIN && edges.top() < height - MARGIN
}

/// Notes which figure an event was meant for.
pub fn note_use(event: &Event) -> Option<()> {
    let section = dom::closest(event, "section > planscope-figure, .try, .guess")?
        .closest("section")
        .ok()??;
    for figure in figures(&section.closest("main").ok()??) {
        figure.toggle_attribute_with_force(LATEST, section.contains(Some(&figure))).ok()?;
    }
    Some(())
}

impl Place {
    pub fn of(page: &Element) -> Self {
        // A figure that plays by itself has no frame to keep, unless it is the one that the reader
        // used last.
        let spec = |figure: &Element| {
            let is_readers = !figure.has_attribute("autoplay") || figure.has_attribute(LATEST);
            prose::spec_of(figure).filter(|_| is_readers)
        };
        // A figure beside its prose stays in view as the page scrolls, so it cannot mark how far
        // down the reader is.
        let is_landmark = |part: &Element| is_in_view(part) && !prose::is_beside_its_prose(part);
        let parts = parts(page);
        let figure = parts
            .iter()
            .position(|part| part.local_name() == "planscope-figure" && is_landmark(part));
        let part = figure.or_else(|| parts.iter().position(is_landmark)).unwrap_or(0);
        Self {
            figures: figures(page).iter().map(spec).collect(),
            answers: forms::chosen(page),
            opened: deeper_sections(page)
                .iter()
                .map(|section| section.has_attribute("open"))
                .collect(),
            part,
            offset: parts.get(part).map_or(0.0, |part| part.get_bounding_client_rect().top()),
        }
    }

    /// The place to carry over to another language. A reader who has scrolled up to the header to
    /// change language wants to go on from the figure that they used last, and not from the top.
    pub fn before_visiting_the_header(page: &Element) -> Self {
        const UNDER_THE_HEADER: f64 = 72.0;
        let (place, parts) = (Self::of(page), parts(page));
        let is_at_top = window().scroll_y().is_ok_and(|scrolled| scrolled < UNDER_THE_HEADER);
        match parts.iter().position(|part| part.has_attribute(LATEST) && !is_in_view(part)) {
            Some(part) if is_at_top => Self { part, offset: UNDER_THE_HEADER, ..place },
            _ => place,
        }
    }

    pub fn read(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Puts the sections, the figures and the answers back.
    pub fn restore(&self, page: &Element) {
        for (section, &is_open) in deeper_sections(page).iter().zip(&self.opened) {
            _ = section.toggle_attribute_with_force("open", is_open);
        }
        for (figure, spec) in figures(page).iter().zip(&self.figures) {
            if let Some(spec) = spec.as_ref().filter(|_| *spec != prose::spec_of(figure)) {
                prose::set_spec(figure, &spec.into());
            }
        }
        for radio in dom::all(page, ".asks input") {
            let radio: HtmlInputElement = radio.unchecked_into();
            radio.set_checked(self.answers.contains(&radio.value()));
        }
        for section in dom::all(page, "section") {
            forms::reveal_replies(&section);
        }
    }

    pub fn scroll_to(&self, page: &Element) {
        if let Some(part) = parts(page).get(self.part) {
            // A translation of the part may be shorter, and must not slide out of the window.
            let edges = part.get_bounding_client_rect();
            window().scroll_by_with_x_and_y(0.0, edges.top() - self.offset.max(-edges.height()));
        }
    }
}
