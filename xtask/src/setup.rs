//! Finds the tools that a task needs, and installs those that the machine lacks into `.tools/`.
//! The one exception is Chromium, which comes from Debian's packages, and only when we are root.

use std::{env, ffi::OsString, path::Path};

use anyhow::{Context, Result, bail};
use xshell::{PushEnv, Shell, cmd};

use crate::digest::Digest;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// conda-forge's oldest Rust that has the wasm target and meets our `rust-version`.
const CONDA_RUST: &[&str] = &["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// wasm-pack and what it calls. Until the guard drops, `cargo` is one that can build for wasm.
pub fn wasm(sh: &Shell) -> Result<Vec<PushEnv<'_>>> {
    use Source::{Cargo, Conda};
    Tool::new("wasm-pack").ensure(sh, &[Conda(&["wasm-pack"]), Cargo(&["wasm-pack"])])?;
    Tool::new("wasm-opt").ensure(sh, &[Conda(&["binaryen"]), Cargo(&["wasm-opt"])])?;

    // The command must match the crate exactly, since their format is private.
    let id = cmd!(sh, "cargo pkgid wasm-bindgen").read()?;
    let (_, version) = id.rsplit_once('@').context("a package id ends in @VERSION")?;
    let programs = ["--bin=wasm-bindgen", "--bin=wasm-bindgen-test-runner"];
    let arguments = [["wasm-bindgen-cli", "--version", version].as_slice(), &programs].concat();
    Tool { program: "wasm-bindgen", version }.ensure(sh, &[Cargo(&arguments)])?;

    Ok(vec![
        sh.push_env("PATH", path_with_wasm_target(sh)?),
        sh.push_env("CARGO_TARGET_DIR", sh.current_dir().join("target/web")),
    ])
}

pub fn chrome(sh: &Shell) -> Result<()> {
    Tool::new("chromedriver").ensure(sh, &[Source::Apt(&["chromium", "chromium-driver"])])
}

pub fn firefox(sh: &Shell) -> Result<()> {
    use Source::{Apt, Cargo, Conda};
    Tool::new("geckodriver").ensure(sh, &[Conda(&["geckodriver"]), Cargo(&["geckodriver"])])?;
    if Path::new("/Applications/Firefox.app").exists() {
        return Ok(());
    }
    Tool::new("firefox").ensure(sh, &[Conda(&["firefox"]), Apt(&["firefox-esr"])])
}

/// Node, and the packages in `package-lock.json`.
pub fn node_modules(sh: &Shell) -> Result<()> {
    Tool::new("node").ensure(sh, &[Source::Conda(&["nodejs"])])?;
    // Without --ignore-scripts npm would run `prepare`, and so build the whole package.
    Digest::of_files(sh, &["package-lock.json"])?
        .unless_done(sh, "node_modules/.stamp", || npm(sh, &["ci", "--ignore-scripts"]))
}

pub fn npm(sh: &Shell, args: &[&str]) -> Result<()> {
    Ok(cmd!(sh, "{NPM} {args...}").run()?)
}

/// The machine's own Rust if it has the wasm target or rustup can add it, and otherwise conda-forge's.
fn path_with_wasm_target(sh: &Shell) -> Result<OsString> {
    let path = path_with(sh, "rust")?;
    let library = cmd!(sh, "rustc --print target-libdir --target {WASM_TARGET}");
    let has_target = sh.path_exists(library.env("PATH", &path).read()?);
    if !has_target && cmd!(sh, "rustup target add {WASM_TARGET}").run().is_err() {
        Source::Conda(CONDA_RUST).install(sh, "rust").with_context(|| {
            format!("this Rust has no {WASM_TARGET} target; install rustup or micromamba to get one")
        })?;
    }
    Ok(path)
}

/// The PATH, led by the programs in `.tools/NAME`.
fn path_with(sh: &Shell, name: &str) -> Result<OsString> {
    let folder = sh.current_dir().join(".tools").join(name).join("bin");
    let path = sh.var_os("PATH").unwrap_or_default();
    Ok(env::join_paths([folder].into_iter().chain(env::split_paths(&path)))?)
}

struct Tool<'a> {
    program: &'a str,
    /// What `--version` must end with.
    version: &'a str,
}

impl<'a> Tool<'a> {
    fn new(program: &'a str) -> Self {
        Self { program, version: "" }
    }

    fn works(&self, sh: &Shell) -> bool {
        let version = sh.cmd(self.program).arg("--version").ignore_stderr().read();
        version.is_ok_and(|version| version.ends_with(self.version))
    }

    /// Leaves the tool on the shell's PATH, trying `sources` in order if it is not there yet.
    fn ensure(&self, sh: &Shell, sources: &[Source]) -> Result<()> {
        let program = self.program;
        sh.set_var("PATH", path_with(sh, program)?);
        if self.works(sh) {
            return Ok(());
        }
        for source in sources {
            match source.install(sh, program) {
                Ok(()) if self.works(sh) => return Ok(()),
                // Left there, it would hide whatever the next source installs.
                Ok(()) => sh.remove_path(Path::new(".tools").join(program))?,
                Err(error) => eprintln!("{error}"),
            }
        }
        bail!("could not install {program}; put it on the PATH and run this again")
    }
}

enum Source<'a> {
    Conda(&'a [&'a str]),
    Cargo(&'a [&'a str]),
    Apt(&'a [&'a str]),
}

impl Source<'_> {
    fn install(&self, sh: &Shell, name: &str) -> Result<()> {
        let folder = sh.current_dir().join(".tools").join(name);
        match *self {
            Self::Conda(packages) => {
                let channel = ["--override-channels", "--channel", "conda-forge"];
                cmd!(sh, "micromamba create -qy --prefix {folder} {channel...} {packages...}").run()?;
            }
            Self::Cargo(arguments) => {
                cmd!(sh, "cargo install --locked --force --root {folder} {arguments...}").run()?;
            }
            Self::Apt(packages) => {
                if cmd!(sh, "id -u").read()? != "0" {
                    bail!("as root, this would run: apt-get install {}", packages.join(" "));
                }
                let _quiet = sh.push_env("DEBIAN_FRONTEND", "noninteractive");
                cmd!(sh, "apt-get update -qq").run()?;
                cmd!(sh, "apt-get install -qqy {packages...}").run()?;
            }
        }
        Ok(())
    }
}
