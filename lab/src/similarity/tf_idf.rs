//! TF-IDF vectors of words, weighted on the texts that are compared. Their cosine is the baseline.

use firstreader::similarity::Bag;
use firstreader::similarity::measures::lower_case_words;
use firstreader::text::Document;

use crate::corpus::Pair;
use crate::nguyen::topics::common_roots;

pub struct TfIdf(Vec<Bag>);

impl TfIdf {
    pub fn new<'a>(texts: impl Iterator<Item = &'a String>) -> Self {
        let texts: Vec<Vec<String>> = texts.map(|text| lower_case_words(&Document::parse(text))).collect();
        let frequencies = common_roots(&texts, 1);
        let term =
            |word: &String| (Bag::item(word), (texts.len() as f32 / frequencies[word.as_str()] as f32).ln());
        let bag = |words: &Vec<String>| Bag::damped(words.iter().map(term));
        Self(texts.iter().map(bag).collect())
    }

    pub fn cosine(&self, a: usize, b: usize) -> f32 {
        self.0[a].cosine(&self.0[b])
    }

    pub fn of_pairs(pairs: &[Pair]) -> Vec<f32> {
        let vectors = Self::new(pairs.iter().flat_map(|pair| [&pair.a, &pair.b]));
        (0..pairs.len()).map(|pair| vectors.cosine(2 * pair, 2 * pair + 1)).collect()
    }
}
