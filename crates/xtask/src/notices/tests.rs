//! The notices for the project as it really is.

use std::fs;

use super::{FILE, FOLDERS, component::Component, write};
use crate::machine::Machine;

/// The texts that a component's entry points to, or `None` if it has no entry.
fn texts_of(notices: &str, name: &str) -> Option<String> {
    let (list, _) = notices.split_once("\n======== Text 1 ")?;
    let entry = list.split("\n\n").find(|entry| entry.starts_with(name))?;
    let numbers = entry.lines().find_map(|line| line.strip_prefix("  Texts: "))?;
    let text = |number| {
        let (_, rest) = notices.split_once(&format!("======== Text {number} ========"))?;
        rest.split("\n======== Text ").next()
    };
    numbers.split(", ").map(text).collect()
}

#[test]
fn each_folder_has_the_licences_of_what_is_in_it() {
    let (machine, site) = (Machine::current().unwrap(), tempfile::tempdir().unwrap());
    // `cargo xtask test` has done this already, but a plain `cargo test` has not.
    crate::setup::node::packages(&machine).unwrap();
    write(&machine.sh, site.path()).unwrap();
    let [top, embed, core] =
        FOLDERS.map(|folder| fs::read_to_string(site.path().join(folder).join(FILE)).unwrap());

    // A name, some words of its texts, and whether it is in `embed/` and in `core/`.
    let expected = [
        ("Planscope", "Permission is hereby granted", [true, true]),
        ("The Rust standard library", "Unicode, Inc", [true, true]),
        ("dlmalloc ", "Alex Crichton", [true, true]),
        ("serde_json ", "Apache License", [true, true]),
        // It is published with no licence file.
        ("leptos ", "Copyright (c) Greg Johnston", [true, false]),
        ("@codemirror/view ", "Marijn Haverbeke", [true, false]),
        // Only CodeMirror imports it.
        ("style-mod ", "Marijn Haverbeke", [true, false]),
        // Only the npm package's command has it.
        ("selectors ", "Mozilla Public License", [false, false]),
    ];
    for (name, words, places) in expected {
        assert!(texts_of(&top, name).is_some_and(|texts| texts.contains(words)), "{name}");
        let has = |notices| texts_of(notices, name).is_some_and(|texts| texts.contains(words));
        assert_eq!([has(&embed), has(&core)], places, "{name}");
    }
    for unshipped in ["serde_derive ", "syntect ", "esbuild ", "windows-sys ", "planscope-"] {
        assert_eq!(texts_of(&top, unshipped), None);
    }
    assert!(!top.contains("Texts: \n"), "something has no text");
}

#[test]
fn a_package_with_no_licence_stops_the_build() {
    let folder = tempfile::tempdir().unwrap();
    let error =
        Component::in_folder("lone 1.0", "its own", None, &[], folder.path()).err().unwrap();
    assert!(format!("{error:#}").starts_with("lone 1.0: it has no licence file"));
}
