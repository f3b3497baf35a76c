//! Gives each program only the English messages that it can say. Including all of them would add 14
//! KB.
//!
//! A message's key is always a string literal, so that `say!` can check it. Searching the source
//! for each key therefore finds every message that is used.

use std::{env, fs, io, path::Path};

const ENGLISH: &str = "../../web/messages/en.ftl";
const SHARED: [&str; 2] = ["../words/src", "../spec/src/error.rs"];
const HTN: [&str; 2] = ["../htn-report/src", "../spec/src/mistakes.rs"];
const MCTS: [&str; 1] = ["../mcts-report/src"];

fn main() -> io::Result<()> {
    let english = read(Path::new(ENGLISH))?;
    for (program, own) in
        [("htn", &HTN[..]), ("mcts", &MCTS), ("both", &[&HTN[..], &MCTS].concat())]
    {
        let source: String = SHARED
            .iter()
            .chain(own)
            .map(|path| read(Path::new(path)))
            .collect::<io::Result<_>>()?;
        let out =
            Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(format!("{program}.ftl"));
        fs::write(out, used_by(&source, &english))?;
    }
    Ok(())
}

/// The text of a file, or of all the files in a folder.
fn read(path: &Path) -> io::Result<String> {
    println!("cargo::rerun-if-changed={}", path.display());
    if path.is_dir() {
        fs::read_dir(path)?.map(|entry| read(&entry?.path())).collect()
    } else {
        fs::read_to_string(path)
    }
}

/// The messages that the source names, and those that any message quotes.
fn used_by(source: &str, messages: &str) -> String {
    let (mut used, mut is_used) = (String::new(), false);
    for line in messages.split_inclusive('\n').filter(|line| !line.starts_with('#')) {
        // Only a message's first line starts with a letter. The rest are indented, or close a
        // brace.
        if let Some((key, _)) =
            line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic))
        {
            is_used = source.contains(&format!("\"{key}\""))
                || messages.contains(&format!("{{ {key} }}"));
        }
        used.extend(is_used.then_some(line));
    }
    used
}
