//! `cargo xtask test`: the linters, the Rust tests, the build and the browser tests, in that order.

use anyhow::Result;
use xshell::cmd;

use crate::{
    fuzz,
    machine::Machine,
    measure, package,
    setup::{
        browsers, node,
        optional::{self, Tool},
        python, rust,
    },
};

pub fn run(machine: &Machine, all: bool) -> Result<()> {
    if all {
        machine.sh.set_var("PLANSCOPE_ALL", "1");
    }
    rust::linters(machine)?;
    node::packages(machine)?;
    browsers::chromium(machine)?;
    let missing = optional::provide(machine, &Tool::ALL)?;
    if !missing.contains(&Tool::Python) {
        python::with_packages(machine, "web/tests/hosts/requirements.txt")?;
        if all {
            python::with_packages(machine, "web/tests/hosts/jupyter-requirements.txt")?;
        }
    }
    // It is said twice: first while there is time to stop and install them, and last where it is seen.
    optional::report_skipped(&missing);
    let outcome = lint_and_test(machine, &missing, all);
    optional::report_skipped(&missing);
    outcome
}

fn lint_and_test(machine: &Machine, missing: &[Tool], all: bool) -> Result<()> {
    let sh = &machine.sh;
    if !missing.contains(&Tool::Actionlint) {
        // Left to itself it looks for them through git, and a checkout may be only an archive.
        let workflows = sh.read_dir(".github/workflows")?;
        cmd!(sh, "actionlint {workflows...}").run()?;
    }
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets --locked -- --deny warnings").run()?;
    cmd!(sh, "cargo test --workspace --locked").run()?;
    if all {
        // One at a time, as several of these fill 4 GB.
        let large = ["--ignored", "--test-threads=1"];
        cmd!(sh, "cargo test --locked --release -p planscope --test limits -- {large...}").run()?;
    }
    if !missing.contains(&Tool::Python) {
        measure::lint_python(machine)?;
    }
    measure::lint_rust(sh)?;
    fuzz::lint(sh)?;
    package::tarball(machine)?;
    cmd!(sh, "node node_modules/eslint/bin/eslint.js --max-warnings 0").run()?;
    cmd!(sh, "node node_modules/typescript/bin/tsc").run()?;
    Ok(cmd!(sh, "node node_modules/@playwright/test/cli.js test").run()?)
}
