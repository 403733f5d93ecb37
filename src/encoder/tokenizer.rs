//! RoBERTa's byte-pair encoding, with the merges that stories use.

use rustc_hash::FxHashMap;

use crate::Result;
use crate::model::{ModelFile, ModelWriter};

/// Longer runs are cut before merging, which takes time quadratic in a run's length.
const LONGEST_RUN: usize = 48;

/// The pairs of tokens that merge, in order of rank. Tokens 0 to 255 are the bytes, the next two mark
/// the start and the end of a passage, and each merge makes the next token.
pub struct Vocabulary(pub Vec<[u16; 2]>);

impl Vocabulary {
    /// The token before a passage.
    pub const START: u32 = 256;
    /// The token after a passage.
    pub const END: u32 = 257;
    /// The token that the first merge makes.
    pub const FIRST_MERGED: u32 = 258;

    /// Adds the merges to a model file.
    pub fn save(&self, file: &mut ModelWriter) {
        file.bytes("merges", bytemuck::cast_slice(&self.0));
    }
}

/// Turns text into tokens.
pub struct Tokenizer {
    merged: FxHashMap<[u32; 2], u32>,
    size: usize,
}

impl Tokenizer {
    /// A tokenizer that applies these merges.
    pub fn new(vocabulary: &Vocabulary) -> Self {
        let pairs = vocabulary.0.iter().map(|pair| pair.map(u32::from));
        let size = Vocabulary::FIRST_MERGED as usize + vocabulary.0.len();
        Self { merged: pairs.zip(Vocabulary::FIRST_MERGED..).collect(), size }
    }

    pub(super) fn load(file: &ModelFile) -> Result<Self> {
        Ok(Self::new(&Vocabulary(bytemuck::pod_collect_to_vec(file.bytes("merges")?))))
    }

    /// How many tokens there are.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The tokens of a word or sentence, read as if a space came before it.
    pub fn encode(&self, text: &str) -> Vec<u32> {
        let text = format!(" {text}");
        let mut tokens = Vec::new();
        let mut rest = text.as_str();
        while !rest.is_empty() {
            let (run, after) = rest.split_at(run_length(rest));
            run.as_bytes().chunks(LONGEST_RUN).for_each(|bytes| tokens.extend(self.merge(bytes)));
            rest = after;
        }
        tokens
    }

    fn merge(&self, bytes: &[u8]) -> Vec<u32> {
        let mut tokens: Vec<u32> = bytes.iter().map(|&byte| byte.into()).collect();
        loop {
            let pairs = tokens.array_windows().enumerate();
            let Some((&token, at)) = pairs.filter_map(|(at, pair)| Some((self.merged.get(pair)?, at))).min()
            else {
                return tokens;
            };
            tokens[at] = token;
            tokens.remove(at + 1);
        }
    }
}

/// The length of the first run that merges stay within: a contraction's ending, or letters, digits or
/// other marks with the space before them.
fn run_length(text: &str) -> usize {
    if let Some(ending) =
        ["'s", "'t", "'re", "'ve", "'m", "'ll", "'d"].iter().find(|end| text.starts_with(**end))
    {
        return ending.len();
    }
    let class = |ch: char| (ch.is_alphabetic(), ch.is_numeric(), ch == ' ');
    let body = text.strip_prefix(' ').unwrap_or(text);
    let first = body.chars().next().map(class);
    text.len() - body.trim_start_matches(|ch| Some(class(ch)) == first).len()
}
