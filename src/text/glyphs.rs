//! Characters with their places in the original, each in its plainest spelling.

use unicode_normalization::char::{compose, decompose_compatible};

use super::Span;

/// A character and where it came from.
#[derive(Debug, Clone, Copy)]
pub struct Glyph {
    pub ch: char,
    pub origin: Span,
}

/// Reads a text into glyphs, with `\n` for every kind of line end and a space for every blank.
pub fn read(original: &str) -> Vec<Glyph> {
    let mut glyphs: Vec<Glyph> = Vec::with_capacity(original.len());
    let (mut offset, mut previous) = (0, '\n');
    for (byte, ch) in original.char_indices() {
        let origin = Span { start: offset, end: offset + ch.len_utf16() as u32 };
        offset = origin.end;
        let after_return = std::mem::replace(&mut previous, ch) == '\r';
        if !ch.is_ascii()
            && let Some(last) = glyphs.last_mut()
            && let Some(composed) = compose(last.ch, ch)
        {
            (last.ch, last.origin.end) = (composed, origin.end);
            continue;
        }
        let mut push = |ch| glyphs.push(Glyph { ch, origin });
        match ch {
            '\n' if after_return => {}
            // A file whose line ends were converted twice.
            '\r' if after_return && original[byte..].starts_with("\r\n") => {}
            '\n' | '\r' | '\u{b}' | '\u{85}' | '\u{2028}' => push('\n'),
            '\u{c}' | '\u{2029}' => "\n\n".chars().for_each(push),
            '‘' | '’' | '‚' | '‛' | '′' | '´' | 'ʼ' | '‹' | '›' => push('\''),
            '“' | '”' | '„' | '‟' | '″' | '«' | '»' => push('"'),
            '‐' | '‑' | '‒' | '−' => push('-'),
            '―' | '⸺' => push('—'),
            '…' | 'ﬀ'..='ﬆ' => decompose_compatible(ch, push),
            _ if ch.is_whitespace() => push(' '),
            _ if is_invisible(ch) => {}
            _ => push(ch),
        }
    }
    glyphs
}

/// Controls, soft hyphens, zero-width and direction marks, and variation selectors.
fn is_invisible(ch: char) -> bool {
    ch.is_control()
        || matches!(ch, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The character at `index`, or a space outside the glyphs.
pub fn at(glyphs: &[Glyph], index: usize) -> char {
    glyphs.get(index).map_or(' ', |glyph| glyph.ch)
}

/// How many glyphs at the start satisfy `test`.
pub fn run(glyphs: &[Glyph], test: impl Fn(char) -> bool) -> usize {
    glyphs.iter().take_while(|glyph| test(glyph.ch)).count()
}

/// The glyphs without spaces at either end.
pub fn trim(glyphs: &[Glyph]) -> &[Glyph] {
    let end = glyphs.iter().rposition(|glyph| glyph.ch != ' ').map_or(0, |last| last + 1);
    &glyphs[run(&glyphs[..end], |ch| ch == ' ')..end]
}
