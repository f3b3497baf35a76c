//! Text that changes. It is set as `textContent`, which survives a page translator replacing the
//! text nodes, and is never read as markup.

use leptos::prelude::*;

/// A message, with its emphasis.
pub fn emphasised(text: &str) -> impl IntoView + use<> {
    runs(planscope_figures::spans(text), "strong")
}

/// An author's text, where backticks mark code.
pub fn with_code(text: &str) -> impl IntoView + use<> {
    runs([false, true].into_iter().cycle().zip(text.split('`')), "code").into_any()
}

fn runs<'a>(runs: impl Iterator<Item = (bool, &'a str)>, class: &'static str) -> AnyView {
    let run = |(marked, run): (bool, &str)| view! { <span class=if marked { class } else { "" } prop:textContent=run.to_owned() /> };
    runs.map(run).collect_view().into_any()
}
