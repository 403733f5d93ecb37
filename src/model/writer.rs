//! Writes a model file.

use burn::module::{Module, ModuleVisitor, Param};
use burn::tensor::Tensor;
use half::f16;
use safetensors::{Dtype, tensor::TensorView};
use serde::Serialize;

use super::{FORMAT_VERSION, KIND, MAGIC};

/// Gathers named entries into one model file.
pub struct ModelWriter {
    entries: Vec<(String, Dtype, Vec<u8>)>,
}

impl ModelWriter {
    /// Starts a file that holds a model of the given kind.
    pub fn new(kind: &str) -> Self {
        Self { entries: vec![(KIND.into(), Dtype::U8, kind.into())] }
    }

    /// Adds raw bytes.
    pub fn bytes(&mut self, name: &str, bytes: &[u8]) {
        self.entries.push((name.into(), Dtype::U8, bytes.into()));
    }

    /// Adds a value as JSON.
    pub fn json(&mut self, name: &str, value: &impl Serialize) {
        self.bytes(name, &serde_json::to_vec(value).expect("a model's settings are plain data"));
    }

    /// Adds numbers at full precision.
    pub fn floats(&mut self, name: &str, values: &[f32]) {
        self.entries.push((name.into(), Dtype::F32, bytemuck::cast_slice(values).into()));
    }

    /// Adds numbers at half precision.
    pub fn halves(&mut self, name: &str, values: &[f32]) {
        let bytes = values.iter().flat_map(|&value| f16::from_f32(value).to_le_bytes());
        self.entries.push((name.into(), Dtype::F16, bytes.collect()));
    }

    /// Adds each parameter of a Burn module, named by its path under `prefix`.
    pub fn module(&mut self, prefix: &str, module: &impl Module) {
        module.visit(&mut Saver { writer: self, path: vec![prefix.into()] });
    }

    /// The file's bytes.
    pub fn finish(self) -> Vec<u8> {
        let views = self.entries.iter().map(|(name, dtype, bytes)| {
            let length = bytes.len() * 8 / dtype.bitsize();
            (name, TensorView::new(*dtype, vec![length], bytes).expect("the length fits the bytes"))
        });
        let payload = safetensors::serialize(views, None).expect("the entries are well formed");
        let checksum = crc32fast::hash(&payload);
        [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &checksum.to_le_bytes(), &payload].concat()
    }
}

struct Saver<'a> {
    writer: &'a mut ModelWriter,
    path: Vec<String>,
}

impl ModuleVisitor for Saver<'_> {
    fn enter_module(&mut self, name: &str, _container: &str) {
        self.path.push(name.into());
    }

    fn exit_module(&mut self, _name: &str, _container: &str) {
        self.path.pop();
    }

    fn visit_float<const D: usize>(&mut self, param: &Param<Tensor<D>>) {
        let values: Vec<f32> = param.val().into_data().iter().collect();
        self.writer.floats(&self.path.join("."), &values);
    }
}
