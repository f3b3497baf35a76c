//! Writes the script through which JavaScript calls a wasm program, and the program to go with it.
//!
//! This does the job of the `wasm-bindgen` command, with the library behind that command. The command
//! takes far longer to build, as it brings a test runner and a web server with it. It would also have
//! to be kept at the version of the `wasm-bindgen` crate, which `Cargo.lock` does for the library.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (program, folder, name, with_types) = match &arguments[..] {
        [program, folder, name] => (program, folder, name, false),
        [program, folder, name, flag] if flag == "--typescript" => (program, folder, name, true),
        _ => bail!("usage: planscope-bindgen PROGRAM.wasm FOLDER NAME [--typescript]"),
    };
    Bindgen::new()
        .input_path(program)
        .out_name(name)
        .web(true)?
        .omit_default_module_path(false)
        .typescript(with_types)
        .generate(folder)
}
