//! The package managers that more than one tool comes from.

use anyhow::Result;
use xshell::cmd;

use crate::machine::{Machine, System, answer};

/// Lets commands find whatever has been installed in `.tools/`, ahead of any other copy.
pub fn put_own_tools_on_path(machine: &Machine) -> Result<()> {
    let folders: &[&str] = if machine.system == System::Windows {
        &[".tools/bin", ".tools/env", ".tools/env/Library/bin", ".tools/env/bin"]
    } else {
        &[".tools/bin", ".tools/env/bin"]
    };
    machine.put_first_on_path(folders.iter().map(|folder| machine.path(folder)))
}

/// Installs packages from conda-forge into `.tools/env`. Returns false if there is no micromamba.
pub fn conda(machine: &Machine, packages: &[&str]) -> Result<bool> {
    let Some(micromamba) = machine.find("micromamba") else { return Ok(false) };
    eprintln!("Installing {} from conda-forge into .tools/env", packages.join(", "));
    let prefix = machine.path(".tools/env");
    let verb = if prefix.join("conda-meta").exists() { "install" } else { "create" };
    cmd!(machine.sh, "{micromamba} {verb} --quiet --yes --prefix {prefix} --override-channels --channel conda-forge {packages...}").quiet().run()?;
    Ok(true)
}

/// Only root can install Debian's packages without being asked for a password.
pub fn can_use_apt(machine: &Machine) -> bool {
    matches!(machine.system, System::Debian | System::Ubuntu)
        && answer(cmd!(machine.sh, "id -u")).is_some_and(|user| user == "0")
}

/// Installs packages on the system with apt-get. Returns false if apt-get cannot be used here.
pub fn apt(machine: &Machine, packages: &[&str]) -> Result<bool> {
    if !can_use_apt(machine) {
        return Ok(false);
    }
    eprintln!("Installing {} on this system with apt-get", packages.join(", "));
    cmd!(machine.sh, "apt-get update -qq").quiet().run()?;
    cmd!(machine.sh, "apt-get install -qq --yes {packages...}")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .quiet()
        .ignore_stdout()
        .run()?;
    Ok(true)
}
