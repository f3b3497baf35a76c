//! Builds the site, `planscope/core` and the npm tarball that holds both.

use std::fs;

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::{
    machine::Machine,
    notices,
    programs::{Profile, Programs},
    setup::node,
    site,
};

/// Builds everything in `dist/`. It is assembled in a staging folder, so that a build that fails
/// leaves the previous one in place.
pub fn contents(machine: &Machine) -> Result<()> {
    let (sh, staging) = (&machine.sh, machine.path("dist/.staging"));
    node::packages(machine)?;
    let programs = Programs::set_up(machine, Profile::Web)?;
    programs.compile(sh)?;
    programs.finish(sh)?;
    eprintln!("Writing the site, and checking what its lessons claim");
    site::scripts(sh, &programs, &staging)?.run()?;
    site::pages(sh, &programs, &staging).run()?;
    notices::write(sh, &staging)?;
    for old in sh.read_dir("dist")?.iter().filter(|&entry| *entry != staging) {
        sh.remove_path(old)?;
    }
    for entry in fs::read_dir(&staging)? {
        let entry = entry?;
        fs::rename(entry.path(), machine.path("dist").join(entry.file_name()))?;
    }
    Ok(sh.remove_path(staging)?)
}

/// Whether `dist/` has been built. If so, npm's `prepare` script skips the build, as it also runs
/// on every `npm ci` and `npm pack`.
pub fn is_built(machine: &Machine) -> bool {
    machine.path("dist").join(notices::FILE).exists()
}

pub fn tarball(machine: &Machine) -> Result<()> {
    contents(machine)?;
    let (sh, npm) = (&machine.sh, node::npm(machine)?);
    sh.remove_path("target/npm")?;
    let folder = sh.create_dir("target/npm")?;
    let packed =
        cmd!(sh, "{npm} pack --json --ignore-scripts --pack-destination {folder}").read()?;
    for folder in notices::FOLDERS {
        let file = format!("dist/{folder}{}", notices::FILE);
        ensure!(packed.contains(&format!("\"{file}\"")), "the tarball lacks {file}");
    }
    eprintln!("The site is in dist/, and the npm tarball in target/npm/");
    Ok(())
}
