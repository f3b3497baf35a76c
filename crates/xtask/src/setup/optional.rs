//! Tools that only some tests need. Each is installed where that is possible. If one is missing,
//! its tests are skipped with a message. In CI that is an error, as nobody would see the message.

use std::{fmt, path::PathBuf};

use anyhow::{Result, ensure};
use xshell::cmd;

use super::{browsers, installers, python};
use crate::machine::{Machine, System, answer};

const MDBOOK: &str = "0.5.2";
const ACTIONLINT: &str = "1.7.12";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Shell,
    Python,
    Mono,
    MdBook,
    Actionlint,
    Firefox,
    WebKit,
    Fonts,
}

impl Tool {
    pub const ALL: [Self; 8] = [
        Self::Shell,
        Self::Python,
        Self::Mono,
        Self::MdBook,
        Self::Actionlint,
        Self::Firefox,
        Self::WebKit,
        Self::Fonts,
    ];

    fn is_present(self, machine: &Machine) -> bool {
        match self {
            Self::Shell => machine.has("sh"),
            Self::Python => python::has_environment(machine),
            Self::Mono => machine.has("mcs") && machine.has("mono"),
            Self::MdBook => machine.has_version("mdbook", "0.5"),
            Self::Actionlint => machine.has("actionlint"),
            Self::Firefox => browsers::has_firefox(machine),
            Self::WebKit => machine.has("WebKitWebDriver") && machine.has("Xvfb"),
            Self::Fonts => has_fonts(machine),
        }
    }

    /// Installs the tool, or does nothing if this machine offers no way to get it.
    fn install(self, machine: &Machine) -> Result<()> {
        let apt = |packages| installers::apt(machine, packages);
        let conda = |package: &str| installers::conda(machine, &[package]);
        match self {
            Self::Shell => use_shell_of_git(machine)?,
            Self::Python => python::make_environment(machine)?,
            Self::Mono => _ = apt(&["mono-mcs"])? || conda("mono")?,
            Self::MdBook if conda(&format!("mdbook={MDBOOK}"))? => {}
            Self::MdBook => {
                eprintln!("Building mdbook {MDBOOK} into .tools/bin, which takes a few minutes");
                cmd!(
                    machine.sh,
                    "cargo install mdbook --version {MDBOOK} --locked --debug --root .tools"
                )
                .quiet()
                .run()?;
            }
            Self::Actionlint => _ = conda(&format!("actionlint={ACTIONLINT}"))?,
            Self::Firefox => _ = machine.system == System::Debian && apt(&["firefox-esr"])?,
            Self::WebKit => _ = apt(&["webkit2gtk-driver", "xvfb"])?,
            Self::Fonts => _ = apt(&["fontconfig", "fonts-inter", "fonts-noto-cjk"])?,
        }
        Ok(())
    }
}

/// What needs the tool, and how to get it.
impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Shell => "the docs' shell recipes need sh, which Git for Windows has",
            Self::Python => "MkDocs and the linters of measure/ need Python 3.11 or later, with its venv module",
            Self::Mono => "the C# tests need Mono: mono-mcs from apt, or mono from Homebrew or mono-project.com",
            Self::MdBook => "the mdBook recipe needs mdbook 0.5",
            Self::Actionlint => "linting the workflows needs actionlint, from Homebrew, winget or conda-forge",
            Self::Firefox => "the Firefox tests need a firefox on the path that is not a snap",
            Self::WebKit => "the WebKit tests need Linux, with webkit2gtk-driver and xvfb from apt",
            Self::Fonts => "tests that measure text need the fonts Inter and Noto Sans CJK: fonts-inter and fonts-noto-cjk from apt",
        })
    }
}

fn has_fonts(machine: &Machine) -> bool {
    answer(cmd!(machine.sh, "fc-list : family")).is_some_and(|families| {
        let has = |wanted| families.split([',', '\n']).any(|family| family == wanted);
        has("Inter") && has("Noto Sans CJK SC")
    })
}

/// Git for Windows has a shell, but its installer puts only `git` on the path.
fn use_shell_of_git(machine: &Machine) -> Result<()> {
    let programs = answer(cmd!(machine.sh, "git --exec-path")).map(PathBuf::from);
    let mut folders = programs.iter().flat_map(|path| path.ancestors()).map(|top| top.join("bin"));
    match folders.find(|folder| folder.join("sh.exe").exists()) {
        Some(folder) => machine.put_last_on_path(folder),
        None => Ok(()),
    }
}

/// Installs those of `tools` that it can, and returns the rest.
pub fn provide(machine: &Machine, tools: &[Tool]) -> Result<Vec<Tool>> {
    let mut missing = Vec::new();
    for &tool in tools.iter().filter(|tool| !tool.is_present(machine)) {
        if let Err(error) = tool.install(machine) {
            eprintln!("warning: {error:#}");
        }
        missing.extend((!tool.is_present(machine)).then_some(tool));
    }
    ensure!(
        missing.is_empty() || !machine.is_ci(),
        "no test may be skipped when CI is set, but:\n{}",
        list(&missing)
    );
    Ok(missing)
}

pub fn report_skipped(missing: &[Tool]) {
    if !missing.is_empty() {
        eprintln!("\nSKIPPED: some tests cannot run on this machine.\n{}\n", list(missing));
    }
}

fn list(tools: &[Tool]) -> String {
    tools.iter().map(|tool| format!("  - {tool}")).collect::<Vec<_>>().join("\n")
}
