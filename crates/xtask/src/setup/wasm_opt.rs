//! Provides one fixed release of Binaryen's `wasm-opt`. Older ones reject the build's flags, and
//! any other release would make programs of different sizes.

use std::ffi::OsString;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use super::{installers, node};
use crate::machine::{Machine, answer};

pub const VERSION: &str = "121";

pub enum WasmOpt {
    Native,
    /// The script in Binaryen's npm package. It writes the same bytes, but takes over twice as long.
    Script(OsString),
}

impl WasmOpt {
    pub fn set_up(machine: &Machine) -> Result<Self> {
        let is_on_path = || machine.has_version("wasm-opt", VERSION);
        if is_on_path()
            || installers::conda(machine, &[&format!("binaryen={VERSION}")])? && is_on_path()
        {
            return Ok(Self::Native);
        }
        let folder = machine.path(".tools/binaryen");
        let script = machine.path(".tools/binaryen/node_modules/binaryen/bin/wasm-opt");
        let tool = Self::Script(script.into());
        let works = || {
            answer(tool.command(&machine.sh).arg("--version"))
                .is_some_and(|report| report.split_whitespace().any(|word| word == VERSION))
        };
        if !works() {
            eprintln!("Installing wasm-opt {VERSION} from npm into .tools/binaryen");
            let npm = node::npm(machine)?;
            machine.sh.remove_path(&folder)?;
            machine.sh.write_file(folder.join("package.json"), "{}")?;
            cmd!(machine.sh, "{npm} install --prefix {folder} --global=false --ignore-scripts --no-audit --no-fund binaryen@{VERSION}.0.0").quiet().run()?;
            ensure!(works(), "the wasm-opt in .tools/binaryen does not run");
        }
        Ok(tool)
    }

    pub fn command<'a>(&self, sh: &'a Shell) -> Cmd<'a> {
        match self {
            Self::Native => cmd!(sh, "wasm-opt"),
            Self::Script(script) => cmd!(sh, "node {script}"),
        }
    }
}
