//! Builds the wasm programs, each with the script through which JavaScript calls it.

use std::{
    env::consts::EXE_SUFFIX,
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::{
    machine::Machine,
    setup::{
        rust::WASM,
        wasm_opt::{self, WasmOpt},
    },
};

/// Whole functions in order of name put like code together, which gzip makes 5% smaller.
const SHRINK: [&str; 8] = [
    "-Oz",
    "--strip-debug",
    "--strip-producers",
    "--low-memory-unused",
    "--zero-filled-memory",
    "--one-caller-inline-max-function-size",
    "0",
    "--reorder-functions-by-name",
];

/// Every program in this package goes in `embed/`, under its own name.
pub const BROWSER: &str = "planscope-browser";
pub const CORE: &str = "planscope-wasm";
pub const COMMAND: &str = "planscope-node";
const BINDGEN: &str = "planscope-bindgen";
pub const SITE: &str = "planscope-site";

/// The programs of `planscope/core` and of the npm package's command, each with its folder in the
/// site and the name of its files.
const LIBRARIES: [(&str, &str, &str); 4] = [
    ("planscope-core", "core", "planscope_wasm"),
    ("planscope-core-htn", "core", "planscope_htn"),
    ("planscope-core-mcts", "core", "planscope_mcts"),
    ("planscope-node", "command", "planscope_node"),
];

/// A profile in `Cargo.toml`.
#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// For `serve`. It leaves out `wasm-opt`, and the command, which no page uses.
    Quick,
    /// What is shipped.
    Web,
}

impl Profile {
    fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Web => "web",
        }
    }

    /// The profile of the two native programs, and the folder that cargo gives it.
    fn of_tools(self) -> (&'static str, &'static str) {
        match self {
            Self::Quick => ("quick-tools", "quick-tools"),
            Self::Web => ("dev", "debug"),
        }
    }

    /// The native packages for each run of cargo.
    fn groups_of_tools(self) -> &'static [&'static [&'static str]] {
        match self {
            Self::Quick => &[&[BINDGEN, SITE]],
            // Apart, so that the site's is the same build as that of `cargo xtask site`.
            Self::Web => &[&[BINDGEN], &[SITE]],
        }
    }

    /// The wasm packages for each run of cargo. Those in one run share their dependencies' features,
    /// which saves time but could add code to a program.
    fn groups(self) -> &'static [&'static [&'static str]] {
        match self {
            Self::Quick => &[&[BROWSER, CORE]],
            Self::Web => &[&[BROWSER], &[CORE, COMMAND]],
        }
    }
}

struct Program {
    binary: String,
    /// In the site.
    folder: &'static str,
    /// Its files are `NAME.js` and `NAME_bg.wasm`.
    name: String,
}

pub struct Programs {
    profile: Profile,
    list: Vec<Program>,
    /// Cargo's own folder.
    pub target: PathBuf,
    wasm_opt: Option<WasmOpt>,
}

impl Programs {
    pub fn set_up(machine: &Machine, profile: Profile) -> Result<Self> {
        let metadata = cmd!(machine.sh, "cargo metadata --format-version 1 --no-deps").read()?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        let packages = metadata["packages"].as_array().into_iter().flatten();
        let in_browser = packages
            .filter(|package| package["name"] == BROWSER)
            .flat_map(|package| package["targets"].as_array().into_iter().flatten())
            .filter(|target| target["kind"][0] == "bin")
            .filter_map(|target| target["name"].as_str())
            .map(|name| (name, "embed", name));
        let list = in_browser
            .chain(LIBRARIES)
            .filter(|&(_, folder, _)| profile == Profile::Web || folder != "command")
            .map(|(binary, folder, name)| Program {
                binary: binary.into(),
                folder,
                name: name.into(),
            })
            .collect();
        Ok(Self {
            profile,
            list,
            target: metadata["target_directory"].as_str().context("cargo has no target")?.into(),
            wasm_opt: (profile == Profile::Web).then(|| WasmOpt::set_up(machine)).transpose()?,
        })
    }

    /// Where `compile` puts a program that runs on this machine.
    pub fn native(&self, name: &str) -> PathBuf {
        let (_, folder) = self.profile.of_tools();
        self.target.join(folder).join(format!("{name}{EXE_SUFFIX}"))
    }

    /// Compiles the programs, and meanwhile the two native ones that make a site of them.
    pub fn compile(&self, sh: &Shell) -> Result<()> {
        // Each of the runs below would otherwise wait for the other's downloads.
        cmd!(sh, "cargo fetch --quiet --locked").quiet().run()?;
        thread::scope(|scope| {
            let own = sh.clone();
            let native = scope.spawn(move || {
                let (profile, _) = self.profile.of_tools();
                self.profile.groups_of_tools().iter().try_for_each(|group| {
                    let packages = group.iter().flat_map(|package| ["--package", package]);
                    cmd!(own, "cargo build --quiet --locked {packages...} --profile {profile}")
                        .quiet()
                        .run()
                })
            });
            let profile = self.profile.name();
            for group in self.profile.groups() {
                let packages = group.iter().flat_map(|package| ["--package", package]);
                cmd!(sh, "cargo build --locked {packages...} --profile {profile} --target {WASM}")
                    .quiet()
                    .run()?;
            }
            Ok(native.join().expect("running cargo does not panic")?)
        })
    }

    /// Makes what a browser loads from what `compile` wrote, on every core.
    pub fn finish(&self, sh: &Shell) -> Result<()> {
        let next = &AtomicUsize::new(0);
        let work = |sh: Shell| {
            while let Some(program) = self.list.get(next.fetch_add(1, Ordering::Relaxed)) {
                self.finish_one(&sh, program).with_context(|| program.binary.clone())?;
            }
            Ok(())
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let shells = (0..cores).map(|_| sh.clone());
            let workers: Vec<_> = shells.map(|sh| scope.spawn(move || work(sh))).collect();
            workers.into_iter().try_for_each(|worker| worker.join().expect("it does not panic"))
        })
    }

    fn finished_folder(&self, program: &Program) -> PathBuf {
        self.target.join("programs").join(self.profile.name()).join(&program.binary)
    }

    fn finish_one(&self, sh: &Shell, program: &Program) -> Result<()> {
        let Program { binary, name, .. } = program;
        let compiled =
            self.target.join(WASM).join(self.profile.name()).join(format!("{binary}.wasm"));
        let (bindgen, out) = (self.native(BINDGEN), self.finished_folder(program));
        // The stamp says what the folder was made from, so that an unchanged program is left alone.
        let stamp = out.with_extension("stamp");
        let times = [compiled.metadata()?.modified()?, bindgen.metadata()?.modified()?];
        let made_from = format!("{times:?} {name} {} {SHRINK:?}", wasm_opt::VERSION);
        if sh.read_file(&stamp).is_ok_and(|old| old == made_from) {
            return Ok(());
        }
        sh.remove_path(&stamp)?;
        sh.remove_path(&out)?;
        let types = (program.folder != "embed").then_some("--typescript");
        cmd!(sh, "{bindgen} {compiled} {out} {name} {types...}").quiet().run()?;
        // No page downloads the command, so it is not worth the wait.
        if let Some(wasm_opt) = self.wasm_opt.as_ref().filter(|_| program.folder != "command") {
            eprintln!("Shrinking {binary}");
            let wasm = out.join(format!("{name}_bg.wasm"));
            wasm_opt.command(sh).args(SHRINK).arg(&wasm).arg("-o").arg(&wasm).quiet().run()?;
        }
        Ok(sh.write_file(stamp, made_from)?)
    }

    /// Copies the finished programs to their folders in a site.
    pub fn copy_into(&self, sh: &Shell, site: &Path) -> Result<()> {
        for program in &self.list {
            let folder = sh.create_dir(site.join(program.folder))?;
            for file in sh.read_dir(self.finished_folder(program))? {
                sh.copy_file(file, &folder)?;
            }
        }
        Ok(())
    }
}
