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
    let margin = margin(&lines);
    let mut paragraphs: Vec<Vec<Glyph>> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let wrapped = index > 0 && between(&lines[index - 1], line).is_some_and(|at| at.is_wrap(margin));
        match paragraphs.last_mut() {
            Some(paragraph) if wrapped => {
                if !ends_in_hyphen(paragraph) {
                    paragraph.push(Glyph { ch: ' ', ..paragraph[paragraph.len() - 1] });
                }
                paragraph.extend(line.glyphs);
            }
            _ => paragraphs.push(line.glyphs.to_vec()),
        }
    }
    paragraphs
}

impl Break {
    fn is_wrap(&self, margin: Option<usize>) -> bool {
        (self.mid_sentence && self.lower_case_follows) || margin.is_some_and(|margin| self.reach > margin)
    }
}

fn lines(glyphs: &[Glyph]) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut opens_block = true;
    let indent = |line: &[Glyph]| run(line, |ch| ch == ' ');
    let all = glyphs.split(|glyph| glyph.ch == '\n');
    let edge = all.clone().filter(|line| indent(line) < line.len()).map(indent).min().unwrap_or(0);
    for whole in all {
        let glyphs = trim(&whole[run(whole, |ch| ch == ' ' || ch == '>')..]);
        if glyphs.iter().all(|glyph| " *-_#~=•·⁂—–".contains(glyph.ch)) && !is_wrapped_dash(glyphs) {
            opens_block = true;
            continue;
        }
        let width = (glyphs[glyphs.len() - 1].origin.end - whole[0].origin.start) as usize;
        let indented = indent(whole) > edge;
        lines.push(Line { glyphs, width, indented, opens_block });
        opens_block = false;
    }
    lines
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
    Some(Break {
        width: above.width,
        reach: above.width + 1 + (word[word.len() - 1].origin.end - word[0].origin.start) as usize,
        mid_sentence: last.is_some_and(|glyph| !".!?\"':—。！？".contains(glyph.ch)),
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
    if widest > WIDEST_WRAP || unfinished.is_empty() || unfinished.len() * 2 < full.len() {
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
