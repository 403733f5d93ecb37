//! Keeps the byte-pair merges that stories use most. A word whose merge is dropped is read in parts.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::{Context, Result};
use firstreader::encoder::{Tokenizer, Vocabulary};
use firstreader::text::Document;
use rayon::prelude::*;

use super::checkpoint::Tables;

const FIRST: usize = Vocabulary::FIRST_MERGED as usize;

/// The vocabulary cut to `size` tokens, and for each its row in the original's embeddings.
pub fn prune(tables: &Tables, docs: &[Document], size: usize) -> Result<(Vocabulary, Vec<u32>)> {
    let (whole, rows) = whole(tables)?;
    let tokenizer = Tokenizer::new(&whole);
    let sentences = docs.par_iter().flat_map_iter(|doc| doc.text.lines());
    let mut uses = vec![0u64; rows.len()];
    for token in sentences.flat_map_iter(|line| tokenizer.encode(line)).collect::<Vec<_>>() {
        uses[token as usize] += 1;
    }
    // A token is also used on the way to those made from it, so none is kept without its parts.
    for (merge, parts) in whole.0.iter().enumerate().rev() {
        parts.iter().for_each(|&part| uses[part as usize] += uses[FIRST + merge]);
    }
    let mut merged: Vec<usize> = (FIRST..rows.len()).collect();
    merged.sort_by_key(|&token| Reverse(uses[token]));
    let mut kept: Vec<usize> = (0..FIRST).chain(merged).take(size).collect();
    kept.sort_unstable();
    let renumber = |token: u16| kept.binary_search(&token.into()).expect("parts are kept") as u16;
    let merges = kept[FIRST..].iter().map(|token| whole.0[token - FIRST].map(renumber)).collect();
    Ok((Vocabulary(merges), kept.iter().map(|&token| rows[token]).collect()))
}

/// The original vocabulary in this project's numbering.
fn whole(tables: &Tables) -> Result<(Vocabulary, Vec<u32>)> {
    // The original spells each byte as a printable character: itself, or else the next one after 255.
    let mut spare = 256..;
    let bytes = (0..256).filter_map(|byte| match byte {
        33..=126 | 161..=172 | 174..=255 => char::from_u32(byte),
        _ => char::from_u32(spare.next()?),
    });
    let mut names: Vec<String> = bytes.map(String::from).chain(["<s>".into(), "</s>".into()]).collect();
    let mut numbers: HashMap<String, u16> = names.iter().cloned().zip(0..).collect();
    let mut merges = Vec::new();
    for merge in &tables.merges {
        let (left, right) = merge.split_once(' ').context("a merge has two parts")?;
        merges.push([numbers[left], numbers[right]]);
        numbers.insert(format!("{left}{right}"), names.len() as u16);
        names.push(format!("{left}{right}"));
    }
    let rows =
        names.iter().map(|name| tables.vocab.get(name).copied().context("this is not RoBERTa's tokenizer"));
    Ok((Vocabulary(merges), rows.collect::<Result<_>>()?))
}
