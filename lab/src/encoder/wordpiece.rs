//! BERT's tokenizer, as far as the teacher needs it for English sentences.

use std::collections::HashMap;

use firstreader::encoder::{POSITIONS, Passage};

/// A sentence in lower case, each word in the longest pieces that the vocabulary has.
pub fn passage(vocabulary: &HashMap<String, u32>, sentence: &str) -> Passage {
    let spaced: String = sentence
        .to_lowercase()
        .chars()
        .flat_map(|ch| if ch.is_alphanumeric() { vec![ch] } else { vec![' ', ch, ' '] })
        .collect();
    let pieces = spaced
        .split_whitespace()
        .flat_map(|word| pieces(vocabulary, word).unwrap_or(vec![vocabulary["[UNK]"]]));
    let mut tokens = vec![vocabulary["[CLS]"]];
    tokens.extend(pieces.take(POSITIONS - 2));
    tokens.push(vocabulary["[SEP]"]);
    Passage { pieces: vec![tokens.len() as u32 - 2], tokens }
}

fn pieces(vocabulary: &HashMap<String, u32>, word: &str) -> Option<Vec<u32>> {
    let (mut tokens, mut rest) = (Vec::new(), word);
    while !rest.is_empty() {
        let mark = if tokens.is_empty() { "" } else { "##" };
        let mut ends = (1..=rest.len().min(30)).rev().filter(|&end| rest.is_char_boundary(end));
        let (end, token) =
            ends.find_map(|end| Some((end, *vocabulary.get(&format!("{mark}{}", &rest[..end]))?)))?;
        tokens.push(token);
        rest = &rest[end..];
    }
    Some(tokens)
}
