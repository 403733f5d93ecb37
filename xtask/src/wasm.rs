//! The WebAssembly builds of the library.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::digest::Digest;

pub struct Build {
    pub name: &'static str,
    profile: &'static str,
    features: &'static str,
}

/// The first three share one build of their dependencies.
pub const BUILDS: [Build; 4] = [
    Build { name: "tools", profile: "release", features: "tools-only" },
    Build { name: "simd", profile: "release", features: "" },
    RELAXED,
    WEBGPU,
];

pub const RELAXED: Build = Build { name: "relaxed", profile: "release", features: "relaxed-simd" };
pub const WEBGPU: Build = Build { name: "webgpu", profile: "webgpu", features: "webgpu" };

/// All that a build depends on. Cargo cannot judge for us, since the builds overwrite each other's output.
const SOURCES: &[&str] = &["src", "Cargo.toml", "Cargo.lock", ".cargo", "xtask/src/wasm.rs"];

/// The files that a build leaves.
pub struct Output {
    pub bindings: PathBuf,
    pub module: PathBuf,
}

impl Build {
    pub fn cargo_args(&self) -> [&'static str; 4] {
        ["--profile", self.profile, "--features", self.features]
    }

    /// Needs [`crate::setup::wasm`].
    pub fn run(&self, sh: &Shell) -> Result<Output> {
        let Self { name, profile, features } = self;
        let folder = PathBuf::from("target/web/bindings").join(name);
        Digest::of_files(sh, SOURCES)?.unless_done(sh, folder.join("sources.stamp"), || {
            let flags = ["--mode=no-install", "--target=web", "--no-opt", "--no-pack", "--no-typescript"];
            let build = cmd!(sh, "wasm-pack build {flags...} --profile {profile} --out-dir {folder}");
            // Flags from the environment would replace the SIMD flag in .cargo/config.toml.
            Ok(build.args([".", "--features", features]).env_remove("RUSTFLAGS").run()?)
        })?;

        let (bound, module) = (folder.join("firstreader_bg.wasm"), folder.join("optimised.wasm"));
        Digest::of(sh.read_binary_file(&bound)?).unless_done(sh, folder.join("bound.stamp"), || {
            Ok(cmd!(sh, "wasm-opt -O1 {bound} -o {module}").run()?)
        })?;
        Ok(Output { bindings: folder.join("firstreader.js"), module })
    }
}
