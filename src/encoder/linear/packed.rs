//! Four-bit weights, stored in the order in which the kernel reads them.

use super::GROUP;
use crate::Result;
use crate::math::add_scaled;
use crate::model::{ModelFile, ModelWriter};

/// The outputs whose weights are stored together.
pub(super) const PANEL: usize = 16;

/// The layer `y = W ((x - centre) ⊗ gain) + bias`. Centring and scaling the inputs evens out the few
/// very large ones, which would otherwise magnify the rounding of both weights and activations.
pub struct Packed {
    /// Levels plus 8. For each panel and each four inputs, 32 bytes: four for each of the first eight
    /// outputs in their low halves, and for the other eight in their high halves.
    pub(super) levels: Vec<u8>,
    /// For each panel and each group of inputs, a scale an output.
    pub(super) scales: Vec<f32>,
    pub(super) centre: Vec<f32>,
    pub(super) gain: Vec<f32>,
    pub(super) bias: Vec<f32>,
}

impl Packed {
    /// Packs `weight(input, output)`, which gives a level from -8 to 7 and its group's scale.
    pub fn new(
        centre: Vec<f32>,
        gain: Vec<f32>,
        bias: Vec<f32>,
        weight: impl Fn(usize, usize) -> (i8, f32),
    ) -> Self {
        let (inputs, outputs) = (centre.len(), bias.len());
        assert!(inputs % GROUP == 0 && outputs % PANEL == 0, "the layer must fill its groups and panels");
        let (levels, scales) = (vec![0; inputs * outputs / 2], vec![0.0; inputs * outputs / GROUP]);
        let mut packed = Self { levels, scales, centre, gain, bias };
        for input in 0..inputs {
            for output in 0..outputs {
                let ((byte, shift, group), (level, scale)) =
                    (packed.place(input, output), weight(input, output));
                packed.levels[byte] |= ((level + 8) as u8) << shift;
                packed.scales[group] = scale;
            }
        }
        packed
    }

    /// A weight's byte, its shift within that byte, and the index of its scale.
    fn place(&self, input: usize, output: usize) -> (usize, usize, usize) {
        let (row, column) = (output / PANEL * self.inputs() + input, output % PANEL);
        (row / 4 * 32 + column % 8 * 4 + row % 4, column / 8 * 4, row / GROUP * PANEL + column)
    }

    /// How many inputs it takes.
    pub fn inputs(&self) -> usize {
        self.centre.len()
    }

    /// How many outputs it gives.
    pub fn outputs(&self) -> usize {
        self.bias.len()
    }

    /// The weights, a row an input, and the bias of the same layer without centre or gain.
    pub(super) fn widen(&self) -> (Vec<f32>, Vec<f32>) {
        let (mut weights, mut bias) = (Vec::with_capacity(self.inputs() * self.outputs()), self.bias.clone());
        for input in 0..self.inputs() {
            weights.extend((0..self.outputs()).map(|output| {
                let (byte, shift, group) = self.place(input, output);
                (f32::from(self.levels[byte] >> shift & 15) - 8.0) * self.scales[group] * self.gain[input]
            }));
            add_scaled(&mut bias, -self.centre[input], &weights[input * self.outputs()..]);
        }
        (weights, bias)
    }

    pub(crate) fn load(file: &ModelFile, name: &str, inputs: usize, outputs: usize) -> Result<Self> {
        let floats = |part, length| file.floats_of_length(&format!("{name}.{part}"), length);
        Ok(Self {
            levels: file.of_length(name, file.bytes(name)?.to_vec(), inputs * outputs / 2)?,
            scales: floats("scales", inputs * outputs / GROUP)?,
            centre: floats("centre", inputs)?,
            gain: floats("gain", inputs)?,
            bias: floats("bias", outputs)?,
        })
    }

    /// Adds the layer to a model file.
    pub fn save(&self, file: &mut ModelWriter, name: &str) {
        file.bytes(name, &self.levels);
        for (part, values) in [("scales", &self.scales), ("centre", &self.centre), ("gain", &self.gain)] {
            file.halves(&format!("{name}.{part}"), values);
        }
        file.floats(&format!("{name}.bias"), &self.bias);
    }
}
