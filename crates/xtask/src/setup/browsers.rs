//! Chromium, which every browser test needs, and how to tell whether the others are here.

use std::fs;

use anyhow::{Result, ensure};
use xshell::cmd;

use super::installers;
use crate::machine::{Machine, System, answer};

const PLAYWRIGHT: &str = "node_modules/@playwright/test/cli.js";
/// `web/tests/browser.js` looks for the same names.
const CHROMIUMS: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];
const LAUNCH: &str = "require('@playwright/test').chromium.launch().then((own) => own.close())";

/// Whether a browser is on the path, and is not a snap. A snap cannot read the profile that a test
/// makes for it in the temporary folder. On the path, a snap is a link to `snap`, or a short script
/// that starts one.
fn has_other_than_snap(machine: &Machine, name: &str) -> bool {
    machine.find(name).and_then(|path| path.canonicalize().ok()).is_some_and(|path| {
        let is_short = path.metadata().is_ok_and(|file| file.len() < 20_000);
        let starts_snap =
            is_short && fs::read_to_string(&path).is_ok_and(|script| script.contains("/snap/bin/"));
        !starts_snap && !path.ends_with("snap")
    })
}

pub fn has_firefox(machine: &Machine) -> bool {
    ["firefox", "firefox-esr"].iter().any(|name| has_other_than_snap(machine, name))
}

pub fn chromium(machine: &Machine) -> Result<()> {
    let sh = &machine.sh;
    if CHROMIUMS.iter().any(|name| machine.has(name))
        || machine.system == System::Debian && installers::apt(machine, &["chromium"])?
    {
        return Ok(());
    }
    eprintln!("Installing Chromium into Playwright's cache, unless it is there");
    cmd!(sh, "node {PLAYWRIGHT} install chromium").quiet().run()?;
    // On Linux, Playwright's Chromium comes without the system libraries that it needs.
    let starts = || answer(cmd!(sh, "node --eval {LAUNCH}")).is_some();
    if machine.system.is_linux() && !starts() {
        if installers::can_use_apt(machine) {
            eprintln!("Installing Chromium's libraries on this system with apt-get");
            cmd!(sh, "node {PLAYWRIGHT} install-deps chromium").quiet().run()?;
        }
        ensure!(
            starts(),
            "Playwright's Chromium does not start. Install your system's Chromium, or the libraries that this one lacks: sudo npx playwright install-deps chromium"
        );
    }
    Ok(())
}
