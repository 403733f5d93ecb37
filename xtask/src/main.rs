//! The project's task runner. Each task installs what it lacks, so a fresh clone needs only Rust.

mod bench;
mod digest;
mod dist;
mod package;
mod serve;
mod setup;
mod test;
mod wasm;

use std::path::Path;

use anyhow::{Context, Result, bail};
use xshell::Shell;

const USAGE: &str = "\
Usage: cargo xtask TASK

  serve [PORT]     build the site and serve it on localhost
  test [STAGE]...  run every stage, or those named: lint, native, wasm, e2e
  build            build the npm package, in pkg/
  dist             write the whole site to dist/
  bench [ARG]...   time the site against other runtimes";

fn main() -> Result<()> {
    let sh = Shell::new()?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
    sh.change_dir(root.context("xtask lies inside the repository")?);

    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    match args[..] {
        ["serve"] => serve::run(&sh, serve::PORT),
        ["serve", port] if let Ok(port) = port.parse() => serve::run(&sh, port),
        ["test", ref stages @ ..] => test::run(&sh, stages),
        ["build"] => package::build(&sh),
        ["dist"] => dist::build(&sh),
        ["bench", ref args @ ..] => bench::run(&sh, args),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a task\n\n{USAGE}", args.join(" ")),
    }
}
