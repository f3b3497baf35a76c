//! `planscope test`

use std::{io::Write, path::Path};

use anyhow::Result;
use planscope_formats::MAX_SOURCE;

use crate::{Exit, source::text_of};

#[derive(clap::Args)]
pub struct Arguments {
    /// Domains, scenarios, quizzes, challenges, HTML pages or students' answers.
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
    /// Where the folder dist is served. A failure's link opens its trace there.
    #[arg(long, value_name = "ADDRESS", default_value = planscope_checks::USUAL_SITE)]
    site: String,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Exit> {
    let read = |path: &str| Ok(text_of(Path::new(path), MAX_SOURCE)?);
    let report = planscope_checks::test(&arguments.files, &arguments.site, read);
    out.write_all(report.results.as_bytes())?;
    eprint!("{}", report.errors);
    Ok([Exit::Found, Exit::NotFound, Exit::BadInput][usize::from(report.exit_code())])
}
