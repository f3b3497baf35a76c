//! The licences of other people's code in what is shipped. They are gathered afresh by each build, so
//! that they cannot fall behind the lock files.

mod component;
mod crates;
mod npm;
mod standard_library;
#[cfg(test)]
mod tests;

use std::{collections::BTreeSet, fmt::Write, path::Path};

use anyhow::Result;
use xshell::Shell;

use self::component::Component;
use crate::programs::{BROWSER, COMMAND, CORE};

pub const FILE: &str = "THIRD-PARTY-NOTICES.txt";
/// The top of the site, and the folders that people copy out of it. Each gets a file of notices for
/// the code that it holds.
pub const FOLDERS: [&str; 3] = ["", "embed/", "core/"];

pub fn write(sh: &Shell, site: &Path) -> Result<()> {
    let known = crates::Crates::read(sh)?;
    let (bundled, standard) = (npm::bundled(sh)?, standard_library::parts(sh)?);
    let own = Component::in_folder("Planscope", "MIT OR Apache-2.0", None, &[], &sh.current_dir())?;
    let contents: [(&[&str], &[Component]); 3] =
        [(&[BROWSER, CORE, COMMAND], &bundled), (&[BROWSER], &bundled), (&[CORE], &[])];
    for (folder, (packages, bundled)) in FOLDERS.into_iter().zip(contents) {
        let linked = known.linked_into(sh, packages)?;
        let all: Vec<_> =
            [&own].into_iter().chain(&standard).chain(&linked).chain(bundled).collect();
        sh.write_file(site.join(folder).join(FILE), text(&all)?)?;
    }
    Ok(())
}

/// The contents of a file of notices: a list of the components, and then each licence's text once,
/// however many of them share it.
fn text(components: &[&Component]) -> Result<String> {
    let mut out = String::from(
        "The files in this folder hold code from the projects below, whose licences ask that these\n\
         notices stay with it. Each project's source is at its address, and the texts follow the list.\n",
    );
    let mut texts: Vec<(Vec<&str>, &str)> = Vec::new();
    for Component { name, licence, address, texts: own } in components {
        let mut numbers = BTreeSet::new();
        for text in own {
            // Copies of one licence differ in their indents and line breaks.
            let words: Vec<&str> = text.split_whitespace().collect();
            let index = texts.iter().position(|(other, _)| *other == words).unwrap_or_else(|| {
                texts.push((words, text));
                texts.len() - 1
            });
            numbers.insert(index + 1);
        }
        let numbers: Vec<String> = numbers.iter().map(usize::to_string).collect();
        writeln!(out, "\n{name}\n  Licence: {licence}\n  Texts: {}", numbers.join(", "))?;
        if let Some(address) = address {
            writeln!(out, "  Source: {address}")?;
        }
    }
    for (index, (_, text)) in texts.iter().enumerate() {
        writeln!(
            out,
            "\n======== Text {} ========\n\n{}",
            index + 1,
            text.trim_matches('\n').trim_end()
        )?;
    }
    Ok(out)
}
