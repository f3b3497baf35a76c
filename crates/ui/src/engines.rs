//! The engines that this program carries. Each program lists its own here, so that the views need
//! not depend on them.

use std::cell::Cell;

use planscope_figure::{Engine, Resources};
use wasm_bindgen::prelude::*;

thread_local!(static OFFERED: Cell<&'static [&'static dyn Engine]> = const { Cell::new(&[]) });

/// A program calls this once, before it mounts anything.
pub fn offer_engines(engines: &'static [&'static dyn Engine]) {
    OFFERED.set(engines);
}

/// The names of this program's engines, with spaces between them. The build asks each program for
/// these, and tells the loader.
#[wasm_bindgen(js_name = engineNames)]
pub fn engine_names() -> String {
    OFFERED.get().iter().map(|engine| engine.name()).collect::<Vec<_>>().join(" ")
}

/// Resources with this program's engines, and no files yet.
pub fn empty_resources() -> Resources {
    Resources::new(OFFERED.get())
}
