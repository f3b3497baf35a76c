//! Makes a site in a folder, from programs that have been built: first the scripts, then the pages.

use std::path::Path;

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::programs::{Programs, SITE};

/// The environment variable that tells `web/bundle.js` and `planscope-site` where to write.
const OUTPUT: &str = "PLANSCOPE_OUTPUT";

/// Leaves `out` with only the programs, and returns the command that adds the scripts and styles.
pub fn scripts<'a>(sh: &'a Shell, programs: &Programs, out: &Path) -> Result<Cmd<'a>> {
    sh.remove_path(out)?;
    programs.copy_into(sh, out)?;
    Ok(cmd!(sh, "node web/bundle.js").env(OUTPUT, out).quiet())
}

/// The command that writes the stylesheets again, in a folder that already has its scripts.
pub fn styles<'a>(sh: &'a Shell, out: &Path) -> Cmd<'a> {
    cmd!(sh, "node web/bundle/restyle.js").env(OUTPUT, out).quiet()
}

/// The command that checks every claim, and adds the pages and the files that they fetch.
pub fn pages<'a>(sh: &'a Shell, programs: &Programs, out: &Path) -> Cmd<'a> {
    sh.cmd(programs.native(SITE)).arg("build").env(OUTPUT, out).quiet()
}
