//! The wasm that lessons and embeds load: what the library exports, and no more.

use planscope_ui as _;

fn main() {}
