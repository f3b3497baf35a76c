//! The shipped scenarios, as figures.

use std::{fs, rc::Rc};

use planscope_figures::{Error, Figure, Files, Spec, Words};

pub const WEB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web");

thread_local!(static WORDS: Rc<Words> = Rc::new(Words::english()));

pub fn open(spec: &Spec, files: &mut Files) -> Result<Figure, Error> {
    let read = |path: &str| fs::read_to_string(format!("{WEB}/{path}")).ok();
    files
        .supply(read, |files| Figure::new(spec.clone(), files, WORDS.with(Rc::clone)))
        .map(Figure::finished)
}

pub fn figure(query: &str) -> Figure {
    open(&Spec::read(query).unwrap(), &mut Files::default()).unwrap()
}
