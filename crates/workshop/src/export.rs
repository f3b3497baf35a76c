//! A domain as C#, or why it cannot be.

use std::rc::Rc;

use planscope_figure::Resources;
use planscope_htn::Strategy;
use planscope_htn_report::{LOCAL_PLAYGROUND, csharp_linking_to, link_for_export};
use planscope_htn_runs::read_document;
use planscope_words::Words;

/// The file's name and text, for the domain as it is written.
pub fn export(
    source: &Rc<str>,
    resources: &Resources,
    search: Option<&str>,
    title: &str,
    words: &Words,
) -> Result<(String, String), String> {
    export_linking_to(LOCAL_PLAYGROUND, source, resources, search, title, words)
}

/// As [`export`], with an agent whose links lead to the playground at this address.
pub fn export_linking_to(
    playground: &str,
    source: &Rc<str>,
    resources: &Resources,
    search: Option<&str>,
    title: &str,
    words: &Words,
) -> Result<(String, String), String> {
    let document = read_document(resources, None, source).map_err(|error| error.describe(words))?;
    let search = search.and_then(Strategy::named).unwrap_or_default();
    let link = link_for_export(playground, source, search);
    let text = csharp_linking_to(link.as_ref(), &document, search, title, words)?;
    Ok((planscope_export::namespace(title) + ".cs", text))
}
