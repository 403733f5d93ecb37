//! `cargo xtask bench`: the site against other runtimes, in one browser.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{dist, setup};

pub fn run(sh: &Shell, args: &[&str]) -> Result<()> {
    setup::node_modules(sh)?;
    setup::npm(sh, &["ci", "--ignore-scripts", "--prefix", "benches"])?;
    setup::chrome(sh)?;
    dist::build(sh)?;
    Ok(cmd!(sh, "node benches/run.js {args...}").run()?)
}
