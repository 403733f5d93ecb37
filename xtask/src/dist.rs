//! `cargo xtask dist`: the whole site, as files that any static host can serve.

use std::path::Path;

use anyhow::Result;
use serde_json::{Map, Value, json};
use xshell::Shell;

use crate::{
    digest::{Digest, files},
    package,
};

const SITE: &[&str] =
    &["index.html", "sw.js", "www", "pkg", "LICENSE-APACHE", "LICENSE-MIT", "THIRD-PARTY.md", "licences"];

/// Files that the service worker does not keep.
const UNUSED: &[&str] = &["sw.js", ".d.ts"];
/// Files that the package fetches when it needs them, and caches itself.
const HEAVY: &[&str] = &[".wasm", ".frm"];

pub fn build(sh: &Shell) -> Result<()> {
    package::build(sh)?;
    sh.remove_path("dist")?;
    let (mut shell, mut heavy) = (Map::new(), Map::new());
    for file in files(sh, SITE)? {
        let bytes = sh.read_binary_file(&file)?;
        sh.write_file(Path::new("dist").join(&file), &bytes)?;
        let url = file.to_string_lossy().replace('\\', "/");
        let is = |endings: &[&str]| endings.iter().any(|ending| url.ends_with(ending));
        if !is(UNUSED) {
            if is(HEAVY) { &mut heavy } else { &mut shell }.insert(url, Digest::of(bytes).integrity().into());
        }
    }
    // The package's manifest is among the files, so the id covers the wasm and the weights too.
    let files = Value::Object(shell);
    let release = json!({ "id": Digest::of(files.to_string()).id(), "files": files, "heavy": heavy });
    Ok(sh.write_file("dist/release.js", format!("self.RELEASE = {release:#};\n"))?)
}
