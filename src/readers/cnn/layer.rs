//! The shapes of section 5's three convolutions.

use super::REGION_WORDS;

/// A convolution followed by ReLU and 2-by-2 max-pooling. Its input and output are laid out as
/// `[row, column, channel]`, and its weights as `[row, column, channel, filter]`.
#[derive(Debug, Clone, Copy)]
pub struct Layer {
    /// The input's rows, which run along the text.
    pub rows: usize,
    /// The input's columns, which run along a word's vector.
    pub columns: usize,
    /// The input's channels.
    pub channels: usize,
    /// The output's channels.
    pub filters: usize,
    /// A filter's rows and columns.
    pub window: [usize; 2],
    /// The horizontal stride.
    pub stride: usize,
}

impl Layer {
    /// The paper's layers, for word vectors of `width` numbers.
    pub fn stack(width: usize) -> [Self; 3] {
        let mut input = [REGION_WORDS, width, 1];
        [(32, [3, 5], 3), (32, [2, 3], 2), (16, [1, 3], 1)].map(|(filters, window, stride)| {
            let [rows, columns, channels] = input;
            let layer = Self { rows, columns, channels, filters, window, stride };
            input = layer.output();
            layer
        })
    }

    /// The rows, columns and channels after pooling.
    #[inline]
    pub fn output(&self) -> [usize; 3] {
        let rows = self.rows - self.window[0] + 1;
        let columns = (self.columns - self.window[1]) / self.stride + 1;
        [rows / 2, columns / 2, self.filters]
    }

    /// The numbers in the output.
    #[inline]
    pub fn output_len(&self) -> usize {
        self.output().iter().product()
    }

    /// The numbers in a row of the input.
    #[inline]
    pub fn line(&self) -> usize {
        self.columns * self.channels
    }

    /// The adjacent inputs under one row of a filter.
    #[inline]
    pub fn span(&self) -> usize {
        self.window[1] * self.channels
    }

    /// Where the four windows that are pooled into one output cell start in the input.
    #[inline(always)]
    pub fn corners(&self, row: usize, column: usize) -> [usize; 4] {
        let (down, across) = (self.line(), self.stride * self.channels);
        let first = 2 * (row * down + column * across);
        [first, first + across, first + down, first + down + across]
    }
}
