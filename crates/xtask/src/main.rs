//! `cargo xtask`: every command that a contributor needs, each doing its own set-up.

mod fuzz;
mod machine;
mod measure;
mod notices;
mod package;
mod programs;
mod serve;
mod setup;
mod site;
mod test;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use xshell::cmd;

use crate::{machine::Machine, programs::Profile};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Build the site, serve it, and rebuild it when a file changes.
    Serve {
        #[arg(long, default_value = "8080")]
        port: u16,
        /// Serve the programs that `build` ships. They are smaller and faster, but slow to build.
        #[arg(long)]
        release: bool,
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
        #[arg(value_parser = ["htn", "hddl", "plan", "link", "authored"])]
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

fn main() -> Result<()> {
    let (command, machine) = (Command::parse(), Machine::current()?);
    let sh = &machine.sh;
    if matches!(command, Command::Prepare) && package::is_built(&machine) {
        return Ok(());
    }
    setup::rust::compiler(&machine)?;
    match command {
        Command::Serve { port, release } => {
            serve::run(&machine, port, if release { Profile::Web } else { Profile::Quick })
        }
        Command::Build => package::tarball(&machine),
        Command::Prepare => package::contents(&machine),
        Command::Bench { names } => measure::bench(&machine, &names),
        Command::Animation => measure::animation(&machine),
        Command::Conformance { dir: Some(dir), quick: true } => {
            measure::quick_conformance(&machine, &dir)
        }
        Command::Conformance { dir, .. } => measure::conformance(&machine, dir.as_deref()),
        Command::Fuzz { reader, seconds } => fuzz::run(sh, &reader, seconds),
        Command::Test { all } => test::run(&machine, all),
        Command::Site { arguments } => {
            Ok(cmd!(sh, "cargo run --quiet --package planscope-site -- {arguments...}")
                .quiet()
                .run()?)
        }
    }
}
