//! Reads a model file, refusing one that is damaged, newer or of another kind.

use std::fmt::Display;

use burn::module::{Module, ModuleMapper, Param};
use burn::tensor::{Tensor, TensorData};
use half::{f16, slice::HalfFloatSliceExt};
use safetensors::{Dtype, SafeTensors, tensor::TensorView};
use serde::de::DeserializeOwned;

use super::{FORMAT_VERSION, KIND, MAGIC};
use crate::{Error, Result};

/// A model file whose version and checksum have been checked.
pub struct ModelFile<'a> {
    name: String,
    checksum: u32,
    entries: SafeTensors<'a>,
}

pub(super) fn bad_model(name: &str, cause: impl Display) -> Error {
    Error::BadModel { name: name.into(), cause: cause.to_string() }
}

impl<'a> ModelFile<'a> {
    /// Opens the file called `name`, which must hold a model of the given kind.
    pub fn open(name: &str, bytes: &'a [u8], kind: &str) -> Result<Self> {
        let header = bytes.strip_prefix(MAGIC).and_then(|rest| rest.split_first_chunk::<8>());
        let (numbers, payload) = header.ok_or_else(|| bad_model(name, "it is not a First Reader model"))?;
        let [version, checksum] = bytemuck::cast::<_, [[u8; 4]; 2]>(*numbers).map(u32::from_le_bytes);
        if version > FORMAT_VERSION {
            return Err(Error::NewerModel { name: name.into(), found: version, known: FORMAT_VERSION });
        }
        if version == 0 || crc32fast::hash(payload) != checksum {
            return Err(bad_model(name, "it is damaged or cut short"));
        }
        let entries = SafeTensors::deserialize(payload).map_err(|cause| bad_model(name, cause))?;
        let file = Self { name: name.into(), checksum, entries };
        match file.bytes(KIND)? {
            found if found == kind.as_bytes() => Ok(file),
            found => Err(file.fault(format!("its kind is {}, not {kind}", String::from_utf8_lossy(found)))),
        }
    }

    /// The checksum, which also tells one trained model from another.
    pub fn checksum(&self) -> u32 {
        self.checksum
    }

    /// An error that names this file.
    pub fn fault(&self, cause: impl Display) -> Error {
        bad_model(&self.name, cause)
    }

    fn entry(&self, name: &str) -> Result<TensorView<'a>> {
        self.entries.tensor(name).map_err(|_| self.fault(format!("it has no entry {name}")))
    }

    /// An entry's raw bytes.
    pub fn bytes(&self, name: &str) -> Result<&'a [u8]> {
        Ok(self.entry(name)?.data())
    }

    /// An entry written as JSON.
    pub fn json<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        serde_json::from_slice(self.bytes(name)?).map_err(|cause| self.fault(format!("{name}: {cause}")))
    }

    /// An entry's numbers, of either precision.
    pub fn floats(&self, name: &str) -> Result<Vec<f32>> {
        let entry = self.entry(name)?;
        let values: Vec<f32> = match entry.dtype() {
            Dtype::F32 => bytemuck::pod_collect_to_vec(entry.data()),
            Dtype::F16 => bytemuck::pod_collect_to_vec::<u8, f16>(entry.data()).to_f32_vec(),
            _ => return Err(self.fault(format!("{name} does not hold numbers"))),
        };
        match values.iter().all(|value| value.is_finite()) {
            true => Ok(values),
            false => Err(self.fault(format!("{name} holds a number that is not finite"))),
        }
    }

    /// An entry's numbers, of which there must be exactly `length`.
    pub fn floats_of_length(&self, name: &str, length: usize) -> Result<Vec<f32>> {
        self.of_length(name, self.floats(name)?, length)
    }

    pub(crate) fn of_length<T>(&self, name: &str, values: Vec<T>, length: usize) -> Result<Vec<T>> {
        match values.len() {
            found if found == length => Ok(values),
            found => Err(self.fault(format!("{name} has {found} values, not {length}"))),
        }
    }

    /// Fills a freshly initialised Burn module with the parameters saved under `prefix`.
    pub fn module<M: Module>(&self, prefix: &str, module: M) -> Result<M> {
        let mut loader = Loader { file: self, path: vec![prefix.into()], fault: None };
        let module = module.map(&mut loader);
        loader.fault.map_or(Ok(module), Err)
    }
}

struct Loader<'f, 'a> {
    file: &'f ModelFile<'a>,
    path: Vec<String>,
    fault: Option<Error>,
}

impl ModuleMapper for Loader<'_, '_> {
    fn enter_module(&mut self, name: &str, _container: &str) {
        self.path.push(name.into());
    }

    fn exit_module(&mut self, _name: &str, _container: &str) {
        self.path.pop();
    }

    fn map_float<const D: usize>(&mut self, param: Param<Tensor<D>>) -> Param<Tensor<D>> {
        let shape = param.lazy_shape();
        match self.file.floats_of_length(&self.path.join("."), shape.num_elements()) {
            Ok(values) => {
                Param::from_tensor(Tensor::from_data(TensorData::new(values, shape), &param.lazy_device()))
            }
            Err(fault) => {
                self.fault.get_or_insert(fault);
                param
            }
        }
    }
}
