//! What a writer sees while typing. It needs no model.

use wasm_bindgen::prelude::*;

use super::{Js, to_js};
use crate::{craft, features::stats::Stats, text::Limits};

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
