//! A Python environment in `.tools/venv`, for the docs sites, the benchmarks and their linters.

use std::path::PathBuf;

use anyhow::{Result, bail};
use xshell::{Cmd, cmd};

use super::installers;
use crate::machine::{Machine, System, answer};

/// The names to look for Python under. The newest version comes last, as it is the likeliest to
/// lack a prebuilt wheel of some package.
const NAMES: [&str; 6] =
    ["python3", "python", "python3.11", "python3.12", "python3.13", "python3.14"];
const VENV: &str = ".tools/venv";

/// Whether this Python runs, is new enough for Sphinx, and has the given module.
fn is_usable(python: Cmd, module: &str) -> bool {
    let check = format!("import sys, {module}; sys.exit(sys.version_info < (3, 11))");
    answer(python.args(["-c", &check])).is_some()
}

/// Finds a usable Python. Each candidate is run, as a name proves little: macOS has an old
/// `python3`, Windows has one that only opens its store, and Debian's comes without `ensurepip`.
fn interpreter(machine: &Machine) -> Option<PathBuf> {
    let launcher = (machine.system == System::Windows).then_some("py");
    let mut found = launcher.into_iter().chain(NAMES).filter_map(|name| machine.find(name));
    found.find(|python| is_usable(machine.sh.cmd(python), "ensurepip"))
}

fn own_python(machine: &Machine) -> PathBuf {
    let inside =
        if machine.system == System::Windows { "Scripts/python.exe" } else { "bin/python" };
    machine.path(&format!("{VENV}/{inside}"))
}

/// Whether the environment works. Finding its folder is not enough: it may be half made, or its
/// Python may have been removed since.
pub fn has_environment(machine: &Machine) -> bool {
    is_usable(machine.sh.cmd(own_python(machine)), "pip")
}

/// Makes the environment, replacing any that is there.
pub fn make_environment(machine: &Machine) -> Result<()> {
    machine.sh.remove_path(VENV)?;
    let mut python = interpreter(machine);
    if python.is_none() && installers::conda(machine, &["python=3.12"])? {
        python = interpreter(machine);
    }
    let Some(python) = python else { bail!("install Python 3.11 or later, with its venv module") };
    eprintln!("Making a Python environment in {VENV} with {}", python.display());
    Ok(cmd!(machine.sh, "{python} -m venv {VENV}").quiet().run()?)
}

/// Installs the packages in the requirements file `list`, and returns the environment's Python.
pub fn with_packages(machine: &Machine, list: &str) -> Result<PathBuf> {
    if !has_environment(machine) {
        make_environment(machine)?;
    }
    let (sh, python) = (&machine.sh, own_python(machine));
    sh.set_var("PYTHONDONTWRITEBYTECODE", "1");
    // Windows would otherwise read and write files in its own code page.
    sh.set_var("PYTHONUTF8", "1");
    eprintln!("Installing {list} into {VENV}, unless it is there");
    cmd!(sh, "{python} -m pip install --quiet --disable-pip-version-check --requirement {list}")
        .quiet()
        .run()?;
    Ok(python)
}
