//! `planscope export`

use std::io::Write;

use anyhow::{Result, anyhow};
use planscope_figures::{Words, htn, workshop::describe_unsupported};

use crate::{Exit, source::Files};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    files: Files,
    /// first-method, backtrack (the default) or cheapest.
    #[arg(long, value_name = "NAME")]
    search: Option<String>,
}

pub fn run(arguments: &Arguments, words: &Words, out: &mut impl Write) -> Result<Exit> {
    let mut problem = arguments.files.read(words)?.1.problem;
    let options =
        htn::prepare(&mut problem, &mut crate::settings(&[("search", &arguments.search)], &[]))
            .map_err(|error| anyhow!(error.describe(words)))?;
    let title = arguments.files.domain.file_stem().unwrap_or_default().to_string_lossy();
    let text = planscope_export::csharp(&problem, options.strategy, &title)
        .map_err(|feature| anyhow!(describe_unsupported(&feature, words)))?;
    out.write_all(text.as_bytes())?;
    Ok(Exit::Found)
}
