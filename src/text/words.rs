//! The words of a paragraph, and which of them are spoken.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::Word;

/// Words whose leading apostrophe opens no quotation.
const ELISIONS: [&str; 9] = ["em", "tis", "twas", "til", "till", "cause", "bout", "round", "n"];

/// Finds the words of a normalised paragraph.
pub fn find(line: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    for (start, word) in line.unicode_word_indices() {
        match words.last_mut() {
            Some(last) if &line[last.range.end..start] == "-" => last.range.end = start + word.len(),
            _ => words.push(Word { range: start..start + word.len(), spoken: false }),
        }
    }
    for quotation in quotations(line) {
        let first = words.partition_point(|word| word.range.start < quotation.start);
        let inside = words[first..].iter_mut().take_while(|word| word.range.start < quotation.end);
        inside.for_each(|word| word.spoken = true);
    }
    words
}

/// The quoted stretches. A double quote left open runs to the paragraph's end, as long speeches do;
/// a single quote counts only once it is closed after punctuation, since it may be an apostrophe.
fn quotations(line: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let (mut double, mut single) = (None, None);
    for (index, mark) in line.match_indices(['"', '\'']) {
        let before = line[..index].chars().next_back().unwrap_or(' ');
        let rest = &line[index + 1..];
        let after = rest.chars().next().unwrap_or(' ');
        let may_open = " ([—:,".contains(before) && after != ' ';
        match (mark, double, single) {
            ("\"", Some(start), _) if !(before == ' ' && may_open) => {
                found.push(start..index);
                double = None;
            }
            ("\"", None, _) if may_open || index == 0 => double = Some(index),
            ("'", None, Some(start)) if ",.!?—".contains(before) || after == '—' => {
                found.push(start..index);
                single = None;
            }
            ("'", None, None) if may_open && !is_elision(rest) => single = Some(index),
            // The one before was a scare quote, which closed after no punctuation.
            ("'", None, Some(_)) if may_open && after.is_uppercase() => single = Some(index),
            _ => {}
        }
    }
    found.extend(double.map(|start| start..line.len()));
    found
}

fn is_elision(rest: &str) -> bool {
    let word = rest.split(|ch: char| !ch.is_alphanumeric()).next().unwrap_or("");
    word.starts_with(char::is_numeric) || ELISIONS.iter().any(|elision| elision.eq_ignore_ascii_case(word))
}
