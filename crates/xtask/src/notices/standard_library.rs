//! Rust's standard library and the crates inside it, from the notices that come with the compiler.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::component::{Component, standard_texts};
use crate::setup::rust::WASM;

const NOTICES: &str = "share/doc/rust/COPYRIGHT-library.html";
/// The standard library's licence. Its tables of characters are Unicode's, and its arithmetic comes
/// partly from LLVM.
const LICENCE: &str = "(MIT OR Apache-2.0) AND Unicode-3.0 AND Apache-2.0 WITH LLVM-exception";

pub fn parts(sh: &Shell) -> Result<Vec<Component>> {
    let version = cmd!(sh, "rustc --version").read()?;
    let version = version.split_whitespace().nth(1).context("rustc gives no version")?;
    let mut library = Component {
        name: format!("The Rust standard library {version}"),
        licence: LICENCE.into(),
        address: Some("https://github.com/rust-lang/rust".into()),
        texts: standard_texts(LICENCE, "The Rust Project Developers")?,
    };
    let root = PathBuf::from(cmd!(sh, "rustc --print sysroot").read()?);
    let Ok(html) = sh.read_file(root.join(NOTICES)) else {
        eprintln!("warning: this Rust lacks {NOTICES}, so the notices omit the crates inside std");
        return Ok(vec![library]);
    };
    // The page starts with the library's own files. Then each crate, for any target, has a heading.
    let mut sections = html.split("<h3>📦 ");
    let own_files = sections.next().and_then(|start| between(start, "In-tree files</h2>", "<h2"));
    let own_files = plain(own_files.with_context(|| format!("{NOTICES} has a new layout"))?);
    let lines: Vec<&str> =
        own_files.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    library.texts.push(lines.join("\n"));

    let built = sh.read_dir(cmd!(sh, "rustc --print target-libdir --target {WASM}").read()?);
    // If the wasm target is not installed, there is no telling which crates it has: all are listed.
    let is_in_wasm = |name: &str| {
        let Ok(built) = &built else { return true };
        let start = format!("lib{}-", name.replace('-', "_"));
        let mut files = built.iter().filter_map(|file| file.file_name()?.to_str());
        files.any(|file| file.starts_with(&start))
    };
    let inner = sections.filter_map(|section| {
        let (name, version) = section.split_once("</h3>")?.0.rsplit_once('-')?;
        let texts = section.split("<pre>").skip(1).filter_map(|rest| rest.split_once("</pre>"));
        let mut texts: Vec<String> = texts.map(|(text, _)| plain(text)).collect();
        let licence = plain(between(section, "<b>License:</b>", "</p>")?).trim().to_owned();
        if texts.is_empty() {
            texts = standard_texts(&licence, &format!("The authors of {name}")).ok()?;
        }
        is_in_wasm(name).then(|| Component {
            name: format!("{name} {version}, in the Rust standard library"),
            licence,
            address: between(section, "href=\"", "\"").map(Into::into),
            texts,
        })
    });
    Ok([library].into_iter().chain(inner).collect())
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// The text of some HTML, with its tags removed and its entities decoded.
fn plain(html: &str) -> String {
    let pieces = html.split('<').enumerate().map(|(index, piece)| match piece.split_once('>') {
        Some((_tag, text)) if index > 0 => text,
        _ => piece,
    });
    html_escape::decode_html_entities(&pieces.collect::<String>()).replace('\r', "")
}
