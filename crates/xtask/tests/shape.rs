//! The shape of the workspace, as `ARCHITECTURE.md` describes it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use regex::Regex;

/// For each name, the names that it uses directly.
type Graph = BTreeMap<String, BTreeSet<String>>;

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn crates() -> Vec<PathBuf> {
    entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))
}

fn name(path: &Path) -> String {
    path.file_stem().unwrap().to_string_lossy().into()
}

/// The Rust in a file, or in all the files under a folder.
fn source(path: &Path) -> String {
    if path.is_dir() {
        return entries(path).iter().map(|entry| source(entry)).collect();
    }
    let is_rust = path.extension().is_some_and(|extension| extension == "rs");
    if is_rust { fs::read_to_string(path).unwrap() } else { String::new() }
}

fn reached_from(start: &str, graph: &Graph) -> BTreeSet<String> {
    let (mut reached, mut pending) = (BTreeSet::new(), vec![start.to_owned()]);
    while let Some(from) = pending.pop() {
        let next = graph.get(&from).into_iter().flatten();
        pending.extend(next.filter(|&to| reached.insert(to.clone())).cloned());
    }
    reached
}

#[test]
fn no_crate_has_over_a_fifth_of_the_source() {
    let lines = |folder: &PathBuf| source(&folder.join("src")).lines().count();
    let total: usize = crates().iter().map(lines).sum();
    for folder in crates() {
        assert!(lines(&folder) * 5 <= total, "{}: {} of {total}", name(&folder), lines(&folder));
    }
}

#[test]
fn crates_do_not_know_what_they_must_not() {
    let dependency = Regex::new(r"(?m)^planscope-([\w-]+)").unwrap();
    let dependencies = |folder: &PathBuf| {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        let manifest = manifest.split("[dev-dependencies]").next().unwrap();
        (name(folder), dependency.captures_iter(manifest).map(|found| found[1].into()).collect())
    };
    let graph: Graph = crates().iter().map(dependencies).collect();
    let forbidden = [
        ("figure", &["htn", "mcts"][..]),
        ("checks", &["ui"]),
        ("wasm", &["draw", "course"]),
        ("htn-runs", &["mcts"]),
        ("mcts-runs", &["htn"]),
        ("self-play", &["draw", "words"]),
        ("agents", &["words"]),
        ("formats", &["words"]),
        ("site", &["ui"]),
    ];
    for (user, others) in forbidden {
        let reached = reached_from(user, &graph);
        assert!(!reached.is_empty(), "{user} has no dependencies");
        assert!(others.iter().all(|other| !reached.contains(*other)), "{user}: {reached:?}");
    }
}

/// Among the modules in a folder, which use which. A module counts as one with its own children.
/// `parent` is the source of the module that they belong to, whose re-exports are followed.
fn imports_among(folder: &Path, parent: &str, prefix: &str) -> Graph {
    let words = |text: &str| -> Vec<String> {
        text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .map(Into::into)
            .collect()
    };
    let mut homes = BTreeMap::new();
    for found in Regex::new(r"use (?:self::)?(\w+)::([^;]*);").unwrap().captures_iter(parent) {
        homes.extend(words(&found[2]).into_iter().map(|item| (item, found[1].to_owned())));
    }
    let comment = Regex::new(r"//.*|(?s:#\[cfg\(test\)\].*?\n\})").unwrap();
    let path = Regex::new(&format!(r"\b{prefix}::(\{{[^;]*|\w+)")).unwrap();
    // In `{a::{b, c}, d}`, only `a` and `d` are the parent's own names.
    let further = Regex::new(r"::(\{[^{}]*\}|\w+)").unwrap();
    let mut graph = Graph::new();
    for entry in entries(folder).iter().filter(|entry| !["lib", "main"].contains(&&*name(entry))) {
        let code = source(entry);
        let code = comment.replace_all(&code, "");
        let used = path
            .captures_iter(&code)
            .flat_map(|found| words(&further.replace_all(&further.replace_all(&found[1], ""), "")));
        let modules =
            used.map(|item| homes.get(&item).filter(|_| !item.is_empty()).cloned().unwrap_or(item));
        graph.entry(name(entry)).or_default().extend(modules.filter(|other| *other != name(entry)));
    }
    graph
}

#[test]
fn no_modules_import_each_other() {
    let (mut cycles, mut imports) = (Vec::new(), 0);
    for root in crates().iter().map(|folder| folder.join("src")) {
        let top = ["lib.rs", "main.rs"]
            .map(|file| fs::read_to_string(root.join(file)).unwrap_or_default());
        let mut graphs = vec![(root.clone(), imports_among(&root, &top.concat(), "crate"))];
        for folder in entries(&root).into_iter().filter(|entry| entry.is_dir()) {
            let prefix = format!("(?:super|crate::{})", name(&folder));
            graphs.push((folder.clone(), imports_among(&folder, "", &prefix)));
        }
        for (folder, graph) in graphs {
            imports += graph.values().flatten().filter(|used| graph.contains_key(*used)).count();
            let in_cycles =
                graph.keys().filter(|module| reached_from(module, &graph).contains(*module));
            cycles.extend(in_cycles.map(|module| folder.join(module)));
        }
    }
    assert!(imports > 300, "only {imports} imports were found");
    assert_eq!(cycles, Vec::<PathBuf>::new());
}
