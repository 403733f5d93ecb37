//! Word vectors in word2vec's or GloVe's text format.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashSet;

/// The first `most` words of the file, in lower case. Of "Apple" and "apple", the first counts.
pub fn read(path: &Path, most: usize) -> Result<Vec<(String, Vec<f32>)>> {
    let read = || {
        let mut words: Vec<(String, Vec<f32>)> = Vec::new();
        let mut seen = FxHashSet::default();
        for (number, line) in (1..).zip(BufReader::new(File::open(path)?).lines()) {
            let line =
                line.with_context(|| format!("line {number} is not UTF-8; use the text format, unzipped"))?;
            let fields: Vec<&str> = line.trim_start_matches('\u{feff}').split_ascii_whitespace().collect();
            // word2vec's files open with their counts of words and dimensions; GloVe's do not.
            if fields.is_empty()
                || words.is_empty() && fields.len() == 2 && fields[0].parse::<usize>().is_ok()
            {
                continue;
            }
            let width = words.first().map_or(fields.len() - 1, |(_, first)| first.len()).max(1);
            ensure!(fields.len() > width, "line {number} has {} numbers, not {width}", fields.len() - 1);
            let (word, numbers) = fields.split_at(fields.len() - width);
            ensure!(
                word[1..].iter().all(|part| part.parse::<f32>().is_err()),
                "line {number} has more than {width} numbers"
            );
            let parse = |text: &&str| {
                let value = text.parse::<f32>().ok().filter(|value| value.is_finite());
                value.with_context(|| format!("line {number}: \"{text:.20}\" is not a number"))
            };
            let word = word.join(" ").to_lowercase();
            if seen.insert(word.clone()) {
                words.push((word, numbers.iter().map(parse).collect::<Result<_>>()?));
            }
            if words.len() == most {
                break;
            }
        }
        ensure!(!words.is_empty(), "it has no vectors");
        Ok(words)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
