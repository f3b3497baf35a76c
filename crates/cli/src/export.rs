//! `planscope export`

use std::io::Write;

use anyhow::{Result, anyhow};
use planscope_htn_report::{LOCAL_PLAYGROUND, csharp_linking_to, link_for_export};
use planscope_words::Words;

use crate::{Exit, plan::Job};

pub fn run(job: &Job, words: &Words, out: &mut impl Write) -> Result<Exit> {
    let sources = job.files.open()?;
    let (document, options) = job.prepare_from(&sources, &[], words)?;
    let title = job.files.domain.file_stem().unwrap_or_default().to_string_lossy();
    let link = link_for_export(LOCAL_PLAYGROUND, &sources.domain_text().into(), options.strategy);
    let text = csharp_linking_to(link.as_ref(), &document, options.strategy, &title, words)
        .map_err(|reason| anyhow!(reason))?;
    out.write_all(text.as_bytes())?;
    Ok(Exit::Found)
}
