//! The shopkeeper's example, as a folder that a test can change.

#![allow(dead_code, reason = "each test file uses only some of these")]

use std::{collections::BTreeMap, fs};

use anyhow::Context;

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[derive(Clone)]
pub struct Folder(pub BTreeMap<String, String>);

impl Folder {
    pub fn example() -> Self {
        let entries = fs::read_dir(format!("{ROOT}/examples/shopkeeper")).unwrap().flatten();
        let read = |entry: fs::DirEntry| {
            (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
        };
        Self(entries.map(read).collect())
    }

    pub fn with(mut self, file: &str, text: &str) -> Self {
        self.0.insert(file.into(), text.into());
        self
    }

    #[track_caller]
    pub fn edited(self, file: &str, old: &str, new: &str) -> Self {
        assert!(self.0[file].contains(old), "{file} lacks {old}");
        let text = self.0[file].replacen(old, new, 1);
        self.with(file, &text)
    }

    /// The exit code, and all that is printed.
    pub fn test(&self, files: &str) -> (u8, String) {
        let (own, files) = (self.0.clone(), files.split(' ').map(Into::into).collect::<Vec<_>>());
        let read = move |path: &str| {
            own.get(path.trim_start_matches("./")).cloned().context("no such file")
        };
        let report = planscope_checks::test(&files, "https://example.org/", read);
        (report.exit_code(), report.errors + &report.results)
    }

    #[track_caller]
    pub fn expect(&self, files: &str, code: u8, parts: &[&str]) {
        let (found, output) = self.test(files);
        assert!(
            found == code && parts.iter().all(|part| output.contains(part)),
            "{found}\n{output}"
        );
    }
}
