//! The shipped word lists, which `firstreader word-lists` makes, and their stored form.
//!
//! Each word has one small number. The words are sorted, and each line holds how many letters to
//! drop from the word before (`A` for none, `B` for one ...), the letters to add, and the number
//! unless it is 0. Gzipped, that is about a byte and a half a word for the spelling list.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::LazyLock;

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use rustc_hash::FxHashMap;

/// Lower-case ASCII words, each with its number.
pub type WordList = FxHashMap<Box<str>, i8>;

/// English words from SCOWL, each with how common it is: 3 for the commonest, 0 for the rarest.
pub static SPELLING: LazyLock<WordList> = LazyLock::new(|| unpack(include_bytes!("spelling.gz")));
/// VADER's ratings of how pleasant a word is, in tenths: -40 to 40.
pub static VALENCE: LazyLock<WordList> = LazyLock::new(|| unpack(include_bytes!("valence.gz")));
/// The words in -ly that WordNet knows as adverbs and as nothing else.
pub static ADVERBS: LazyLock<WordList> = LazyLock::new(|| unpack(include_bytes!("adverbs.gz")));

/// The stored form of a list of lower-case ASCII words.
pub fn pack(words: &BTreeMap<String, i8>) -> io::Result<Vec<u8>> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    let mut previous = "";
    for (word, &number) in words {
        let shared = word.bytes().zip(previous.bytes()).take_while(|(a, b)| a == b).count();
        let dropped = char::from(b'A' + (previous.len() - shared) as u8);
        let number = if number == 0 { String::new() } else { number.to_string() };
        writeln!(gzip, "{dropped}{}{number}", &word[shared..])?;
        previous = word;
    }
    gzip.finish()
}

fn unpack(stored: &[u8]) -> WordList {
    let text = io::read_to_string(GzDecoder::new(stored)).expect("a shipped list is gzipped text");
    let mut word = String::new();
    let entries = text.lines().map(|line| {
        let (dropped, rest) = (line.as_bytes()[0] - b'A', &line[1..]);
        let letters = rest.trim_end_matches(|c: char| c == '-' || c.is_ascii_digit());
        word.truncate(word.len() - usize::from(dropped));
        word.push_str(letters);
        (word.as_str().into(), rest[letters.len()..].parse().unwrap_or(0))
    });
    entries.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_comes_back_as_it_was_packed() {
        let words = [("can", 3), ("can't", 0), ("candle", -12), ("wick", 1)];
        let unpacked = unpack(&pack(&words.map(|(word, n)| (word.into(), n)).into()).unwrap());
        assert_eq!(unpacked, words.into_iter().map(|(word, n)| (word.into(), n)).collect());
    }
}
