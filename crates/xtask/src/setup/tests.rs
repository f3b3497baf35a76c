//! What the set-up decides on each sort of machine. Nothing real is on the path: every program is a
//! few lines of shell, under the name that it has on that system.

use std::{env, fs, os::unix::fs::symlink};

use tempfile::TempDir;
use xshell::{Shell, cmd};

use super::{
    browsers, installers, node,
    optional::{self, Tool},
    python, rust,
    wasm_opt::WasmOpt,
};
use crate::machine::{Machine, System};

/// The script that every fake program is a link to. Links are used because a script that one thread
/// has just written may fail with "text file busy" when another runs it.
const STAND_IN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/setup/stand-in.sh");

/// A fake `rustc` that obeys `RUSTUP_TOOLCHAIN`, as rustup's does. It has the wasm target once
/// `$ROOT/wasm` exists.
const RUSTC: &str = r#"case $1 in --version) echo "rustc ${RUSTUP_TOOLCHAIN:-1.99.0} (abc)";; *) echo "$ROOT/wasm";; esac"#;
const PINNED_RUSTC: &str = r#"case $1 in --version) echo "rustc 1.96.0";; *) echo "$ROOT";; esac"#;
const ROOT_USER: (&str, &str) = ("id", "echo 0");

struct Pretend {
    machine: Machine,
    root: TempDir,
}

impl Pretend {
    fn new(system: System, programs: &[(&str, &str)]) -> Self {
        // Homes on Windows and macOS often have a space in their names.
        let (root, sh) = (TempDir::with_prefix("a home ").unwrap(), Shell::new().unwrap());
        sh.change_dir(root.path());
        sh.set_var("ROOT", root.path());
        sh.set_var("STAND_IN", STAND_IN);
        sh.set_var("PINNED_RUSTC", PINNED_RUSTC);
        sh.set_var("REAL_PATH", env::var_os("PATH").unwrap());
        sh.set_var("PATH", root.path().join("bin"));
        sh.set_var("CI", "");
        sh.set_var("RUSTUP_TOOLCHAIN", "");
        let pretend = Self { machine: Machine { sh, system }, root };
        installers::put_own_tools_on_path(&pretend.machine).unwrap();
        for (name, does) in programs {
            pretend.add(&format!("bin/{name}"), does);
        }
        pretend
    }

    fn add(&self, path: &str, does: &str) {
        self.write(&format!("{path}.does"), does);
        symlink(STAND_IN, self.root.path().join(path)).unwrap();
    }

    fn write(&self, path: &str, text: &str) {
        self.machine.sh.write_file(path, text).unwrap();
    }

    /// The logged calls that begin with `start`, with `~` for the project's top. Clears the log.
    fn calls(&self, start: &str) -> Vec<String> {
        let log = fs::read_to_string(self.root.path().join("calls")).unwrap_or_default();
        self.write("calls", "");
        let log = log.replace(self.root.path().to_str().unwrap(), "~");
        log.lines().filter(|call| call.starts_with(start)).map(Into::into).collect()
    }

    fn rustc_version(&self) -> String {
        cmd!(self.machine.sh, "rustc --version").read().unwrap()
    }
}

fn complaint<T>(result: anyhow::Result<T>) -> String {
    result.err().expect("it should fail").to_string()
}

#[test]
fn rustup_installs_the_pinned_rust_once_even_if_another_has_the_target() {
    let rustup = r#"case $2 in install) : > "$ROOT/installed";;
        list) echo stable-aarch64; if [ -e "$ROOT/installed" ]; then echo 1.96.0-aarch64; fi;; esac"#;
    let mac = Pretend::new(System::Mac, &[("rustc", RUSTC), ("cargo", ""), ("rustup", rustup)]);
    mac.write("wasm", "");
    rust::compiler(&mac.machine).unwrap();
    assert_eq!(mac.rustc_version(), "rustc 1.96.0 (abc)");
    assert_eq!(
        mac.calls("rustup toolchain install"),
        [
            "rustup toolchain install 1.96.0 --profile minimal --target wasm32-unknown-unknown --no-self-update"
        ]
    );
    mac.machine.sh.set_var("RUSTUP_TOOLCHAIN", "");
    rust::compiler(&mac.machine).unwrap();
    assert_eq!(mac.calls("rustup"), ["rustup toolchain list"]);
}

#[test]
fn rustup_adds_the_target_to_a_toolchain_that_lacks_it() {
    let rustup = r#"if [ $2 = list ]; then echo "1.96.0-x86_64 (default)"; fi"#;
    let linux =
        Pretend::new(System::Ubuntu, &[("rustc", RUSTC), ("cargo", ""), ("rustup", rustup)]);
    rust::compiler(&linux.machine).unwrap();
    assert_eq!(linux.calls("rustup target"), ["rustup target add wasm32-unknown-unknown"]);
}

#[test]
fn a_rust_that_comes_before_rustups_on_the_path_is_passed_over() {
    let rustup = r#"case $1 in which) echo "$ROOT/pinned/rustc";; *) echo 1.96.0-aarch64;; esac"#;
    let programs = [("rustc", "echo rustc 1.99.0"), ("cargo", ""), ("rustup", rustup)];
    let mac = Pretend::new(System::Mac, &programs);
    mac.add("pinned/rustc", PINNED_RUSTC);
    mac.add("pinned/cargo", "");
    rust::compiler(&mac.machine).unwrap();
    assert_eq!(mac.rustc_version(), "rustc 1.96.0");
    assert!(mac.machine.sh.var("CARGO").unwrap().ends_with("pinned/cargo"));
}

#[test]
fn micromamba_installs_the_same_rust_where_each_system_keeps_it() {
    for (system, folder, exe) in
        [(System::Debian, "bin", ""), (System::Windows, "Library/bin", ".exe")]
    {
        let install = format!(
            r#"for name in rustc rustc{exe} cargo{exe}; do add .tools/env/{folder}/$name "$PINNED_RUSTC"; done"#
        );
        let programs =
            [(&*format!("micromamba{exe}"), &*install), (&format!("rustup{exe}"), "exit 1")];
        let own = Pretend::new(system, &programs);
        rust::compiler(&own.machine).unwrap();
        let calls = own.calls("micromamba");
        assert!(
            calls[0].ends_with("rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0"),
            "{calls:?}"
        );
        assert!(
            own.machine.sh.var("CARGO").unwrap().ends_with(&format!("env/{folder}/cargo{exe}"))
        );
    }
}

#[test]
fn with_no_installer_another_rust_will_do_if_it_has_the_target_and_this_is_not_ci() {
    let linux = Pretend::new(System::OtherLinux, &[("rustc", RUSTC), ("cargo", "")]);
    assert!(complaint(rust::compiler(&linux.machine)).contains("install rustup or micromamba"));
    linux.write("wasm", "");
    rust::compiler(&linux.machine).unwrap();
    linux.machine.sh.set_var("CI", "true");
    assert!(complaint(rust::compiler(&linux.machine)).contains("Rust 1.96.0"));
}

#[test]
fn a_wasm_opt_of_any_other_version_gives_way_to_the_one_from_npm() {
    for version in ["108", "1210", "130"] {
        let node = r#"[ -e "$1" ] && echo "wasm-opt version 121 (version_121)""#;
        let programs = [
            ("wasm-opt", &*format!("echo wasm-opt version {version}")),
            ("npm", "add .tools/binaryen/node_modules/binaryen/bin/wasm-opt ''"),
            ("node", node),
        ];
        let mac = Pretend::new(System::Mac, &programs);
        let command = WasmOpt::set_up(&mac.machine).unwrap().command(&mac.machine.sh).to_string();
        assert!(command.starts_with("node ") && command.contains(".tools/binaryen"), "{command}");
        assert!(mac.calls("npm install")[0].ends_with("binaryen@121.0.0"));
        WasmOpt::set_up(&mac.machine).unwrap();
        assert!(mac.calls("npm").is_empty());
    }
}

#[test]
fn micromamba_puts_the_pinned_wasm_opt_ahead_of_an_old_one() {
    let programs = [
        ("wasm-opt", "echo wasm-opt version 108"),
        ("micromamba", "add .tools/env/bin/wasm-opt 'echo wasm-opt version 121'"),
    ];
    let linux = Pretend::new(System::Debian, &programs);
    let tool = WasmOpt::set_up(&linux.machine).unwrap();
    assert_eq!(tool.command(&linux.machine.sh).read().unwrap(), "wasm-opt version 121");
    assert!(linux.calls("micromamba")[0].ends_with("binaryen=121"));
}

#[test]
fn windows_runs_npm_as_npm_cmd_and_only_when_the_lock_file_has_changed() {
    // Node.js for Windows also comes with an `npm` for Git's shell, which Windows cannot start.
    let programs = [("node", "echo v22.1.0"), ("npm", "exit 1"), ("npm.cmd", "")];
    let windows = Pretend::new(System::Windows, &programs);
    for (lock, installs) in [("first", 1), ("first", 0), ("second", 1)] {
        windows.write("package-lock.json", lock);
        node::packages(&windows.machine).unwrap();
        assert_eq!(windows.calls("npm"), vec!["npm.cmd ci --ignore-scripts"; installs]);
    }
}

#[test]
fn an_old_node_is_refused_by_name() {
    let linux = Pretend::new(System::Ubuntu, &[("node", "echo v20.8.1"), ("npm", "")]);
    assert_eq!(
        complaint(node::packages(&linux.machine)),
        "install Node.js 20.9 or later, with npm"
    );
}

#[test]
fn an_old_python_is_passed_over_and_a_broken_environment_is_made_again() {
    let new = "if [ $2 = venv ]; then add .tools/venv/bin/python ''; fi";
    let mac = Pretend::new(System::Mac, &[("python3", "exit 1"), ("python3.12", new)]);
    mac.add(".tools/venv/bin/python", "exit 1");
    mac.write(".tools/venv/left-over", "");
    python::with_packages(&mac.machine, "list.txt").unwrap();
    assert!(!mac.machine.sh.path_exists(".tools/venv/left-over"));
    assert_eq!(mac.calls("python3.12 -m"), ["python3.12 -m venv .tools/venv"]);
    python::with_packages(&mac.machine, "list.txt").unwrap();
    assert!(mac.calls("python3").is_empty());
}

#[test]
fn windows_finds_python_by_its_launcher_and_the_environment_in_scripts() {
    let launcher = "if [ $2 = venv ]; then add .tools/venv/Scripts/python.exe ''; fi";
    let windows =
        Pretend::new(System::Windows, &[("python3.exe", "exit 49"), ("py.exe", launcher)]);
    let python = python::with_packages(&windows.machine, "list.txt").unwrap();
    assert!(python.ends_with(".tools/venv/Scripts/python.exe"));
    assert!(windows.calls("python.exe -m pip install")[0].ends_with("list.txt"));
}

#[test]
fn with_only_an_old_python_nothing_is_left_half_made() {
    let mac = Pretend::new(System::Mac, &[("python3", "exit 1")]);
    assert!(complaint(python::with_packages(&mac.machine, "list.txt")).contains("Python 3.11"));
    assert!(!mac.machine.sh.path_exists(".tools/venv"));
}

#[test]
fn windows_borrows_the_shell_of_git() {
    let git = r#"echo "$ROOT/Git/mingw64/libexec/git-core""#;
    let windows = Pretend::new(System::Windows, &[("git", git)]);
    windows.add("Git/bin/sh.exe", "");
    assert_eq!(optional::provide(&windows.machine, &[Tool::Shell]).unwrap(), []);
    assert!(windows.machine.find("sh").unwrap().ends_with("Git/bin/sh.exe"));
}

#[test]
fn missing_tools_are_skipped_except_in_ci() {
    let programs = [("id", "echo 1000"), ("apt-get", ""), ("cargo", "exit 101")];
    let linux = Pretend::new(System::Debian, &programs);
    assert_eq!(optional::provide(&linux.machine, &Tool::ALL).unwrap(), Tool::ALL);
    assert!(linux.calls("apt-get").is_empty());
    linux.machine.sh.set_var("CI", "true");
    let complaint = complaint(optional::provide(&linux.machine, &Tool::ALL));
    assert!(Tool::ALL.iter().all(|tool| complaint.contains(&tool.to_string())), "{complaint}");
}

#[test]
fn root_on_debian_installs_what_ci_needs() {
    let apt = r"for package; do case $package in
        mono-mcs) add bin/mcs ''; add bin/mono '';;
        firefox-esr | chromium) add bin/$package '';;
        webkit2gtk-driver) add bin/WebKitWebDriver '';;
        xvfb) add bin/Xvfb '';;
        fonts-noto-cjk) add bin/fc-list 'echo Inter,Inter Medium; echo Noto Sans CJK SC';;
        esac; done";
    let debian = Pretend::new(System::Debian, &[ROOT_USER, ("apt-get", apt)]);
    debian.machine.sh.set_var("CI", "true");
    let tools = [Tool::Mono, Tool::Firefox, Tool::WebKit, Tool::Fonts];
    for installs in [5, 0] {
        browsers::chromium(&debian.machine).unwrap();
        assert_eq!(optional::provide(&debian.machine, &tools).unwrap(), []);
        assert_eq!(debian.calls("apt-get install").len(), installs);
    }
}

#[test]
fn a_snap_firefox_does_not_count() {
    let ubuntu = Pretend::new(System::Ubuntu, &[ROOT_USER, ("apt-get", "")]);
    ubuntu.write("bin/firefox", "#!/bin/sh\nexec /snap/bin/firefox \"$@\"");
    let executable = fs::metadata(STAND_IN).unwrap().permissions();
    fs::set_permissions(ubuntu.machine.path("bin/firefox"), executable).unwrap();
    assert!(ubuntu.machine.has("firefox"));
    assert_eq!(optional::provide(&ubuntu.machine, &[Tool::Firefox]).unwrap(), [Tool::Firefox]);
    assert!(ubuntu.calls("apt-get").is_empty());
}

#[test]
fn playwrights_chromium_gets_its_libraries_or_says_how_to() {
    let node = r#"case "$*" in --eval*) [ -e "$ROOT/libraries" ];; *install-deps*) : > "$ROOT/libraries";; esac"#;
    let user = Pretend::new(System::Ubuntu, &[("id", "echo 1000"), ("node", node)]);
    assert!(complaint(browsers::chromium(&user.machine)).contains("install-deps chromium"));
    let root = Pretend::new(System::Ubuntu, &[ROOT_USER, ("node", node)]);
    browsers::chromium(&root.machine).unwrap();
    assert!(root.machine.sh.path_exists("libraries"));
}

#[test]
fn a_linux_is_known_by_its_release_file() {
    assert!(System::of_release("NAME=Debian\nID=debian") == System::Debian);
    assert!(System::of_release("ID=linuxmint\nID_LIKE=\"ubuntu debian\"") == System::Ubuntu);
    assert!(System::of_release("ID=fedora") == System::OtherLinux);
}
