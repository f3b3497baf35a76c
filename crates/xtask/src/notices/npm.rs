//! The npm packages that are bundled into the scripts in `embed/`.

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use super::component::Component;

pub fn bundled(sh: &Shell) -> Result<Vec<Component>> {
    let describe = |folder: &str| {
        let folder = sh.current_dir().join(folder);
        let package: Value = serde_json::from_str(&sh.read_file(folder.join("package.json"))?)?;
        let field = |key: &str| package[key].as_str();
        let (name, version) = field("name").zip(field("version")).context("a nameless package")?;
        Component::in_folder(
            &format!("{name} {version}"),
            field("license").unwrap_or("its own"),
            package["repository"]["url"].as_str().or(field("repository")),
            field("author").or(package["author"]["name"].as_str()).as_slice(),
            &folder,
        )
    };
    cmd!(sh, "node crates/xtask/src/notices/bundled.js").read()?.lines().map(describe).collect()
}
