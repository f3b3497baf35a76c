//! Watches the project's files, and says what each edit makes out of date.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

use anyhow::Result;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

/// An editor may save in several steps, which should count as one edit.
const SETTLING_TIME: Duration = Duration::from_millis(40);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Rust,
    /// The files that `web/bundle.js` writes are out of date, and so are the pages that name them.
    Scripts,
    /// Only the stylesheets are out of date.
    Styles,
    Pages,
    Claims {
        language: String,
        lesson: String,
    },
}

/// What an edit to `file` makes out of date. Its path is from the top of the project.
fn changes_from(file: &Path) -> Vec<Change> {
    let parts: Vec<&str> = file.iter().filter_map(|part| part.to_str()).collect();
    let claims = |language: &str| Change::Claims {
        language: language.into(),
        lesson: file.file_stem().unwrap_or_default().to_string_lossy().into(),
    };
    let is_scratch = |name: &str| name.starts_with(['.', '#']) || name.ends_with('~');
    match parts[..] {
        [.., name] if is_scratch(name) => vec![],
        ["web", "tests", ..] | ["crates", "xtask", ..] | ["crates", _, "tests", ..] => vec![],
        ["crates", ..] | ["Cargo.toml" | "Cargo.lock"] | ["web", "practice.json"] => {
            vec![Change::Rust]
        }
        // The keys of the English messages are checked while compiling.
        ["web", "messages", "en.ftl"] => vec![Change::Scripts, Change::Rust],
        ["web", "lessons", language, _] => vec![Change::Pages, claims(language)],
        ["web", "quizzes", language, _] => vec![Change::Scripts, claims(language)],
        ["web", "styles", _] => vec![Change::Styles],
        ["web", ..] => vec![Change::Scripts],
        // The playground's page includes this reference.
        ["docs", "language.md"] => vec![Change::Pages],
        _ => vec![],
    }
}

pub struct Watcher {
    root: PathBuf,
    events: mpsc::Receiver<notify::Result<Event>>,
    /// Kept only because the watching stops when this is dropped.
    _watching: RecommendedWatcher,
}

impl Watcher {
    pub fn start(root: &Path) -> Result<Self> {
        // macOS reports paths with their symbolic links resolved, so the root has to match.
        let root = root.canonicalize()?;
        let (sender, events) = mpsc::channel();
        let mut watching = notify::recommended_watcher(sender)?;
        watching.watch(&root, RecursiveMode::NonRecursive)?;
        for folder in ["crates", "docs", "web"] {
            watching.watch(&root.join(folder), RecursiveMode::Recursive)?;
        }
        Ok(Self { root, events, _watching: watching })
    }

    /// Waits for an edit that matters.
    pub fn next(&self) -> Result<BTreeSet<Change>> {
        let mut changes = BTreeSet::new();
        while changes.is_empty() {
            changes.extend(self.changes_in(self.events.recv()?));
        }
        std::thread::sleep(SETTLING_TIME);
        changes.extend(self.events.try_iter().flat_map(|event| self.changes_in(event)));
        Ok(changes)
    }

    fn changes_in(&self, event: notify::Result<Event>) -> Vec<Change> {
        match event {
            // Reading a file is not a change, and the build itself reads these files.
            Ok(event) if event.kind.is_access() => vec![],
            Ok(event) if !event.need_rescan() => {
                let files =
                    event.paths.iter().filter_map(|path| path.strip_prefix(&self.root).ok());
                files.flat_map(changes_from).collect()
            }
            // Events were lost, so anything may have changed.
            _ => vec![Change::Scripts, Change::Rust],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(file: &str) -> Vec<Change> {
        changes_from(Path::new(file))
    }

    #[test]
    fn only_what_is_compiled_in_waits_for_the_compiler() {
        let claims = Change::Claims { language: "es".into(), lesson: "minimax".into() };
        assert_eq!(after("web/lessons/es/minimax.md"), [Change::Pages, claims]);
        assert_eq!(after("web/styles/page.css"), [Change::Styles]);
        assert_eq!(after("web/village/village.css"), [Change::Scripts]);
        assert_eq!(after("web/messages/es.ftl"), [Change::Scripts]);
        assert_eq!(after("web/messages/en.ftl"), [Change::Scripts, Change::Rust]);
        assert_eq!(after("crates/site/templates/page.html"), [Change::Rust]);
    }

    #[test]
    fn tests_and_an_editors_own_files_change_nothing() {
        for file in ["web/tests/a.js", "crates/htn/tests/a.rs", "web/styles/.page.css.swp", "dist"]
        {
            assert_eq!(after(file), [], "{file}");
        }
    }

    // macOS also reports what happened just before the watching began.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_saved_file_is_noticed_and_a_read_one_is_not() {
        let root = tempfile::tempdir().unwrap();
        for folder in ["crates", "docs", "web"] {
            std::fs::create_dir(root.path().join(folder)).unwrap();
        }
        std::fs::write(root.path().join("web/bundle.js"), "old").unwrap();
        let watcher = Watcher::start(root.path()).unwrap();
        std::fs::read(root.path().join("web/bundle.js")).unwrap();
        std::fs::write(root.path().join("docs/language.md"), "new").unwrap();
        assert_eq!(watcher.next().unwrap(), [Change::Pages].into());
    }
}
