//! Changes within sentences.

use std::collections::HashMap;

use fastrand::Rng;

/// Rewrites each space-separated word, keeping the paragraphs.
fn each_word(text: &str, mut rewrite: impl FnMut(&str) -> String) -> String {
    let lines = text.lines().map(|line| line.split(' ').map(&mut rewrite).collect::<Vec<_>>().join(" "));
    lines.collect::<Vec<_>>().join("\n\n")
}

/// Shuffles the whole text's words, or those within each sentence, leaving its full stop in place.
pub fn shuffle_words(text: &str, random: &mut Rng) -> String {
    let shuffle = |text: &str, random: &mut Rng| {
        let mut words: Vec<&str> = text.split_whitespace().collect();
        random.shuffle(&mut words);
        words.join(" ")
    };
    match random.u8(..3) {
        0 => text.split(". ").map(|sentence| shuffle(sentence, random)).collect::<Vec<_>>().join(". "),
        _ => shuffle(text, random),
    }
}

pub fn drop_words(text: &str, random: &mut Rng) -> String {
    each_word(text, |word| if random.u8(..8) == 0 { String::new() } else { word.into() })
}

/// Mistypes 3 to 12 words in a hundred, and spoils three times that share of the punctuation.
pub fn add_typos(text: &str, random: &mut Rng) -> String {
    let rate = 0.03 + 0.09 * random.f32();
    each_word(text, |word| {
        let mut chars: Vec<char> = word.chars().collect();
        if chars.len() > 3 && random.f32() < 2.0 * rate {
            let at = random.usize(1..chars.len() - 1);
            match random.u8(..4) {
                0 => chars.swap(at, at - 1),
                1 => drop(chars.remove(at)),
                2 => chars.insert(at, chars[at]),
                _ => chars[at] = random.lowercase(),
            }
        }
        let word: String = chars.into_iter().collect();
        match random.u8(..4) {
            _ if random.f32() > 3.0 * rate => word,
            0 => word.to_lowercase(),
            1 => word.replace(',', " ,").replace('.', ",."),
            _ => word.replace(['.', ',', '\'', '"'], ""),
        }
    })
}

/// Each word is one that follows the one before it somewhere in the text: fluent for a moment, then senseless.
pub fn babble(text: &str, random: &mut Rng) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut places: HashMap<&str, Vec<usize>> = HashMap::new();
    words.iter().enumerate().for_each(|(place, word)| places.entry(word).or_default().push(place));
    let (leaps, mut place) = (0.3 + 0.7 * random.f32(), 0);
    let mut next = || {
        let word = words[place];
        if random.f32() < leaps {
            place = places[word][random.usize(..places[word].len())];
        }
        place = (place + 1) % words.len();
        word
    };
    (0..words.len()).map(|_| next()).collect::<Vec<_>>().join(" ")
}
