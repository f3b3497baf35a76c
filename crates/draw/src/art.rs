//! An illustration, as a tree of SVG elements. It lies behind a drawing's marks, and has no text.

use std::sync::Arc;

use crate::drawing::Px;

/// One SVG element. Children that are unchanged from frame to frame are shared, so that the page
/// can skip them when it updates.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Art {
    pub tag: &'static str,
    /// Among its siblings, the same thing has the same key in every frame.
    pub key: String,
    pub attributes: Vec<(&'static str, String)>,
    /// CSS properties that animate the element in a page. A still picture leaves them out.
    pub styles: Vec<(&'static str, String)>,
    pub children: Vec<Arc<Art>>,
}

impl Art {
    pub fn group(key: impl Into<String>, children: Vec<Arc<Self>>) -> Self {
        Self { tag: "g", key: key.into(), children, ..Self::default() }
    }

    pub fn with(mut self, attribute: &'static str, value: impl Into<String>) -> Self {
        self.attributes.push((attribute, value.into()));
        self
    }

    /// Sets one of the times that `scenes.css` animates by.
    pub fn timed(mut self, name: &'static str, milliseconds: u32) -> Self {
        self.styles.push((name, format!("{milliseconds}ms")));
        self
    }

    /// Moves the element to a point. In a page, it glides there from wherever it was.
    pub fn moved_to(mut self, (x, y): (f64, f64)) -> Self {
        self.styles.push(("transform", format!("translate({}px, {}px)", Px(x), Px(y))));
        self.with("transform", format!("translate({} {})", Px(x), Px(y)))
    }
}
