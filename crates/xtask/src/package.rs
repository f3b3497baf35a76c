//! Builds the site, `planscope/core` and the npm tarball that holds both.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::setup;

const CORE_WASM: &str = "dist/core/planscope_wasm_bg.wasm";

pub fn trunk(sh: &Shell, arguments: &[&str]) -> Result<()> {
    setup::wasm_tools(sh)?;
    setup::npm_packages(sh)?;
    // With no wasm-opt at hand, Trunk has to download it.
    let offline = setup::has(sh, "wasm-opt").then_some("--offline");
    Ok(cmd!(sh, "trunk {arguments...} {offline...}").run()?)
}

/// Everything in `dist/`.
pub fn contents(sh: &Shell) -> Result<()> {
    trunk(sh, &["build"])?;
    setup::tool(sh, "wasm-pack", "0.14.0")?;
    let (out, unoptimised) =
        (sh.current_dir().join("dist/core"), (!setup::has(sh, "wasm-opt")).then_some("--no-opt"));
    cmd!(sh, "wasm-pack --quiet build crates/wasm --target web --mode no-install --profile web --no-pack --out-dir {out} {unoptimised...}").run()?;
    // This file would silently keep the folder out of the tarball.
    Ok(sh.remove_path(out.join(".gitignore"))?)
}

/// For npm's `prepare`, which also runs on `npm ci` and `npm pack`.
pub fn is_built(sh: &Shell) -> bool {
    sh.path_exists(CORE_WASM)
}

pub fn tarball(sh: &Shell) -> Result<()> {
    contents(sh)?;
    sh.remove_path("target/npm")?;
    let folder = sh.create_dir("target/npm")?;
    Ok(cmd!(sh, "npm pack --silent --ignore-scripts --pack-destination {folder}").run()?)
}
