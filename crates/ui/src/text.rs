//! Text that changes. It is set as `textContent`, which survives a page translator replacing the
//! text nodes, and is never read as markup.

use leptos::{prelude::*, tachys::html::property::IntoProperty};
use web_sys::Element;

/// An author's text, where backticks mark code.
pub fn with_code(text: &str) -> impl IntoView + use<> {
    let run = |(is_code, run): (bool, &str)| view! { <span class=if is_code { "code" } else { "" } prop:textContent=shown_as(run.to_owned()) /> };
    [false, true].into_iter().cycle().zip(text.split('`')).map(run).collect_view().into_any()
}

/// A value for `prop:textContent` that is written only when it changes. With a plain string, Leptos
/// would set the property even to what it was, which makes the browser lay the text out again.
#[derive(Clone)]
pub struct Text(String);

pub fn shown_as(text: impl Into<String>) -> Text {
    Text(text.into())
}

impl IntoProperty for Text {
    type State = (Element, String);
    type Cloneable = Self;
    type CloneableOwned = Self;

    fn hydrate<const FROM_SERVER: bool>(self, element: &Element, key: &str) -> Self::State {
        self.build(element, key)
    }

    fn build(self, element: &Element, _: &str) -> Self::State {
        element.set_text_content(Some(&self.0));
        (element.clone(), self.0)
    }

    fn rebuild(self, (element, shown): &mut Self::State, _: &str) {
        if self.0 != *shown {
            element.set_text_content(Some(&self.0));
            *shown = self.0;
        }
    }

    fn into_cloneable(self) -> Self {
        self
    }

    fn into_cloneable_owned(self) -> Self {
        self
    }
}
