//! The Rust crates that are linked into the wasm programs.

use std::{collections::BTreeSet, path::Path};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use super::component::Component;
use crate::setup::rust::WASM;

/// What cargo knows of every crate that is not the project's own.
pub struct Crates(Vec<Value>);

impl Crates {
    pub fn read(sh: &Shell) -> Result<Self> {
        let metadata =
            cmd!(sh, "cargo metadata --locked --format-version 1 --filter-platform {WASM}")
                .read()?;
        let mut metadata: Value = serde_json::from_str(&metadata)?;
        let all: Vec<Value> = serde_json::from_value(metadata["packages"].take())?;
        Ok(Self(all.into_iter().filter(|package| !package["source"].is_null()).collect()))
    }

    /// The crates that are linked into these packages. Procedural macros and the dependencies of
    /// build scripts only run while compiling, so they are left out.
    pub fn linked_into(&self, sh: &Shell, packages: &[&str]) -> Result<Vec<Component>> {
        let packages = packages.iter().flat_map(|package| ["--package", package]);
        let tree = cmd!(sh, "cargo tree --locked --color never {packages...} --target {WASM} --edges normal,no-proc-macro --prefix none").read()?;
        let linked: BTreeSet<&str> =
            tree.lines().filter_map(|line| line.split(" (").next()).collect();
        let mut components = Vec::new();
        for package in &self.0 {
            let field = |key: &str| package[key].as_str();
            let (name, version) =
                field("name").zip(field("version")).context("a nameless crate")?;
            if !linked.contains(&*format!("{name} v{version}")) {
                continue;
            }
            let authors = package["authors"].as_array().into_iter().flatten();
            components.push(Component::in_folder(
                &format!("{name} {version}"),
                field("license").unwrap_or("its own"),
                field("repository").or(field("homepage")),
                &authors.filter_map(Value::as_str).collect::<Vec<_>>(),
                field("manifest_path")
                    .and_then(|path| Path::new(path).parent())
                    .context("no folder")?,
            )?);
        }
        Ok(components)
    }
}
