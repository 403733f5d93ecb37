//! The networks compute what their papers and originals say, and their files are checked.
#![cfg(not(target_arch = "wasm32"))]

use burn::tensor::{Device, Tensor, TensorData};
use firstreader::block_on;
use firstreader::encoder::linear::{Activation, Linear, Packed};
use firstreader::encoder::{Encoder, POSITIONS, Project, WIDTH};
use firstreader::math::{cosine, sigmoid};
use firstreader::model::{ModelFile, ModelFiles, ModelWriter};
use firstreader::readers::{ReaderConfig, ReaderKind};
use firstreader::text::Document;

fn assert_near(found: &[f32], expected: &[f32], tolerance: f32) {
    let near =
        found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(near, "{found:?} is not {expected:?}");
}

mod encoder {
    use super::*;

    fn shipped() -> Encoder {
        Encoder::new(&ModelFiles::builtin(), &Device::flex()).unwrap()
    }

    /// The fixture holds the sentence means of FacebookAI/roberta-base's sixth layer, from PyTorch at full precision.
    #[test]
    fn agrees_with_recorded_outputs_of_the_original() {
        #[derive(serde::Deserialize)]
        struct Recorded {
            text: String,
            tokens: Vec<u32>,
            vectors: Vec<f32>,
        }
        let recorded: Vec<Recorded> =
            serde_json::from_str(include_str!("fixtures/roberta-six-layers.json")).unwrap();
        let (encoder, mut found, mut expected) = (shipped(), Vec::new(), Vec::new());
        for one in recorded {
            let plan = encoder.plan(&Document::parse(&one.text));
            assert_eq!(plan.passages[0].pieces, one.tokens);
            found.extend(block_on(encoder.read(&plan.passages)).unwrap().concat());
            expected.extend(one.vectors);
        }
        // All of RoBERTa's vectors point much the same way, so it is their differences that are compared.
        let step = |all: &[f32], at: usize| {
            (0..WIDTH).map(|i| all[at * WIDTH + i] - all[(at + 1) * WIDTH + i]).collect::<Vec<_>>()
        };
        for at in 0..found.len() / WIDTH - 1 {
            assert!(cosine(&step(&found, at), &step(&expected, at)) > 0.97, "sentence {at}");
        }
    }

    #[test]
    fn reads_every_token_of_text_that_overflows_its_positions() {
        let (encoder, text) = (shipped(), format!("It was {} long.", "qz".repeat(2_000)));
        let plan = encoder.plan(&Document::parse(&text));
        assert!(plan.passages.iter().all(|passage| passage.tokens.len() <= POSITIONS));
        assert_eq!(
            plan.pieces.iter().map(|piece| piece.tokens).sum::<usize>(),
            encoder.tokenizer().encode(&text).len()
        );
    }

    #[test]
    fn the_eight_bit_kernel_matches_the_plain_product() {
        let (device, wave) = (Device::flex(), |index: usize| (index as f32 * 1.37).sin());
        let numbers = |count: usize, from: usize, base: f32| {
            (0..count).map(|at| base + 0.5 * wave(from + at)).collect::<Vec<_>>()
        };
        let weight = |input: usize, output: usize| {
            ((wave(input * 31 + output * 7) * 7.5 - 0.5).round() as i8, 0.02 * wave(input / 64 + output))
        };
        for (rows, then) in [(1, Activation::None), (7, Activation::None), (8, Activation::Gelu)] {
            let packed = Packed::new(numbers(192, 1, 0.0), numbers(192, 2, 1.0), numbers(48, 3, 0.0), weight);
            let inputs =
                Tensor::<2>::from_data(TensorData::new(numbers(rows * 192, 5, 0.2), [rows, 192]), &device);
            let [plain, fast] = [Linear::widened(&packed, &device), Linear::new(packed, &device)]
                .map(|layer| layer.project(inputs.clone(), then).into_data().iter().collect::<Vec<f32>>());
            assert_near(&fast, &plain, 0.02);
        }
    }
}

/// Two regions of one number each, worked through the equations by hand.
mod readers {
    use super::*;

    const R: [f32; 2] = [0.5, -1.0];

    fn document(kind: ReaderKind, weights: &[(&str, &[f32])]) -> Vec<f32> {
        let device = Device::flex();
        let mut file = ModelWriter::new("test");
        weights.iter().for_each(|(name, values)| file.floats(&format!("reader.{name}"), values));
        for (layer, inputs) in [("first", 3), ("second", 1), ("output", 1)] {
            file.floats(&format!("reader.{layer}.weight"), &vec![1.0; inputs]);
            file.floats(&format!("reader.{layer}.bias"), &[0.25]);
        }
        let mut config = ReaderConfig::new(kind, 2, 1, 1, 1);
        config.hidden = 1;
        let reader = ModelFile::open("test", &file.finish(), "test")
            .unwrap()
            .module("reader", config.init(&device))
            .unwrap();
        let regions = Tensor::<1>::from_floats(R, &device).reshape([1, 2, 1]);
        let document: Vec<f32> = reader.document(regions.clone()).into_data().iter().collect();
        let output: f32 = reader.forward(regions, Tensor::from_floats([[2.0]], &device)).into_scalar();
        assert_near(&[output], &[document[0] + document[1] + 2.0 + 0.75], 1e-5);
        document
    }

    const RNN: [(&str, &[f32]); 3] = [
        ("recurrence.input.weight", &[2.0]),
        ("recurrence.state.weight", &[0.5]),
        ("recurrence.input.bias", &[0.1]),
    ];
    const LSTM: [(&str, &[f32]); 3] = [
        ("recurrence.input.weight", &[1.0, 2.0, 3.0, 4.0]),
        ("recurrence.state.weight", &[0.1, 0.2, 0.3, 0.4]),
        ("recurrence.input.bias", &[0.0, 1.0, 0.0, 0.0]),
    ];
    const HOLISTIC: [(&str, &[f32]); 2] =
        [("holistic.weights.weight", &[0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8]), ("holistic.bias", &[-0.2])];

    fn rnn_states() -> [f32; 2] {
        let first = (2.0 * R[0] + 0.1).tanh();
        [first, (2.0 * R[1] + 0.5 * first + 0.1).tanh()]
    }

    fn lstm_states() -> [f32; 2] {
        let cell = sigmoid(R[0]) * (4.0 * R[0]).tanh();
        let h = sigmoid(3.0 * R[0]) * cell.tanh();
        let cell = sigmoid(2.0 * R[1] + 0.2 * h + 1.0) * cell
            + sigmoid(R[1] + 0.1 * h) * (4.0 * R[1] + 0.4 * h).tanh();
        [h, sigmoid(3.0 * R[1] + 0.3 * h) * cell.tanh()]
    }

    #[test]
    fn regional_is_equation_1() {
        assert_eq!(document(ReaderKind::Regional, &[]), R);
    }

    #[test]
    fn sequential_is_equations_2_to_5() {
        let gate: [(&str, &[f32]); 2] =
            [("sequential.weights.weight", &[1.5, -0.7]), ("sequential.weights.bias", &[0.3])];
        let h = rnn_states();
        let expected = [sigmoid(1.5 * R[0] + 0.3) * h[0], sigmoid(1.5 * R[1] - 0.7 * h[0] + 0.3) * h[1]];
        assert_near(&document(ReaderKind::SequentialRnn, &[&RNN[..], &gate].concat()), &expected, 1e-5);
        assert_near(&document(ReaderKind::SequentialLstm, &LSTM), &lstm_states(), 1e-5);
    }

    #[test]
    fn holistic_is_equations_6_to_8() {
        for (kind, recurrence, h) in
            [(ReaderKind::HolisticRnn, RNN, rnn_states()), (ReaderKind::HolisticLstm, LSTM, lstm_states())]
        {
            let expected = [
                sigmoid(0.1 * R[0] + 0.3 * R[1] + 0.5 * h[0] + 0.7 * h[1] - 0.2) * h[0],
                sigmoid(0.2 * R[0] + 0.4 * R[1] + 0.6 * h[0] + 0.8 * h[1] - 0.2) * h[1],
            ];
            assert_near(&document(kind, &[&recurrence[..], &HOLISTIC].concat()), &expected, 1e-5);
        }
    }
}

mod files {
    use super::*;

    fn sample() -> Vec<u8> {
        let mut file = ModelWriter::new("sample");
        file.halves("halves", &[0.5, -2.0]);
        file.json("settings", &[1, 2]);
        file.finish()
    }

    fn refusal(bytes: &[u8], kind: &str) -> &'static str {
        let error = ModelFile::open("mine.frm", bytes, kind).err().expect("the file is refused");
        assert!(error.to_string().contains("mine.frm"));
        error.code()
    }

    #[test]
    fn what_is_written_is_read() {
        let bytes = sample();
        let file = ModelFile::open("mine.frm", &bytes, "sample").unwrap();
        assert_eq!((file.floats("halves"), file.json("settings")), (Ok(vec![0.5, -2.0]), Ok([1, 2])));
        assert!(file.floats("absent").is_err() && file.floats_of_length("halves", 3).is_err());
    }

    #[test]
    fn any_changed_byte_or_lost_tail_is_refused_by_name() {
        let whole = sample();
        for at in 0..whole.len() {
            let mut changed = whole.clone();
            changed[at] ^= 0x40;
            assert_eq!(
                refusal(&changed, "sample"),
                if (8..12).contains(&at) { "newer_model" } else { "bad_model" }
            );
            assert_eq!(refusal(&whole[..at], "sample"), "bad_model");
        }
        assert_eq!(refusal(&whole, "another kind"), "bad_model");
    }
}
