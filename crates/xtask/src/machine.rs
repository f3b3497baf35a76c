//! The computer that a command runs on: its shell, its system, and the programs on its path.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell};

/// The operating system. It is a value rather than a `cfg`, so that the set-up for every system can
/// be tested on one.
#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Debian,
    /// Ubuntu has Debian's packages, except that its browsers are snaps.
    Ubuntu,
    OtherLinux,
    Mac,
    Windows,
}

impl System {
    fn current() -> Self {
        match env::consts::OS {
            "windows" => Self::Windows,
            "macos" => Self::Mac,
            _ => Self::of_release(&std::fs::read_to_string("/etc/os-release").unwrap_or_default()),
        }
    }

    /// `release` is the text of `/etc/os-release`.
    pub fn of_release(release: &str) -> Self {
        let mut names = release.lines().filter(|line| line.starts_with("ID"));
        if names.clone().any(|line| line.contains("ubuntu")) {
            Self::Ubuntu
        } else if names.any(|line| line.contains("debian")) {
            Self::Debian
        } else {
            Self::OtherLinux
        }
    }

    pub fn is_linux(self) -> bool {
        !matches!(self, Self::Mac | Self::Windows)
    }
}

#[derive(Clone)]
pub struct Machine {
    /// A shell whose current folder is the top of the project.
    pub sh: Shell,
    pub system: System,
}

impl Machine {
    pub fn current() -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
        let sh = Shell::new()?;
        sh.change_dir(root.context("xtask is not inside the project")?);
        Ok(Self { sh, system: System::current() })
    }

    /// The absolute form of a path that is given from the top of the project.
    pub fn path(&self, inside: &str) -> PathBuf {
        let mut path = self.sh.current_dir();
        path.extend(inside.split('/'));
        path
    }

    pub fn is_ci(&self) -> bool {
        self.sh.var_os("CI").is_some_and(|value| !value.is_empty())
    }

    /// Finds a program on the path. On Windows this tries each extension, as `npm` is really
    /// `npm.cmd` there, and can only be started by that name.
    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let endings: &[&str] =
            if self.system == System::Windows { &[".exe", ".cmd", ".bat"] } else { &[""] };
        self.folders_on_path().iter().find_map(|folder| {
            let in_folder = |ending| which::which(folder.join(format!("{program}{ending}"))).ok();
            endings.iter().find_map(in_folder)
        })
    }

    pub fn has(&self, program: &str) -> bool {
        self.find(program).is_some()
    }

    /// Whether `program --version` gives this version, or one within it, as 0.5.2 is within 0.5.
    pub fn has_version(&self, program: &str, version: &str) -> bool {
        let report = |program| answer(self.sh.cmd(program).arg("--version"));
        self.find(program).and_then(report).is_some_and(|report| {
            let mut words = report.split_whitespace().map(|word| word.trim_start_matches('v'));
            words.any(|word| word == version || word.starts_with(&format!("{version}.")))
        })
    }

    pub fn put_first_on_path(&self, folders: impl IntoIterator<Item = PathBuf>) -> Result<()> {
        self.sh
            .set_var("PATH", env::join_paths(folders.into_iter().chain(self.folders_on_path()))?);
        Ok(())
    }

    pub fn put_last_on_path(&self, folder: PathBuf) -> Result<()> {
        self.sh
            .set_var("PATH", env::join_paths(self.folders_on_path().into_iter().chain([folder]))?);
        Ok(())
    }

    fn folders_on_path(&self) -> Vec<PathBuf> {
        env::split_paths(&self.sh.var_os("PATH").unwrap_or_default()).collect()
    }
}

/// What a command prints, or `None` if it is missing or fails.
pub fn answer(command: Cmd) -> Option<String> {
    command.quiet().ignore_stderr().read().ok()
}
