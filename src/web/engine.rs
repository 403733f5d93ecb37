//! The engine, with the steps of a request apart, so that the package can share them among workers.

use std::cell::RefCell;

use burn::tensor::Device;
use js_sys::{Array, Float32Array, Map};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::{Js, bytes_of, refusal, to_js};
use crate::encoder::{Encoder, Passage};
use crate::model::ModelFiles;
use crate::similarity::{Narrative, Profile, collection};
use crate::{Error, Request};

/// See [`collection::order`].
#[wasm_bindgen]
pub fn order(similarity: JsValue) -> Js {
    to_js(collection::order(&from_js::<Vec<_>>(similarity)?))
}

/// See [`crate::Engine`].
#[wasm_bindgen]
pub struct Engine {
    engine: crate::Engine,
    surveyed: RefCell<Vec<Profile>>,
}

#[wasm_bindgen]
impl Engine {
    /// Loads the models, from a map of names to blobs, onto WebGPU or the CPU.
    pub async fn open(files: Map, webgpu: bool) -> Js<Engine> {
        let device = if webgpu { webgpu_device().await? } else { Device::flex() };
        let engine = crate::Engine::new(&model_files(&files).await?, device)?;
        Ok(Self { engine, surveyed: RefCell::default() })
    }

    /// Adds the paper's CNN readers.
    #[wasm_bindgen(js_name = loadReaders)]
    pub async fn load_readers(&self, files: Map) -> Js<()> {
        Ok(self.engine.load_readers(&model_files(&files).await?)?)
    }

    /// Rejects unless the device gives the known answers.
    pub async fn check(&self) -> Js<()> {
        Ok(self.engine.check().await?)
    }

    /// The passages that assessing `request` would have to read.
    #[wasm_bindgen(js_name = unreadToAssess)]
    pub fn unread_to_assess(&self, request: JsValue) -> Js {
        let docs = from_js::<Request>(request)?.documents()?;
        to_js(self.engine.unread(&docs.iter().collect::<Vec<_>>()))
    }

    /// The passages that comparing `narratives` would have to read.
    #[wasm_bindgen(js_name = unreadToCompare)]
    pub fn unread_to_compare(&self, narratives: JsValue) -> Js {
        to_js(self.engine.unread_to_compare(&from_js::<Vec<Narrative>>(narratives)?)?)
    }

    /// The encoder's vectors for each passage.
    pub async fn read(&self, passages: JsValue) -> Js<Array> {
        read(self.engine.encoder(), passages).await
    }

    /// Takes in what any worker's [`Engine::read`] gave for these passages.
    pub fn remember(&self, passages: JsValue, vectors: Array) -> Js<()> {
        for (passage, vectors) in from_js::<Vec<Passage>>(passages)?.iter().zip(vectors) {
            self.engine.remember(passage, vectors.dyn_into::<Float32Array>()?.to_vec());
        }
        Ok(())
    }

    /// See [`crate::Engine::assess`].
    pub async fn assess(&self, request: JsValue) -> Js {
        to_js(self.engine.assess(&from_js(request)?).await?)
    }

    /// See [`crate::Engine::compare`].
    pub async fn compare(&self, a: JsValue, b: JsValue) -> Js {
        to_js(self.engine.compare(&from_js(a)?, &from_js(b)?).await?)
    }

    /// Keeps a narrative, and gives its similarity to each that is kept, itself last.
    #[wasm_bindgen(js_name = addToSurvey)]
    pub async fn add_to_survey(&self, narrative: JsValue) -> Js<Vec<f32>> {
        let profile = self.engine.profile(&from_js(narrative)?).await?;
        let mut surveyed = self.surveyed.borrow_mut();
        let row = surveyed.iter().chain([&profile]).map(|other| self.engine.rate(other, &profile).similarity);
        let row = row.collect();
        surveyed.push(profile);
        Ok(row)
    }

    /// Drops the narratives that were kept.
    #[wasm_bindgen(js_name = clearSurvey)]
    pub fn clear_survey(&self) {
        self.surveyed.take();
    }
}

/// The encoder alone, on the CPU, for a worker that only reads passages for an [`Engine`].
#[wasm_bindgen]
pub struct Helper(Encoder);

#[wasm_bindgen]
impl Helper {
    /// Loads the encoder, from a map of names to blobs.
    pub async fn open(files: Map) -> Js<Helper> {
        Ok(Self(Encoder::new(&model_files(&files).await?, &Device::flex())?))
    }

    /// See [`Engine::read`].
    pub async fn read(&self, passages: JsValue) -> Js<Array> {
        read(&self.0, passages).await
    }
}

async fn read(encoder: &Encoder, passages: JsValue) -> Js<Array> {
    let vectors = encoder.read(&from_js::<Vec<Passage>>(passages)?).await?;
    Ok(vectors.iter().map(|vectors| Float32Array::from(&vectors[..])).collect())
}

#[cfg(feature = "webgpu")]
async fn webgpu_device() -> crate::Result<Device> {
    Device::wgpu_options().init_async().await.map_err(|error| Error::Backend(error.to_string()))
}

#[cfg(not(feature = "webgpu"))]
async fn webgpu_device() -> crate::Result<Device> {
    Err(Error::Backend("this build has no WebGPU".into()))
}

async fn model_files(blobs: &Map) -> Js<ModelFiles> {
    let mut files = ModelFiles::default();
    for name in blobs.keys() {
        let name = name?;
        let bytes = bytes_of(&blobs.get(&name).dyn_into()?).await?;
        files.insert(from_js::<String>(name)?, bytes);
    }
    Ok(files)
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> Js<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| {
        refusal(
            "bad_request",
            &String::from(JsValue::from(error).unchecked_into::<js_sys::Error>().message()),
        )
    })
}
