//! One release of Rust builds everything, wherever it comes from. So nothing is built twice, and
//! sizes and lints are the same for everybody.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use super::installers;
use crate::machine::{Machine, answer};

/// conda-forge has the wasm target for only some releases, and this has to be one of them.
pub const VERSION: &str = "1.96.0";
pub const WASM: &str = "wasm32-unknown-unknown";

/// Puts the compiler first on the path, along with the other tools in `.tools/`.
pub fn compiler(machine: &Machine) -> Result<()> {
    installers::put_own_tools_on_path(machine)?;
    if !is_ready(machine) {
        let packages = [format!("rust={VERSION}"), format!("rust-std-{WASM}={VERSION}")];
        if installers::conda(machine, &[&packages[0], &packages[1]])? {
            ensure!(is_ready(machine), "the Rust in .tools/env is broken: delete that folder");
        } else if machine.has("rustup") {
            from_rustup(machine)?;
        } else {
            make_do(machine)?;
        }
    }
    // The cargo that started this program set `CARGO` to itself, and it may be of another release.
    machine.sh.set_var("CARGO", machine.find("cargo").context("cargo is not on the path")?);
    Ok(())
}

fn is_ready(machine: &Machine) -> bool {
    machine.has_version("rustc", VERSION) && can_target_wasm(machine)
}

fn can_target_wasm(machine: &Machine) -> bool {
    answer(cmd!(machine.sh, "rustc --print target-libdir --target {WASM}"))
        .is_some_and(|folder| Path::new(&folder).exists())
}

fn from_rustup(machine: &Machine) -> Result<()> {
    let sh = &machine.sh;
    let toolchains = cmd!(sh, "rustup toolchain list").read()?;
    if !toolchains.lines().any(|name| name.starts_with(&format!("{VERSION}-"))) {
        eprintln!("Installing Rust {VERSION} with rustup. Your default toolchain stays as it is");
        cmd!(
            sh,
            "rustup toolchain install {VERSION} --profile minimal --target {WASM} --no-self-update"
        )
        .quiet()
        .run()?;
    }
    sh.set_var("RUSTUP_TOOLCHAIN", VERSION);
    // Another Rust, such as Homebrew's, may come before rustup's on the path.
    if !machine.has_version("rustc", VERSION) {
        let rustc = PathBuf::from(cmd!(sh, "rustup which rustc").read()?);
        machine.put_first_on_path(rustc.parent().map(PathBuf::from))?;
    }
    if !can_target_wasm(machine) {
        eprintln!("Adding the target {WASM} to Rust {VERSION} with rustup");
        cmd!(sh, "rustup target add {WASM}").quiet().run()?;
    }
    Ok(())
}

/// Uses the Rust that is present, when nothing can install the right release. Another release still
/// makes a working site, but is refused in CI.
fn make_do(machine: &Machine) -> Result<()> {
    ensure!(
        can_target_wasm(machine) && !machine.is_ci(),
        "this needs Rust {VERSION} with the target {WASM}: install rustup or micromamba, and it will be fetched"
    );
    eprintln!("warning: this is not Rust {VERSION}, so sizes and lints may differ from the tests'");
    Ok(())
}

pub fn linters(machine: &Machine) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if answer(cmd!(machine.sh, "cargo {command} --version")).is_none() {
            ensure!(machine.has("rustup"), "install {component}");
            eprintln!("Adding {component} to Rust {VERSION} with rustup");
            cmd!(machine.sh, "rustup component add {component}").quiet().run()?;
        }
    }
    Ok(())
}
