//! The library as JavaScript sees it. This module only translates; `pkg/` runs it in workers.

#[cfg(not(feature = "tools-only"))]
pub mod engine;
#[cfg(not(feature = "tools-only"))]
pub mod import;
#[cfg(feature = "tools-only")]
pub mod tools;

use js_sys::Reflect;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::Error;

/// A value for JavaScript, or what is thrown there.
pub type Js<T = JsValue> = Result<T, JsValue>;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        refusal(error.code(), &error.to_string())
    }
}

/// An `Error` with a `code`, which is how the worker tells a refusal from a crash.
fn refusal(code: &str, message: &str) -> JsValue {
    let error = js_sys::Error::new(message).into();
    Reflect::set(&error, &"code".into(), &code.into()).err().unwrap_or(error)
}

/// Plain objects and nulls, as the command line's JSON would parse.
fn to_js(value: impl Serialize) -> Js {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

#[cfg(not(feature = "tools-only"))]
async fn bytes_of(blob: &web_sys::Blob) -> Js<Vec<u8>> {
    Ok(js_sys::Uint8Array::new(&blob.array_buffer().await?).to_vec())
}
