//! `cargo xtask`: every command that a contributor needs, each doing its own set-up.

mod fuzz;
mod measure;
mod package;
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
    /// Write the site to dist/ and the npm tarball to target/npm/.
    Build,
    /// For npm: write dist/, unless it is there.
    #[command(hide = true)]
    Prepare,
    /// Measure speed and size against their targets.
    Bench {
        /// Only these: searching, planning, scaling, starting, lessons, motion, training, agents or traces.
        names: Vec<String>,
    },
    /// Record the landing page as docs/landing.gif, for the README.
    Animation,
    /// Compare plans with a peer's, and run the competition's problems and solved positions in DIR.
    Conformance {
        dir: Option<PathBuf>,
        /// Only read the competition's problems, and solve the first of each domain.
        #[arg(long, requires = "dir")]
        quick: bool,
    },
    /// Feed a reader with inputs that libFuzzer breeds from the project's own files.
    Fuzz {
        #[arg(value_parser = ["htn", "hddl", "plan", "link"])]
        reader: String,
        #[arg(long, default_value = "600")]
        seconds: u32,
    },
    /// Run the linters, the Rust tests and the browser tests.
    Test {
        /// Also the slow ones: three more docs sites, Jupyter, an install from git, and every width and language.
        #[arg(long)]
        all: bool,
    },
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
    if matches!(command, Command::Prepare) && package::is_built(&sh) {
        return Ok(());
    }
    setup::rust(&sh)?;
    match command {
        Command::Serve { port } => package::trunk(&sh, &["serve", "--port", &port]),
        Command::Build => package::tarball(&sh),
        Command::Prepare => package::contents(&sh),
        Command::Bench { names } => measure::bench(&sh, &names),
        Command::Animation => measure::animation(&sh),
        Command::Conformance { dir: Some(dir), quick: true } => {
            measure::quick_conformance(&sh, &dir)
        }
        Command::Conformance { dir, .. } => measure::conformance(&sh, dir.as_deref()),
        Command::Fuzz { reader, seconds } => fuzz::run(&sh, &reader, seconds),
        Command::Test { all } => test(&sh, all),
        Command::Site { arguments } => {
            Ok(cmd!(sh, "cargo run --quiet --package planscope-site -- {arguments...}")
                .quiet()
                .run()?)
        }
    }
}

fn test(sh: &Shell, all: bool) -> Result<()> {
    if all {
        sh.set_var("PLANSCOPE_ALL", "1");
    }
    setup::linters(sh)?;
    setup::npm_packages(sh)?;
    setup::browser(sh)?;
    setup::csharp(sh)?;
    setup::tool(sh, "mdbook", "0.5.2")?;
    measure::python(sh, "web/tests/hosts/requirements.txt")?;
    if all {
        measure::python(sh, "web/tests/hosts/jupyter-requirements.txt")?;
    }
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets --locked -- --deny warnings").run()?;
    cmd!(sh, "cargo test --workspace --locked").run()?;
    measure::lint(sh)?;
    fuzz::lint(sh)?;
    package::tarball(sh)?;
    cmd!(sh, "node node_modules/eslint/bin/eslint.js --max-warnings 0").run()?;
    cmd!(sh, "node node_modules/typescript/bin/tsc").run()?;
    Ok(cmd!(sh, "node node_modules/@playwright/test/cli.js test").run()?)
}
