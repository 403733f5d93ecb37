//! `cargo xtask test`: every check, the cheap ones first.

use std::time::Instant;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::{
    digest::files,
    dist,
    setup::{self, WASM_TARGET},
    wasm,
};

type Stage = (&'static str, fn(&Shell) -> Result<()>);

const STAGES: [Stage; 4] = [("lint", lint), ("native", native), ("wasm", wasm), ("e2e", e2e)];

/// Runs the stages that are `chosen`, or all if none is.
pub fn run(sh: &Shell, chosen: &[&str]) -> Result<()> {
    let names = STAGES.map(|(name, _)| name);
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(name)) {
        bail!("`{unknown}` is not a stage; they are {}", names.join(", "));
    }
    for (name, stage) in STAGES {
        if chosen.is_empty() || chosen.contains(&name) {
            let start = Instant::now();
            stage(sh)?;
            println!("Stage {name} passed in {} s", start.elapsed().as_secs());
        }
    }
    Ok(())
}

fn lint(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    setup::node_modules(sh)?;
    setup::npm(sh, &["run", "lint"])?;
    cmd!(sh, "cargo clippy --locked --release --workspace --all-targets -- -D warnings").run()?;

    let _toolchain = setup::wasm(sh)?;
    for extra in [["--features", "relaxed-simd", "--tests"], ["--features", "tools-only", "--lib"]] {
        cmd!(sh, "cargo clippy --release --target {WASM_TARGET} {extra...} -- -D warnings").run()?;
    }
    Ok(())
}

fn native(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo test --locked --release --workspace").run()?)
}

/// The WebGPU build holds the CPU backend too, so that one build tests both. The kernel has tests of its own.
fn wasm(sh: &Shell) -> Result<()> {
    setup::chrome(sh)?;
    setup::firefox(sh)?;
    let _toolchain = setup::wasm(sh)?;
    for (build, target) in [(wasm::RELAXED, "--lib"), (wasm::WEBGPU, "--test=browser")] {
        let build = build.cargo_args();
        let test =
            cmd!(sh, "wasm-pack test --mode no-install --headless --chrome --firefox . {build...} {target}");
        test.env_remove("RUSTFLAGS").run()?;
    }
    Ok(())
}

fn e2e(sh: &Shell) -> Result<()> {
    setup::node_modules(sh)?;
    setup::chrome(sh)?;
    dist::build(sh)?;
    let mut tests = files(sh, &["tests"])?;
    tests.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    // A failed test can leave a server or a browser open, which must not hang the run. --test-force-exit will
    // not do: it ends a file, and passes it, before the tests that follow a top-level await are registered.
    let bounds = ["--test-timeout=1800000", "--test-concurrency=1"];
    Ok(cmd!(sh, "node --test {bounds...} --test-reporter=spec {tests...}").run()?)
}
