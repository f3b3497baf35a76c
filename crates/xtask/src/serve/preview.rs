//! The folder that is served. Whatever is out of date in it is written again when it is asked for.

use std::{
    collections::BTreeSet,
    fs,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell};

use super::changes::Change;
use crate::{
    programs::{Programs, SITE},
    site,
};

pub struct Preview {
    programs: Arc<Programs>,
    folder: PathBuf,
    /// This lock is held while the folder is read or written, so that nobody is served half a file.
    written: Mutex<Written>,
}

struct Written {
    sh: Shell,
    has_scripts: bool,
    has_styles: bool,
    /// The folders of the pages that are up to date, such as `en/minimax/`.
    pages: BTreeSet<String>,
}

impl Preview {
    pub fn new(sh: Shell, programs: Arc<Programs>, folder: PathBuf) -> Self {
        let written = Mutex::new(Written {
            sh,
            has_scripts: false,
            has_styles: false,
            pages: BTreeSet::new(),
        });
        Self { programs, folder, written }
    }

    fn written(&self) -> MutexGuard<'_, Written> {
        self.written.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn site_writer(&self) -> PathBuf {
        self.programs.native(SITE)
    }

    /// Notes what these changes have made out of date, and returns whether there is any such thing.
    pub fn forget(&self, changes: &BTreeSet<Change>) -> bool {
        let mut written = self.written();
        let mut is_affected = false;
        for change in changes {
            match change {
                Change::Scripts => written.has_scripts = false,
                Change::Styles => written.has_styles = false,
                Change::Pages => written.pages.clear(),
                Change::Rust | Change::Claims { .. } => continue,
            }
            is_affected = true;
        }
        is_affected
    }

    /// Builds the programs again. The old ones are still served while the compiler runs.
    pub fn build_programs(&self, sh: &Shell) -> Result<()> {
        self.programs.compile(sh)?;
        let mut written = self.written();
        written.has_scripts = false;
        self.programs.finish(sh)
    }

    /// The contents of a file, which is written first if it is out of date, or `None` if the site
    /// has no such file. An error is a mistake in the site's sources.
    pub fn file(&self, path: &str) -> Result<Option<Vec<u8>>> {
        let Written { sh, has_scripts, has_styles, pages } = &mut *self.written();
        if !*has_scripts {
            pages.clear();
            run(site::scripts(sh, &self.programs, &self.folder)?)?;
            (*has_scripts, *has_styles) = (true, true);
        }
        if !*has_styles {
            run(site::styles(sh, &self.folder))?;
            *has_styles = true;
        }
        let file = self.folder.join(path);
        // Writing any page also writes the files that pages fetch.
        let page = path.strip_suffix("index.html").or(pages.is_empty().then_some(""));
        if let Some(page) = page.filter(|page| !pages.contains(*page)) {
            // The old page is removed first, as its lesson may have been deleted.
            sh.remove_path(self.folder.join(page).join("index.html"))?;
            run(site::pages(sh, &self.programs, &self.folder).arg(format!("--only={page}")))?;
            pages.insert(page.into());
        }
        Ok(fs::read(file).ok())
    }
}

/// Runs a command. If it fails, its standard error becomes the error, for the browser to show.
fn run(command: Cmd) -> Result<()> {
    let output = command.env("RUST_BACKTRACE", "0").ignore_status().output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(())
}
