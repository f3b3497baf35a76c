//! One project whose code is shipped, with the texts of its licence.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use spdx::{Expression, ParseMode};

/// How the names of licence files start.
const FILES: [&str; 6] = ["LICENSE", "LICENCE", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE"];

pub struct Component {
    /// The project's name, followed by its version if it is not Planscope itself.
    pub name: String,
    /// An SPDX expression, such as `MIT OR Apache-2.0`.
    pub licence: String,
    pub address: Option<String>,
    pub texts: Vec<String>,
}

impl Component {
    /// Takes the licence files in a package's folder. Some packages are published without any. Those
    /// get the standard text of the licence that they declare, with their authors' names.
    pub fn in_folder(
        name: &str,
        licence: &str,
        address: Option<&str>,
        authors: &[&str],
        folder: &Path,
    ) -> Result<Self> {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
            let entry = entry?;
            let file = entry.file_name().to_string_lossy().to_uppercase();
            if FILES.iter().any(|start| file.starts_with(start)) && entry.path().is_file() {
                files.push(entry.path());
            }
        }
        files.sort();
        let read = |file| Ok(String::from_utf8_lossy(&fs::read(file)?).replace('\r', ""));
        let mut texts = files.iter().map(read).collect::<Result<Vec<_>>>()?;
        if texts.is_empty() {
            let holders = if authors.is_empty() {
                format!("The authors of {name}")
            } else {
                authors.join(", ")
            };
            texts = standard_texts(licence, &holders).with_context(|| name.to_owned())?;
        }
        Ok(Self {
            name: name.into(),
            licence: licence.into(),
            address: address.map(Into::into),
            texts,
        })
    }
}

/// The text of each licence and exception in an SPDX expression.
pub fn standard_texts(licence: &str, holders: &str) -> Result<Vec<String>> {
    let unknown = || format!("it has no licence file, and “{licence}” is no standard licence");
    let expression = Expression::parse_mode(licence, ParseMode::LAX).ok().with_context(unknown)?;
    let mut texts = Vec::new();
    for part in expression.requirements() {
        let text = part.req.license.id().with_context(unknown)?.text();
        texts.push(text.replace("<year> <copyright holders>", holders));
        texts.extend(part.req.exception.map(|exception| exception.text().to_owned()));
    }
    Ok(texts)
}
