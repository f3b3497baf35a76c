//! The course's own files, which an author's may name. The command has no other copy of them.

use include_dir::{Dir, include_dir};

static FOLDERS: [(&str, Dir); 3] = [
    ("scenarios/", include_dir!("$CARGO_MANIFEST_DIR/../../web/scenarios")),
    ("quizzes/en/", include_dir!("$CARGO_MANIFEST_DIR/../../web/quizzes/en")),
    ("challenges/en/", include_dir!("$CARGO_MANIFEST_DIR/../../web/challenges/en")),
];

/// `path` is under `web/`.
pub(crate) fn text(path: &str) -> Option<&'static str> {
    FOLDERS
        .iter()
        .find_map(|(name, folder)| folder.get_file(path.strip_prefix(name)?))?
        .contents_utf8()
}
