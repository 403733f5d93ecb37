//! Lines into paragraphs. A line break ends a paragraph unless it is a hard wrap.

use super::glyphs::{Glyph, run, trim};

/// Lines wider than this were not wrapped by a program.
const WIDEST_WRAP: usize = 160;

/// A line that has something on it.
struct Line<'a> {
    glyphs: &'a [Glyph],
    /// Its columns as typed, indent included.
    width: usize,
    /// Whether it starts further in than the text's left edge.
    indented: bool,
    /// Whether a blank line or a scene break comes before it.
    opens_block: bool,
    /// Whether just one such line does.
    is_spaced: bool,
}

/// What a single line break shows of its cause.
struct Break {
    /// The width of the line before it.
    width: usize,
    /// The width that the line would have had with the next word on it.
    reach: usize,
    mid_sentence: bool,
    lower_case_follows: bool,
}

/// Splits a text into paragraphs, each unwrapped.
pub fn split(glyphs: &[Glyph]) -> Vec<Vec<Glyph>> {
    let lines = lines(glyphs);
    let shared = margin(&lines);
    let mut paragraphs: Vec<Vec<Glyph>> = Vec::new();
    for block in lines.chunk_by(|_, below| !below.opens_block) {
        // A short block shows little alone, so the whole text's margin is asked first.
        let margin = shared.or_else(|| margin(block));
        let is_narrow = block.iter().all(|line| line.width <= WIDEST_WRAP);
        let is_wrap = |at: Break| {
            (is_narrow && at.mid_sentence && at.lower_case_follows)
                || margin.is_some_and(|margin| at.reach > margin)
        };
        let mut paragraph = block[0].glyphs.to_vec();
        for [above, below] in block.array_windows() {
            if !between(above, below).is_some_and(is_wrap) {
                paragraphs.push(std::mem::take(&mut paragraph));
            } else if !ends_in_hyphen(&paragraph) {
                paragraph.push(Glyph { ch: ' ', ..paragraph[paragraph.len() - 1] });
            }
            paragraph.extend(below.glyphs);
        }
        paragraphs.push(paragraph);
    }
    paragraphs
}

fn lines(glyphs: &[Glyph]) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut blanks = 2;
    let indent = |line: &[Glyph]| run(line, |ch| ch == ' ');
    let all = glyphs.split(|glyph| glyph.ch == '\n');
    let edge = all.clone().filter(|line| indent(line) < line.len()).map(indent).min().unwrap_or(0);
    for whole in all {
        let glyphs = trim(&whole[run(whole, |ch| ch == ' ' || ch == '>')..]);
        if glyphs.iter().all(|glyph| " *-_#~=•·⁂—–".contains(glyph.ch)) && !is_wrapped_dash(glyphs) {
            blanks += 1;
            continue;
        }
        let width = (glyphs[glyphs.len() - 1].origin.end - whole[0].origin.start) as usize;
        let indented = indent(whole) > edge;
        lines.push(Line { glyphs, width, indented, opens_block: blanks > 0, is_spaced: blanks == 1 });
        blanks = 0;
    }
    single_spaced(&lines).unwrap_or(lines)
}

/// The lines without a blank one after each, if they are of a wrapped text that was typed double-spaced.
fn single_spaced<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let closed =
        lines.iter().map(|line| line.opens_block.then_some(Line { opens_block: !line.is_spaced, ..*line }));
    let closed: Vec<Line> = closed.collect::<Option<_>>()?;
    let breaks = closed.windows(2).filter_map(|pair| between(&pair[0], &pair[1]));
    let wraps = breaks.filter(|at| at.mid_sentence && at.lower_case_follows).count();
    (wraps >= 4 && wraps * 2 >= closed.len() && margin(&closed).is_some()).then_some(closed)
}

/// A dash alone on a line is the end of the line above, not a scene break.
fn is_wrapped_dash(line: &[Glyph]) -> bool {
    matches!(line, [only] if "-—–".contains(only.ch))
}

fn between(above: &Line, below: &Line) -> Option<Break> {
    let heading = above.glyphs[0].ch == '#' && above.opens_block && above.width < 50;
    if below.opens_block || heading {
        return None;
    }
    let last = above.glyphs.iter().rev().find(|glyph| !"*_)]".contains(glyph.ch));
    let first = below.glyphs.iter().find(|glyph| !"*_(".contains(glyph.ch));
    let lower_case_follows = first.is_some_and(|glyph| glyph.ch.is_lowercase());
    if below.indented && !lower_case_follows {
        return None;
    }
    let word = &below.glyphs[..run(below.glyphs, |ch| ch != ' ')];
    let mid_sentence = last.is_some_and(|glyph| !".!?\"':—。！？".contains(glyph.ch));
    // Many typists put two spaces after a sentence.
    let gap = if mid_sentence { 1 } else { 2 };
    Some(Break {
        width: above.width,
        reach: above.width + gap + (word[word.len() - 1].origin.end - word[0].origin.start) as usize,
        mid_sentence,
        lower_case_follows,
    })
}

/// The column past which a hard-wrapped text moved a word to the next line; `None` if it is not wrapped.
fn margin(lines: &[Line]) -> Option<usize> {
    let breakable = lines.iter().filter(|line| line.glyphs.iter().any(|glyph| glyph.ch == ' '));
    let mut widths: Vec<usize> = breakable.map(|line| line.width).collect();
    widths.sort_unstable();
    // A few lines may have been lengthened after the wrapping.
    let widest = *widths.get(widths.len().checked_sub(1 + widths.len() / 50)?)?;
    let loose = widest * 3 / 4;
    let breaks = lines.windows(2).filter_map(|pair| between(&pair[0], &pair[1]));
    let full: Vec<Break> = breaks.filter(|at| at.reach > loose && at.width <= WIDEST_WRAP).collect();
    let unfinished: Vec<&Break> = full.iter().filter(|at| at.mid_sentence || at.lower_case_follows).collect();
    let one_width = full.iter().all(|at| at.reach > widest);
    if widest > WIDEST_WRAP || unfinished.is_empty() || (unfinished.len() * 2 < full.len() && !one_width) {
        return None;
    }
    // A program that counts columns fills every line; a page's proportional type leaves them ragged.
    let filled = unfinished.iter().filter(|at| at.reach > widest).count();
    Some(if filled * 10 >= unfinished.len() * 8 { widest } else { loose })
}

/// Whether a wrap fell inside a hyphenated word.
fn ends_in_hyphen(glyphs: &[Glyph]) -> bool {
    matches!(glyphs, [.., letter, hyphen] if hyphen.ch == '-' && letter.ch.is_alphanumeric())
}
