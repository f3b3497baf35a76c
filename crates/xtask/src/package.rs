//! Builds the site, `planscope/core` and the npm tarball that holds both.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::setup::{self, WASM};

/// The programs of `planscope/core` and of the npm package's command, each with the folder in `dist`
/// and the name of its files.
const PROGRAMS: [(&str, &str, &str); 4] = [
    ("planscope-core", "core", "planscope_wasm"),
    ("planscope-core-htn", "core", "planscope_htn"),
    ("planscope-core-mcts", "core", "planscope_mcts"),
    ("planscope-node", "command", "planscope_node"),
];
/// As in `index.html`.
const SHRINK: [&str; 8] = [
    "-Oz",
    "--strip-debug",
    "--strip-producers",
    "--low-memory-unused",
    "--zero-filled-memory",
    "--one-caller-inline-max-function-size",
    "0",
    "--reorder-functions-by-name",
];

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
    cmd!(sh, "cargo build --locked --package planscope-wasm --package planscope-node --profile web --target {WASM}").run()?;
    for (program, folder, name) in PROGRAMS {
        cmd!(sh, "wasm-bindgen target/{WASM}/web/{program}.wasm --target web --out-dir dist/{folder} --out-name {name}").run()?;
        // No page downloads the command, so it is not worth the wait.
        if folder == "core" && setup::has(sh, "wasm-opt") {
            cmd!(sh, "wasm-opt {SHRINK...} dist/core/{name}_bg.wasm -o dist/core/{name}_bg.wasm")
                .run()?;
        }
    }
    Ok(())
}

/// For npm's `prepare`, which also runs on `npm ci` and `npm pack`.
pub fn is_built(sh: &Shell) -> bool {
    PROGRAMS.iter().all(|(_, folder, name)| sh.path_exists(format!("dist/{folder}/{name}_bg.wasm")))
}

pub fn tarball(sh: &Shell) -> Result<()> {
    contents(sh)?;
    sh.remove_path("target/npm")?;
    let folder = sh.create_dir("target/npm")?;
    Ok(cmd!(sh, "npm pack --silent --ignore-scripts --pack-destination {folder}").run()?)
}
