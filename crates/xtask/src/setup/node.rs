//! Node.js, and the npm packages in `package-lock.json`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use super::installers;
use crate::machine::{Machine, answer};

const OLDEST: (u32, u32) = (20, 9);
/// A copy of the lock file that `node_modules` was installed from.
const STAMP: &str = "node_modules/.installed-from";

pub fn npm(machine: &Machine) -> Result<PathBuf> {
    machine.find("npm").context("npm is not on the path")
}

fn version(machine: &Machine) -> Option<(u32, u32)> {
    let report = answer(cmd!(machine.sh, "node --version"))?;
    let mut numbers = report.trim_start_matches('v').split('.').map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}

pub fn packages(machine: &Machine) -> Result<()> {
    let sh = &machine.sh;
    if version(machine) < Some(OLDEST) || !machine.has("npm") {
        ensure!(
            installers::conda(machine, &["nodejs=22"])?,
            "install Node.js {}.{} or later, with npm",
            OLDEST.0,
            OLDEST.1
        );
    }
    let lock = sh.read_file("package-lock.json")?;
    // If npm is what started this program, it has just installed the packages itself.
    if sh.var_os("npm_lifecycle_event").is_none()
        && sh.read_file(STAMP).ok().as_ref() != Some(&lock)
    {
        eprintln!("Installing npm packages into node_modules");
        let npm = npm(machine)?;
        // Scripts are ignored, as the `prepare` script would call this program again.
        cmd!(sh, "{npm} ci --ignore-scripts").quiet().run()?;
        sh.write_file(STAMP, lock)?;
    }
    Ok(())
}
