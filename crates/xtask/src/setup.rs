//! Finds or installs tools: what is already present, else conda-forge where micromamba exists, else
//! rustup, npm or `cargo install`. What it installs goes in `.tools/`, unless it says otherwise.

pub mod browsers;
mod installers;
pub mod node;
pub mod optional;
pub mod python;
pub mod rust;
#[cfg(all(test, unix))]
mod tests;
pub mod wasm_opt;
