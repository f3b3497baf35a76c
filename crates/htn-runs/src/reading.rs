//! Reads a domain's text, and reuses the result for as long as the text stays the same.

use std::rc::Rc;

use planscope_figure::{Engine, Resources};
use planscope_formats::{Diagnostic, Document, Format, Pair, Root, ipc};
use planscope_htn::{Domain, Plan};
use planscope_spec::Error;

/// The functions that read HDDL and write its plans. They are an engine of their own, so that a
/// page with no HDDL does not download them.
pub struct HddlSupport {
    read: fn(&str) -> Result<Document, Vec<Diagnostic>>,
    read_pair: fn(&Pair) -> Result<Document, Vec<Diagnostic>>,
    pub(crate) write_plan: fn(&Domain, &Root, &Plan) -> String,
}

/// The engine that lets figures read HDDL.
pub const HDDL: HddlSupport =
    HddlSupport { read: planscope_formats::read, read_pair: Pair::read, write_plan: ipc::write };

impl Engine for HddlSupport {
    fn name(&self) -> &'static str {
        "hddl"
    }
}

impl HddlSupport {
    pub(crate) fn among(resources: &Resources) -> Result<&'static Self, Error> {
        resources.engine("hddl")
    }
}

/// The text that was read last, and the result. It is kept because most changes to a figure leave
/// its domain as it was.
struct LatestRead {
    source: Rc<str>,
    document: Rc<Document>,
}

/// Reads a domain's text. `file` names the text in an error. If the text was joined from a [`Pair`]
/// that is attached to the resources, its mistakes are located in the two files.
pub fn read_document(
    resources: &Resources,
    file: Option<&str>,
    source: &Rc<str>,
) -> Result<Rc<Document>, Error> {
    if let Some(latest) =
        resources.attached::<LatestRead>().filter(|latest| latest.source == *source)
    {
        return Ok(Rc::clone(&latest.document));
    }
    let in_one_file = |mistakes| Error::bad_domain(file, source, mistakes);
    let pair = resources.attached::<Pair>().filter(|pair| pair.text() == &**source);
    let document = Rc::new(match (pair, Format::of(source)) {
        (Some(pair), _) => (HddlSupport::among(resources)?.read_pair)(&pair)
            .map_err(|mistakes| Error::bad_pair(&*pair, mistakes))?,
        (None, Format::Hddl) => {
            (HddlSupport::among(resources)?.read)(source).map_err(in_one_file)?
        }
        (None, Format::Htn) => planscope_formats::read_htn(source).map_err(in_one_file)?,
    });
    resources.attach(LatestRead { source: Rc::clone(source), document: Rc::clone(&document) });
    Ok(document)
}
