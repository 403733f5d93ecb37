//! One spelling for spaces, dashes and ellipses, however they were typed or autocorrected.

use super::Span;
use super::glyphs::{Glyph, at, run, trim};

/// Collapses spaces, closes up `. . .`, and writes every dash as an unspaced em dash.
pub fn settle(paragraph: &[Glyph]) -> Vec<Glyph> {
    let paragraph = trim(paragraph);
    let mut settled: Vec<Glyph> = Vec::with_capacity(paragraph.len());
    let mut index = 0;
    while let Some(&glyph) = paragraph.get(index) {
        let rest = &paragraph[index..];
        let gap = run(rest, |ch| " -–—".contains(ch));
        if gap > 0 {
            settle_gap(&rest[..gap], at(rest, gap), &mut settled);
            index += gap;
        } else {
            if glyph.ch == '.' {
                close_up_dots(rest, &mut settled);
            }
            settled.push(glyph);
            index += 1;
        }
    }
    settled
}

/// Writes a run of spaces, hyphens and dashes that stands before the character `next`.
fn settle_gap(gap: &[Glyph], next: char, settled: &mut Vec<Glyph>) {
    let marks = trim(gap);
    let (spaced_before, spaced_after) = (gap[0].ch == ' ', gap[gap.len() - 1].ch == ' ');
    match marks {
        [] => settled.push(gap[0]),
        // A hyphen, a range or a minus sign touches its word on at least one side.
        [mark]
            if mark.ch != '—'
                && (!(spaced_before || spaced_after) && next.is_alphanumeric()
                    || next.is_numeric() && !spaced_after) =>
        {
            settled.extend(spaced_before.then_some(gap[0]));
            settled.push(Glyph { ch: '-', ..*mark });
        }
        [first, ..] => {
            let origin = Span { start: first.origin.start, end: marks[marks.len() - 1].origin.end };
            settled.push(Glyph { ch: '—', origin });
        }
    }
}

/// Drops the space before a dot that is part of an ellipsis.
fn close_up_dots(rest: &[Glyph], settled: &mut Vec<Glyph>) {
    let more_dots = rest[1..].iter().find(|glyph| glyph.ch != ' ').is_some_and(|glyph| glyph.ch == '.');
    if let [.., before, space] = settled[..]
        && space.ch == ' '
        && (before.ch == '.' || more_dots)
    {
        settled.pop();
    }
}
