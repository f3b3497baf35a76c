//! `planscope check`

use std::io::Write;

use annotate_snippets::Level;
use anyhow::Result;
use planscope_formats::{Diagnostic, Document, Format, htn};
use planscope_words::Words;

use crate::{Exit, source::Files};

/// The most warnings to print. There is a limit because each excerpt takes a pass over the source.
const MAX_SHOWN: usize = 50;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    files: Files,
}

/// Reads a file, and also reports mistakes in its tests. Planning ignores a test that is out of
/// date, but a check should not.
fn read_with_tests(source: &str) -> Result<Document, Vec<Diagnostic>> {
    match Format::of(source) {
        Format::Htn => htn::read_with_tests(source).map(|(document, _)| document),
        Format::Hddl => planscope_formats::read_domain(source),
    }
}

pub fn run(arguments: &Arguments, words: &Words, out: &mut impl Write) -> Result<Exit> {
    let sources = arguments.files.open()?;
    let document = sources.read_with(read_with_tests, words)?;
    let (warnings, domain) =
        (planscope_htn_report::warnings(&document, words), &document.problem.domain);
    for (span, message) in warnings.iter().take(MAX_SHOWN) {
        let (source, span) = sources.locate(*span);
        anstream::eprintln!("{}\n", source.excerpt(Level::WARNING, span, message));
    }
    let tasks = document.root.first_wrapper;
    let (methods, actions) =
        (domain.methods.len() - (domain.tasks.len() - tasks), domain.actions.len());
    writeln!(
        out,
        "Valid. Tasks: {tasks}, methods: {methods}, actions: {actions}, warnings: {}.",
        warnings.len()
    )?;
    Ok(Exit::Found)
}
