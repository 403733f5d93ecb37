//! Section 4.1's region encoder, with section 5's sizes.

use burn::module::{Module, Param};
use burn::nn::{Dropout, DropoutConfig, Initializer, Linear, LinearConfig};
use burn::tensor::activation::relu;
use burn::tensor::module::{conv2d, max_pool2d};
use burn::tensor::ops::{ConvOptions, MaxPoolOptions};
use burn::tensor::{Device, Tensor, TensorData};

use super::{INPUTS, Kernel, Layer, REGION_WORDS, STORY_REGIONS, Trace, WordVectors, regions};
use crate::Result;
use crate::math::read_back;
use crate::readers::{Reader, ReaderConfig, ReaderKind};

/// The numbers in a region's embedding, `D^r`.
const EMBEDDING: usize = 10;

/// Three convolutions and a fully connected layer. None has a bias, so that an empty region's
/// embedding is all zeros, as the paper says it is.
#[derive(Module, Debug)]
pub struct RegionCnn {
    /// Each [`Layer`]'s weights.
    pub filters: [Param<Tensor<4>>; 3],
    dropout: Dropout,
    projection: Linear,
    width: usize,
}

impl RegionCnn {
    /// An untrained CNN for word vectors of `width` numbers.
    pub fn new(width: usize, device: &Device) -> Self {
        let kaiming = |gain| Initializer::KaimingNormal { gain, fan_out_only: false };
        let layers = Layer::stack(width);
        let filters = layers.map(|layer| {
            let shape = [layer.window[0], layer.window[1], layer.channels, layer.filters];
            kaiming(1.0).init_with(shape, Some(layer.window[0] * layer.span()), None, device)
        });
        // A small start keeps the untrained embeddings from drowning the other features.
        let projection = LinearConfig::new(layers[2].output_len(), EMBEDDING).with_bias(false);
        let projection = projection.with_initializer(kaiming(0.1)).init(device);
        Self { filters, dropout: DropoutConfig::new(0.5).init(), projection, width }
    }

    /// The last layer's output for each region, a row each, computed on the CNN's device.
    pub fn convolve(&self, vectors: &WordVectors, regions: &[&[u32]]) -> Tensor<2> {
        let area = REGION_WORDS * self.width;
        let mut images = vec![0.0; regions.len() * area];
        for (region, image) in regions.iter().zip(images.chunks_mut(area)) {
            vectors.fill(region, image);
        }
        let images = TensorData::new(images, [regions.len(), 1, REGION_WORDS, self.width]);
        let mut maps = Tensor::<4>::from_data(images, &self.device());
        for (layer, filters) in Layer::stack(self.width).iter().zip(&self.filters) {
            let options = ConvOptions::new([1, layer.stride], [0, 0], [1, 1], 1);
            let sums = conv2d(maps, filters.val().permute([3, 2, 0, 1]), None, options);
            maps = relu(max_pool2d(sums, MaxPoolOptions::new([2, 2])));
        }
        maps.permute([0, 2, 3, 1]).flatten(1, 3)
    }

    /// The filters, ready for the CPU's faster path.
    pub async fn kernel(&self) -> Result<Kernel> {
        let mut weights = <[Vec<f32>; 3]>::default();
        for (weights, filters) in weights.iter_mut().zip(&self.filters) {
            *weights = read_back(filters.val()).await?;
        }
        Ok(Kernel { layers: Layer::stack(self.width), weights })
    }

    /// [`RegionCnn::convolve`] by the fastest way that the CNN's device has.
    async fn maps(&self, vectors: &WordVectors, regions: &[&[u32]]) -> Result<Tensor<2>> {
        let device = self.device();
        if device != Device::flex() {
            return Ok(self.convolve(vectors, regions));
        }
        let (kernel, mut trace, mut maps) = (self.kernel().await?, Trace::default(), Vec::new());
        for region in regions {
            maps.extend_from_slice(kernel.convolve(vectors, region, &mut trace));
        }
        let shape = [regions.len(), kernel.layers[2].output_len()];
        Ok(Tensor::from_data(TensorData::new(maps, shape), &device))
    }

    fn embed(&self, maps: Tensor<2>) -> Tensor<2> {
        self.projection.forward(self.dropout.forward(maps))
    }

    fn device(&self) -> Device {
        self.projection.weight.lazy_device()
    }
}

/// One CNN for the question, and one that the story's regions share.
#[derive(Module, Debug)]
pub struct CnnEncoder {
    /// Reads the first region.
    pub question: RegionCnn,
    /// Reads the other ten.
    pub story: RegionCnn,
}

impl CnnEncoder {
    /// An untrained encoder for word vectors of `width` numbers.
    pub fn new(width: usize, device: &Device) -> Self {
        Self { question: RegionCnn::new(width, device), story: RegionCnn::new(width, device) }
    }

    /// From convolved questions, a row each, and stories, ten rows each, to `[batch, 11, 10]`.
    pub fn embed(&self, questions: Tensor<2>, stories: Tensor<2>) -> Tensor<3> {
        let [batch, _] = questions.dims();
        let questions = self.question.embed(questions).reshape([batch, 1, EMBEDDING]);
        let stories = self.story.embed(stories).reshape([batch, STORY_REGIONS, EMBEDDING]);
        Tensor::cat(vec![questions, stories], 1)
    }

    /// An untrained reader of this encoder's embeddings.
    pub fn reader(kind: ReaderKind, device: &Device) -> Reader {
        ReaderConfig::new(kind, 1 + STORY_REGIONS, EMBEDDING, INPUTS, 1).init(device)
    }
}

/// A reader with the encoder that it was trained on.
#[derive(Module, Debug)]
pub struct CnnReader {
    /// Turns regions into embeddings.
    pub encoder: CnnEncoder,
    /// Turns embeddings and the other features into a prediction.
    pub reader: Reader,
}

impl CnnReader {
    /// An untrained network for word vectors of `width` numbers.
    pub fn new(kind: ReaderKind, width: usize, device: &Device) -> Self {
        Self { encoder: CnnEncoder::new(width, device), reader: CnnEncoder::reader(kind, device) }
    }

    /// The network's output for a fixed, meaningless story.
    pub async fn known_answer(&self, vectors: &WordVectors) -> Result<f32> {
        let words: Vec<u32> = (0..=vectors.words() as u32).cycle().take(200).collect();
        self.predict(vectors, &regions(&words, &words), vec![0.5; INPUTS]).await
    }

    /// The network's output for one story's [`regions`] and scaled inputs.
    pub async fn predict(&self, vectors: &WordVectors, regions: &[&[u32]], inputs: Vec<f32>) -> Result<f32> {
        let question = self.encoder.question.maps(vectors, &regions[..1]).await?;
        let story = self.encoder.story.maps(vectors, &regions[1..]).await?;
        let inputs = Tensor::from_data(TensorData::new(inputs, [1, INPUTS]), &story.device());
        let output = self.reader.forward(self.encoder.embed(question, story), inputs);
        Ok(read_back(output).await?[0])
    }
}
