//! Reads the elements' markup, as `web/embed/` does in a browser.

use planscope_spec::patch;
use scraper::ElementRef;

/// The attributes of a figure that are no part of its spec.
const NOT_SETTINGS: [&str; 5] = ["autoplay", "problem", "spec", "src", "theme"];
/// The attributes that belong to HTML or to frameworks, which any element may have.
#[rustfmt::skip]
const FOREIGN: [&str; 14] = [
    "class", "dir", "hidden", "id", "inert", "lang", "markdown", "part", "role", "slot", "style",
    "tabindex", "title", "translate",
];
const FOREIGN_PREFIXES: [&str; 6] = ["data-", "aria-", "on", "_", "ng-", "x-"];
/// The attributes that are allowed on each element other than a figure. A `details` is one of a
/// prediction's answers.
const ATTRIBUTES: [(&str, &[&str]); 7] = [
    ("planscope-try", &["for", "patch", "claim"]),
    ("planscope-think", &["for", "patch"]),
    ("planscope-note", &["step", "patch", "claim"]),
    ("planscope-quiz", &["quiz", "src", "theme"]),
    ("planscope-challenge", &["name", "src", "theme"]),
    ("planscope-tutorial", &["lesson", "theme"]),
    ("details", &["open", "name"]),
];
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

/// Tells a scenario from a domain by its text, whatever type its script claims to have. No domain
/// starts with a brace.
pub(super) fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

fn is_foreign(name: &str) -> bool {
    FOREIGN.contains(&name)
        || name.contains(':')
        || FOREIGN_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

/// What is wrong with how an element is written. Such a slip could leave a claim unchecked.
pub(super) fn slip_in(element: ElementRef) -> Option<String> {
    let (tag, parent) =
        (element.value().name(), element.parent().and_then(ElementRef::wrap)?.value().name());
    let is_answer = tag == "details" && parent == "planscope-think";
    if !tag.starts_with("planscope-") && !is_answer {
        return None;
    }
    if tag == "planscope-note" && parent != "planscope-figure" {
        return Some("A note goes directly inside its figure.".into());
    }
    if ["planscope-figure", "planscope-quiz", "planscope-challenge"].contains(&parent)
        && tag != "planscope-note"
    {
        return Some(format!("It is inside a <{parent}>, which needs its own closing tag."));
    }
    let Some((_, known)) = ATTRIBUTES.iter().find(|(own, _)| *own == tag) else {
        return (tag != "planscope-figure").then(|| "There is no such element.".into());
    };
    let (unknown, _) =
        element.value().attrs().find(|(name, _)| !known.contains(name) && !is_foreign(name))?;
    let offered = if is_answer { "data-claim, data-right".into() } else { known.join(", ") };
    Some(format!("It has no attribute “{unknown}”. It has: {offered}."))
}

/// A figure's attributes as a spec.
pub(super) fn query_of(figure: ElementRef) -> String {
    let is_setting = |(name, _): &(&str, &str)| !NOT_SETTINGS.contains(name) && !is_foreign(name);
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
