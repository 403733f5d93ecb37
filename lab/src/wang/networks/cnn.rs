//! Readers on one CNN. The convolutions run in the fused kernel both ways, and Burn does the rest.

use burn::module::Module;
use burn::optim::GradientsParams;
use burn::tensor::{Device, Gradients, Tensor, TensorData};
use firstreader::block_on;
use firstreader::readers::cnn::{CnnEncoder, CnnReader, Kernel, RegionCnn, Trace, WordVectors, regions};
use firstreader::readers::{Reader, ReaderKind};

use super::backward::Backward;
use super::{Pass, Sample, rows, stack};

/// One encoder under several readers.
#[derive(Module, Debug)]
pub struct SharedCnn {
    encoder: CnnEncoder,
    readers: Vec<Reader>,
}

impl SharedCnn {
    /// One of the readers, with the encoder.
    pub fn reader(mut self, index: usize) -> CnnReader {
        CnnReader { encoder: self.encoder, reader: self.readers.swap_remove(index) }
    }
}

impl From<CnnReader> for SharedCnn {
    fn from(CnnReader { encoder, reader }: CnnReader) -> Self {
        Self { encoder, readers: vec![reader] }
    }
}

/// Runs a [`SharedCnn`].
pub struct SharedCnnPass<'a> {
    vectors: &'a WordVectors,
    kinds: &'a [ReaderKind],
    question: Convolutions,
    story: Convolutions,
}

impl<'a> SharedCnnPass<'a> {
    /// For a reader of each of `kinds`.
    pub fn new(vectors: &'a WordVectors, kinds: &'a [ReaderKind]) -> Self {
        Self { vectors, kinds, question: Convolutions::default(), story: Convolutions::default() }
    }
}

impl Pass for SharedCnnPass<'_> {
    type Network = SharedCnn;

    fn init(&self, device: &Device) -> SharedCnn {
        let readers = self.kinds.iter().map(|&kind| CnnEncoder::reader(kind, device)).collect();
        SharedCnn { encoder: CnnEncoder::new(self.vectors.width(), device), readers }
    }

    fn forward(
        &mut self,
        SharedCnn { encoder, readers }: &SharedCnn,
        batch: &[&Sample],
        device: &Device,
    ) -> Tensor<2> {
        let regions: Vec<_> = batch.iter().map(|sample| regions(&sample.question, &sample.story)).collect();
        let questions: Vec<_> = regions.iter().map(|regions| regions[0]).collect();
        let stories: Vec<_> = regions.iter().flat_map(|regions| &regions[1..]).copied().collect();
        let embeddings = encoder.embed(
            self.question.forward(&encoder.question, self.vectors, &questions, device),
            self.story.forward(&encoder.story, self.vectors, &stories, device),
        );
        let inputs = stack(batch, |sample| &sample.inputs, device);
        Tensor::cat(
            readers.iter().map(|reader| reader.forward(embeddings.clone(), inputs.clone())).collect(),
            1,
        )
    }

    fn gradients(&mut self, network: &SharedCnn, mut gradients: Gradients) -> GradientsParams {
        let mut parameters = GradientsParams::from_module(&mut gradients, network);
        self.question.backward(&network.encoder.question, &gradients, &mut parameters);
        self.story.backward(&network.encoder.story, &gradients, &mut parameters);
        parameters
    }
}

/// One CNN's convolutions over a batch, kept until the gradient comes back to them.
#[derive(Default)]
struct Convolutions {
    traces: Vec<Trace>,
    pending: Option<(Kernel, Tensor<2>)>,
}

impl Convolutions {
    fn forward(
        &mut self,
        cnn: &RegionCnn,
        vectors: &WordVectors,
        regions: &[&[u32]],
        device: &Device,
    ) -> Tensor<2> {
        let kernel = block_on(cnn.kernel()).expect("the CPU's tensors can be read");
        self.traces.resize_with(regions.len().max(self.traces.len()), Trace::for_learning);
        let maps = regions
            .iter()
            .zip(&mut self.traces)
            .flat_map(|(region, trace)| kernel.convolve(vectors, region, trace));
        let maps =
            rows(maps.copied().collect(), regions.len(), device).set_require_grad(device.is_autodiff());
        self.pending = Some((kernel, maps.clone()));
        maps
    }

    fn backward(&mut self, cnn: &RegionCnn, gradients: &Gradients, parameters: &mut GradientsParams) {
        let (kernel, maps) = self.pending.take().expect("a forward pass came first");
        let slopes: Vec<f32> =
            maps.grad(gradients).expect("the loss depends on the maps").into_data().iter().collect();
        let mut backward = Backward::new(&kernel);
        for (trace, slopes) in self.traces.iter().zip(slopes.chunks(maps.dims()[1])) {
            backward.add(trace, slopes);
        }
        for (filters, sums) in cnn.filters.iter().zip(backward.sums) {
            parameters.register(
                filters.id,
                Tensor::<4>::from_data(TensorData::new(sums, filters.dims()), &Device::flex()),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_close(fused: Tensor<1>, plain: Tensor<1>) {
        let size = plain.clone().abs().max().into_scalar::<f32>();
        let gap = (fused - plain).abs().max().into_scalar::<f32>();
        assert!(size > 0.0 && gap < 1e-4 * size, "they differ by {gap} in {size}");
    }

    #[test]
    fn the_fused_kernel_gives_the_maps_and_gradients_of_burns_own_operations() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut random = || (0..300).map(|_| rng.f32() - 0.5).collect::<Vec<_>>();
        let vectors = WordVectors::new(random(), (0..40).map(|n| (format!("w{n}"), random())).collect());
        let words: Vec<u32> = (0..40).collect();
        let regions = [&words[..36], &words[30..37], &[], &words[5..6], &words[7..40]];
        let device = Device::flex().autodiff();
        let cnn = RegionCnn::new(300, &device);

        let plain = cnn.convolve(&vectors, &regions);
        let expected = plain.clone().square().sum().backward();
        let mut convolutions = Convolutions::default();
        // Traces are reused, so what a longer region left in one must not show.
        convolutions.forward(&cnn, &vectors, &[&words[..36]; 5], &device);
        let fused = convolutions.forward(&cnn, &vectors, &regions, &device);
        let mut found = GradientsParams::new();
        convolutions.backward(&cnn, &fused.clone().square().sum().backward(), &mut found);

        assert_close(fused.inner().flatten(0, 1), plain.inner().flatten(0, 1));
        for filters in &cnn.filters {
            assert_close(
                found.get::<4>(filters.id).unwrap().flatten(0, 3),
                filters.grad(&expected).unwrap().flatten(0, 3),
            );
        }
    }
}
