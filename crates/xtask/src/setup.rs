//! Finds or installs tools. It prefers a copy that is already present, then conda-forge if there is
//! a micromamba, and then rustup, npm or `cargo install`. Tools are installed in `.tools/`, unless
//! the message that is printed says otherwise.

pub mod browsers;
mod installers;
pub mod node;
pub mod optional;
pub mod python;
pub mod rust;
#[cfg(all(test, unix))]
mod tests;
pub mod wasm_opt;
