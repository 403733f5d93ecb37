//! `cargo xtask build`: the generated half of the npm package. Every file goes into `pkg/build/` under a name that
//! holds its hash, and `pkg/manifest.js` lists them, so that one release can never pick up another's files.

use std::{fmt::Write, path::Path};

use anyhow::{Context, Result};
use xshell::Shell;

use crate::{
    digest::{Digest, files},
    setup, wasm,
};

pub fn build(sh: &Shell) -> Result<()> {
    let _toolchain = setup::wasm(sh)?;
    let outputs = wasm::BUILDS.iter().map(|build| Ok((build.name, build.run(sh)?)));
    let outputs: Vec<_> = outputs.collect::<Result<_>>()?;

    sh.remove_path("pkg/build")?;
    let (mut imports, mut entries) = (String::new(), String::new());
    for (name, output) in &outputs {
        let bindings = Asset::add(sh, &format!("{name}.js"), &output.bindings)?;
        writeln!(imports, r#"import * as {name} from "{}";"#, bindings.url)?;
        entries += &Asset::add(sh, &format!("{name}.wasm"), &output.module)?.entry();
    }
    for file in files(sh, &["models"])? {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if name.ends_with(".frm") {
            entries += &Asset::add(sh, &name, &file)?.entry();
        }
    }

    let release = Digest::of(format!("{imports}{entries}")).id();
    let builds = wasm::BUILDS.map(|build| build.name).join(", ");
    let manifest = format!(
        "// Written by `cargo xtask build`.\n{imports}\n\
         export const RELEASE = \"{release}\";\n\
         export const BINDINGS = {{ {builds} }};\n\
         export const FILES = {{\n{entries}}};\n"
    );
    Ok(sh.write_file("pkg/manifest.js", manifest)?)
}

struct Asset {
    name: String,
    /// Relative to the manifest.
    url: String,
    size: usize,
    digest: Digest,
}

impl Asset {
    fn add(sh: &Shell, name: &str, source: &Path) -> Result<Self> {
        let bytes = sh.read_binary_file(source)?;
        let digest = Digest::of(&bytes);
        let (stem, extension) = name.rsplit_once('.').context("an asset has an extension")?;
        let url = format!("./build/{stem}-{}.{extension}", digest.id());
        sh.write_file(Path::new("pkg").join(&url), &bytes)?;
        Ok(Self { name: name.to_owned(), url, size: bytes.len(), digest })
    }

    /// A bundler finds the file by this very pattern: `new URL` of a literal and `import.meta.url`.
    fn entry(&self) -> String {
        let Self { name, url, size, digest } = self;
        let integrity = digest.integrity();
        format!(
            "  {name:?}: {{ url: new URL({url:?}, import.meta.url), size: {size}, integrity: {integrity:?} }},\n"
        )
    }
}
