//! Coverage-guided fuzzing. Safe Rust needs no sanitizer, so this works without a nightly compiler.

use anyhow::Result;
use xshell::{Shell, cmd};

const MANIFEST: [&str; 2] = ["--manifest-path", "measure/fuzz/Cargo.toml"];
const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";

pub fn lint(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --check {MANIFEST...}").run()?;
    Ok(cmd!(sh, "cargo clippy --locked {MANIFEST...} --target-dir target -- --deny warnings")
        .run()?)
}

/// Fuzzes one reader. The inputs that libFuzzer generates are kept in `target/fuzz/READER`, and any
/// that cause a failure are saved beside that folder.
pub fn run(sh: &Shell, reader: &str, seconds: u32) -> Result<()> {
    // Naming the target keeps the coverage flags away from build scripts.
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    cmd!(sh, "cargo build --release --locked {MANIFEST...} --features engine --target {host} --target-dir target")
        .env("RUSTFLAGS", COVERAGE)
        .run()?;
    let (corpus, seconds) = (sh.create_dir(format!("target/fuzz/{reader}"))?, seconds.to_string());
    let flags =
        [format!("-max_total_time={seconds}"), format!("-artifact_prefix=target/fuzz/{reader}-")];
    Ok(cmd!(sh, "target/{host}/release/planscope-fuzz {corpus} {flags...} -timeout=10 -max_len=6000 -print_final_stats=1")
        .env("READER", reader)
        .run()?)
}
