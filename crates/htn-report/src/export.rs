//! A domain as C#, or why it cannot be.

use std::rc::Rc;

use planscope_export::{Link, MAX_FACTS, Unsupported, csharp_with_link};
use planscope_formats::{Document, Format};
use planscope_htn::Strategy;
use planscope_words::{Words, say};

use crate::link::playground_with;

/// Where `cargo xtask serve` has the playground.
pub const LOCAL_PLAYGROUND: &str = "http://127.0.0.1:8080/en/playground/";

/// The C# for a domain, or why there is none. Its agent cannot link to its decisions.
pub fn csharp(
    document: &Document,
    search: Strategy,
    title: &str,
    words: &Words,
) -> Result<String, String> {
    csharp_linking_to(None, document, search, title, words)
}

/// What an exported agent needs in order to link to the playground at this address. `None` if
/// `source` is too long for a link.
pub fn link_for_export(playground: &str, source: &Rc<str>, search: Strategy) -> Option<Link> {
    let mut spec = playground_with(source);
    spec.settings.insert("search".into(), search.name().into());
    Some(Link { playground: playground.into(), query: spec.link().ok()? })
}

/// As [`csharp`]. Given a `link`, the exported agent can link to its decisions in the playground.
pub fn csharp_linking_to(
    link: Option<&Link>,
    document: &Document,
    search: Strategy,
    title: &str,
    words: &Words,
) -> Result<String, String> {
    let written = match document.format {
        Format::Htn => csharp_with_link(&document.problem, search, title, link),
        Format::Hddl => Err(Unsupported::Hddl),
    };
    written.map_err(|feature| match feature {
        Unsupported::UnorderedSubtasks(method) => {
            say!(
                words,
                "export-unordered",
                in_method = method.is_some(),
                method = method.unwrap_or_default()
            )
        }
        Unsupported::TooManyFacts => say!(words, "export-facts", limit = MAX_FACTS),
        Unsupported::Hddl => say!(words, "export-hddl"),
    })
}
