//! Lists `models/*.frm` for `ModelFiles::builtin`.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=models");
    let mut list = String::new();
    for entry in fs::read_dir("models")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".frm") {
            list += &format!(
                "({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/models/\", {name:?}))),\n"
            );
        }
    }
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("models.rs"), format!("[{list}]"))
}
