//! The shipped scenarios, as figures.

#![allow(dead_code, reason = "each test file uses only some of these")]

use std::{fs, rc::Rc};

use planscope_figures::{Error, Figure, Files, Room, Spec, Words};
use planscope_words::Phrasebook;

pub const WEB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web");

thread_local!(static WORDS: Rc<Words> = Rc::new(Words::english()));

pub fn read(path: &str) -> Option<String> {
    fs::read_to_string(format!("{WEB}/{path}")).ok()
}

pub fn open(spec: &Spec, files: &mut Files) -> Result<Figure, Error> {
    files
        .supply(read, |files| Figure::new(spec.clone(), files, WORDS.with(Rc::clone)))
        .map(Figure::finished)
}

pub fn figure(query: &str) -> Figure {
    open(&Spec::read(query).unwrap(), &mut Files::default()).unwrap()
}

/// The figure as a page shows it: in plain words, and of the inner type, whose frames include
/// illustrations.
pub fn in_words(spec: &Spec, language: &str) -> Result<planscope_figure::Figure, Error> {
    let words = Words::new(language, &read(&format!("messages/{language}.ftl")).unwrap()).unwrap();
    let words = words.in_plain_words(Phrasebook::default());
    let build =
        |files: &Files| planscope_figure::Figure::new(spec.clone(), files, Rc::clone(&words));
    Ok(Files::default().supply(read, build)?.finished())
}

pub const WIDE: Room = Room { width: 904.0, height: 470.0 };

pub fn frame_in_words(spec: &Spec, language: &str) -> planscope_figure::Frame {
    in_words(spec, language).unwrap().frame(WIDE)
}
