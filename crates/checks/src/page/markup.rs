//! Reads the elements' markup, as `web/embed/` does in a browser.

use planscope_spec::patch;
use scraper::ElementRef;

/// The attributes of a figure that are no part of its spec: its own, then HTML's and the frameworks'.
#[rustfmt::skip]
const NOT_SETTINGS: [&str; 19] = [
    "autoplay", "problem", "spec", "src", "theme",
    "class", "dir", "hidden", "id", "inert", "lang", "markdown", "part", "role", "slot", "style",
    "tabindex", "title", "translate",
];
const FOREIGN_PREFIXES: [&str; 6] = ["data-", "aria-", "on", "_", "ng-", "x-"];
/// How much of an element's text is quoted to name it.
const QUOTED_WORDS: usize = 8;

/// The elements with this name inside another.
pub(super) fn all<'a>(within: ElementRef<'a>, name: &str) -> impl Iterator<Item = ElementRef<'a>> {
    within.descendent_elements().filter(move |element| element.value().name() == name)
}

/// The texts of an element's own child scripts. One with a `data-file` belongs to the whole page.
pub(super) fn inline_text(element: ElementRef) -> impl Iterator<Item = String> {
    let is_own =
        |child: &ElementRef| child.value().name() == "script" && child.attr("data-file").is_none();
    element.child_elements().filter(is_own).map(|script| script.text().collect())
}

/// A figure's attributes as a spec.
pub(super) fn query_of(figure: ElementRef) -> String {
    let is_setting = |(name, _): &(&str, &str)| {
        !NOT_SETTINGS.contains(name)
            && !name.contains(':')
            && !FOREIGN_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
    };
    let pair = |(name, value)| match (name, value) {
        ("moves", "") => patch(name, ","),
        (_, "") => patch(name, "true"),
        _ => patch(name, value),
    };
    let pairs = figure.value().attrs().filter(is_setting).map(pair);
    figure.attr("spec").map(String::from).into_iter().chain(pairs).collect::<Vec<_>>().join("&")
}

/// The first words of an element's text, in quotation marks.
pub(super) fn quoted(element: ElementRef) -> String {
    let text: String = element.text().collect();
    let words: Vec<&str> = text.split_whitespace().collect();
    let more = if words.len() > QUOTED_WORDS { "…" } else { "" };
    format!("“{}{more}”", words[..words.len().min(QUOTED_WORDS)].join(" "))
}
