//! `planscope check`

use std::io::Write;

use annotate_snippets::Level;
use anyhow::Result;
use planscope_figures::{Words, htn};

use crate::{Exit, source::Files};

/// Each excerpt costs a pass over the source.
const MAX_SHOWN: usize = 50;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    files: Files,
}

pub fn run(arguments: &Arguments, words: &Words, out: &mut impl Write) -> Result<Exit> {
    let (source, document) = arguments.files.read(words)?;
    let (warnings, domain) = (htn::warnings(&document, words), &document.problem.domain);
    for (span, message) in warnings.iter().take(MAX_SHOWN) {
        anstream::eprintln!("{}\n", source.excerpt(Level::WARNING, *span, message));
    }
    let (tasks, methods, actions) =
        (domain.tasks.len(), domain.methods.len(), domain.actions.len());
    writeln!(
        out,
        "Valid. Tasks: {tasks}, methods: {methods}, actions: {actions}, warnings: {}.",
        warnings.len()
    )?;
    Ok(Exit::Found)
}
