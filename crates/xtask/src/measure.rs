//! Benchmarks and conformance checks. They live in `measure/`, as they depend on the other planners
//! and searches that Planscope is compared with, which the product does not use.

use std::{env::consts::EXE_SUFFIX, path::Path};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{
    machine::Machine,
    package,
    setup::{browsers, python::with_packages},
};

const NATIVE: [&str; 4] =
    ["--manifest-path", "measure/native/Cargo.toml", "--target-dir", "target"];

pub fn lint_python(machine: &Machine) -> Result<()> {
    let (sh, python) = (&machine.sh, with_packages(machine, "measure/linters.txt")?);
    cmd!(sh, "{python} -m ruff format --check measure").run()?;
    cmd!(sh, "{python} -m ruff check measure").run()?;
    Ok(cmd!(sh, "{python} -m mypy --config-file measure/pyproject.toml measure").run()?)
}

pub fn lint_rust(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --check --manifest-path measure/native/Cargo.toml").run()?;
    Ok(cmd!(sh, "cargo clippy --locked {NATIVE...} -- --deny warnings").run()?)
}

pub fn bench(machine: &Machine, names: &[String]) -> Result<()> {
    let (sh, python) = (&machine.sh, with_packages(machine, "measure/peers.txt")?);
    package::contents(machine)?;
    browsers::chromium(machine)?;
    cmd!(sh, "cargo build --release --locked {NATIVE...}").run()?;
    cmd!(sh, "cargo build --release --locked --package planscope").run()?;
    Ok(cmd!(sh, "{python} measure/bench.py {names...}").run()?)
}

pub fn animation(machine: &Machine) -> Result<()> {
    package::contents(machine)?;
    browsers::chromium(machine)?;
    Ok(cmd!(machine.sh, "node measure/animation.js").run()?)
}

pub fn conformance(machine: &Machine, data: Option<&Path>) -> Result<()> {
    let (sh, python) = (&machine.sh, with_packages(machine, "measure/peers.txt")?);
    let data = data.map(std::path::absolute).transpose()?;
    cmd!(sh, "cargo build --release --locked --package planscope").run()?;
    Ok(cmd!(sh, "{python} measure/conformance.py target/release/planscope{EXE_SUFFIX} {data...}")
        .run()?)
}

/// Runs the competition's problems with the debug build, which the tests have usually made already.
pub fn quick_conformance(machine: &Machine, data: &Path) -> Result<()> {
    let (sh, python) = (&machine.sh, with_packages(machine, "measure/linters.txt")?);
    let data = std::path::absolute(data)?;
    cmd!(sh, "cargo build --locked --workspace --tests").run()?;
    Ok(cmd!(sh, "{python} measure/competition.py target/debug/planscope{EXE_SUFFIX} {data}")
        .run()?)
}
