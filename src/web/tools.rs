//! What needs no model.

use wasm_bindgen::prelude::*;
use web_sys::Blob;

use super::{Js, bytes_of, to_js};
use crate::{craft, features::stats::Stats, import, text::Limits};

/// See [`craft::inspect`].
#[wasm_bindgen]
pub fn inspect(text: &str) -> Js {
    to_js(craft::inspect(text)?)
}

/// See [`Stats`].
#[wasm_bindgen]
pub fn stats(text: &str) -> Js {
    to_js(Stats::of(&Limits::INSPECT.parse(text)?))
}

/// See [`craft::diff`].
#[wasm_bindgen]
pub fn diff(a: &str, b: &str) -> Js {
    to_js(craft::diff(a, b)?)
}

/// See [`import::read`].
#[wasm_bindgen(js_name = readFile)]
pub async fn read_file(name: &str, file: &Blob) -> Js {
    // One byte past the limit is enough to have a file refused, and wasm's memory never shrinks.
    let start = file.slice_with_i32_and_i32(0, import::MAX_FILE_BYTES as i32 + 1)?;
    to_js(import::read(name, &bytes_of(&start).await?)?)
}
