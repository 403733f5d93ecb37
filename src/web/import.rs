//! Reading files. The importers are too large for the tools' build, so they travel with the engine's.

use wasm_bindgen::prelude::*;
use web_sys::Blob;

use super::{Js, bytes_of, to_js};
use crate::import;

/// See [`import::read`].
#[wasm_bindgen(js_name = readFile)]
pub async fn read_file(name: &str, file: &Blob) -> Js {
    // One byte past the limit is enough to have a file refused.
    let start = file.slice_with_i32_and_i32(0, import::MAX_FILE_BYTES as i32 + 1)?;
    to_js(import::read(name, &bytes_of(&start).await?)?)
}
