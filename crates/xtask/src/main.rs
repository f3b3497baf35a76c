//! `cargo xtask`: every command that a contributor needs, each doing its own set-up.

mod setup;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Build the site, serve it, and rebuild it when a file changes.
    Serve {
        #[arg(long, default_value = "8080")]
        port: String,
    },
    /// Write the site to dist/.
    Build,
    /// Run the linters, the Rust tests and the browser tests.
    Test,
    /// Check lessons, or print a figure's captions or trace.
    Site {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).map(Into::into).unwrap_or_default()
}

fn main() -> Result<()> {
    let (command, sh) = (Command::parse(), Shell::new()?);
    sh.change_dir(root());
    setup::rust(&sh)?;
    match command {
        Command::Serve { port } => trunk(&sh, &["serve", "--port", &port]),
        Command::Build => trunk(&sh, &["build"]),
        Command::Test => test(&sh),
        Command::Site { arguments } => {
            Ok(cmd!(sh, "cargo run --quiet --package planscope-site -- {arguments...}")
                .quiet()
                .run()?)
        }
    }
}

fn trunk(sh: &Shell, arguments: &[&str]) -> Result<()> {
    setup::wasm_tools(sh)?;
    // With no wasm-opt at hand, Trunk has to download it.
    let offline = setup::has(sh, "wasm-opt").then_some("--offline");
    Ok(cmd!(sh, "trunk {arguments...} {offline...}").run()?)
}

fn test(sh: &Shell) -> Result<()> {
    setup::linters(sh)?;
    setup::npm_packages(sh)?;
    setup::browser(sh)?;
    setup::csharp(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets --locked -- --deny warnings").run()?;
    cmd!(sh, "cargo test --workspace --exclude planscope-ui --locked").run()?;
    trunk(sh, &["build"])?;
    cmd!(sh, "node node_modules/eslint/bin/eslint.js --max-warnings 0").run()?;
    cmd!(sh, "node node_modules/typescript/bin/tsc").run()?;
    Ok(cmd!(sh, "node node_modules/@playwright/test/cli.js test").run()?)
}
