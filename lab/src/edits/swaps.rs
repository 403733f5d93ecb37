//! Changes of single words that keep a story's meaning.

use std::collections::HashMap;

use fastrand::Rng;
use firstreader::text::{Document, is_function_word};

const NAMES: &str = "Aisha Anders Beatriz Callum Chen Darnell Dmitri Elena Emeka Fatima George Hannah Hiroshi Imani Ingrid \
                     Jamal Jorge Kavya Kevin Lakshmi Leon Margaret Mateo Mohammed Nadia Nigel Olga Omar Priya Rachel \
                     Rashid Siobhan Steve Tamika Thomas Valeria Walter Ximena Yusuf Zoe";

const GENDERS: &str = "he:she himself:herself man:woman men:women boy:girl boys:girls father:mother dad:mom daddy:mommy \
                       son:daughter sons:daughters brother:sister brothers:sisters husband:wife boyfriend:girlfriend \
                       king:queen prince:princess uncle:aunt nephew:niece grandfather:grandmother grandpa:grandma \
                       gentleman:lady male:female mr:mrs sir:madam guy:gal";

const SYNONYMS: &str = "big:large small:little began:started quickly:rapidly happy:glad almost:nearly maybe:perhaps \
                        shouted:yelled scared:afraid angry:mad strange:odd someone:somebody everyone:everybody \
                        bought:purchased huge:enormous entire:whole shop:store sofa:couch replied:answered \
                        quiet:silent kids:children terrible:awful finally:eventually immediately:instantly \
                        sure:certain hard:difficult street:road gift:present fast:quick sick:ill";

/// The other half of a pair in a list, in the word's own letter case.
fn partner(list: &str, word: &str) -> Option<String> {
    let lower = word.to_lowercase();
    let mut pairs =
        list.split(' ').filter_map(|pair| pair.split_once(':')).flat_map(|(a, b)| [(a, b), (b, a)]);
    pairs.find(|(from, _)| *from == lower).map(|(_, to)| cased_as(word, to))
}

fn cased_as(model: &str, word: &str) -> String {
    if model.starts_with(char::is_uppercase) { word[..1].to_uppercase() + &word[1..] } else { word.into() }
}

/// A word without any `'s`, `'d` or the like.
fn bare(doc: &Document, index: usize) -> &str {
    doc.word(index).split('\'').next().unwrap_or("")
}

/// The text with the bare words for which `swap` has a replacement replaced.
fn replace(doc: &Document, mut swap: impl FnMut(usize) -> Option<String>) -> String {
    let mut text = doc.text.clone();
    for (index, word) in doc.words.iter().enumerate().rev() {
        if let Some(new) = swap(index) {
            text.replace_range(word.range.start..word.range.start + bare(doc, index).len(), &new);
        }
    }
    text
}

/// A name is taken to be a lone capitalised word that is used twice, once of them in mid-sentence,
/// never after "the" or a place's preposition, and never in lower case.
pub fn names(doc: &Document, random: &mut Rng) -> String {
    let mut uses: HashMap<&str, Vec<usize>> = HashMap::new();
    (0..doc.words.len()).for_each(|index| uses.entry(bare(doc, index)).or_default().push(index));
    let is_capitalised =
        |word: &str| word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase);
    let before = |index: usize| index.checked_sub(1).map_or("", |previous| doc.word(previous));
    let in_mid_sentence = |&index: &usize| {
        let text = &doc.text[..doc.words[index].range.start];
        text.ends_with(' ')
            && text.trim_end().ends_with(|ch: char| ch.is_lowercase() || ch == ',')
            && !is_capitalised(before(index))
    };
    let is_name = |word: &str| {
        let (places, lower) = (&uses[word], word.to_lowercase());
        let is_thing = places.iter().any(|&index| ["the", "a", "in", "on", "my"].contains(&before(index)));
        let is_common =
            is_function_word(&lower) || uses.contains_key(&*lower) || partner(GENDERS, word).is_some();
        is_capitalised(word)
            && places.len() > 1
            && places.iter().any(in_mid_sentence)
            && !is_thing
            && !is_common
    };
    let mut fresh: Vec<&str> = NAMES.split(' ').filter(|name| !uses.contains_key(name)).collect();
    random.shuffle(&mut fresh);
    let mut given: HashMap<&str, Option<&str>> = HashMap::new();
    replace(doc, |index| {
        let word = bare(doc, index);
        given.entry(word).or_insert_with(|| if is_name(word) { fresh.pop() } else { None }).map(String::from)
    })
}

pub fn genders(doc: &Document) -> String {
    replace(doc, |index| {
        let word = bare(doc, index);
        // "Her" and "his" own something only if a word that could be owned follows at once.
        let next = doc.words.get(index + 1).filter(|next| next.range.start == doc.words[index].range.end + 1);
        let owns = next.is_some_and(|_| !is_function_word(&doc.word(index + 1).to_lowercase()));
        let pronoun = match (word.to_lowercase().as_str(), owns) {
            ("her", true) | ("hers", _) => "his",
            ("her", false) => "him",
            ("his", true) | ("him", _) => "her",
            ("his", false) => "hers",
            _ => return partner(GENDERS, word),
        };
        Some(cased_as(word, pronoun))
    })
}

pub fn synonym(doc: &Document, random: &mut Rng) -> Option<String> {
    let candidates: Vec<usize> =
        (0..doc.words.len()).filter(|&index| partner(SYNONYMS, doc.word(index)).is_some()).collect();
    let chosen = random.choice(candidates)?;
    Some(replace(doc, |index| (index == chosen).then(|| partner(SYNONYMS, doc.word(index))).flatten()))
}
