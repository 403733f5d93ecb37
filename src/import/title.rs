//! Takes the title, byline and a manuscript's contact lines off the top of a story.

use super::Imported;

/// Room for a manuscript's name, address, word count, title and byline.
const OPENING_LINES: usize = 10;
/// Room under a title for a subtitle, an author and a date.
const LINES_UNDER_TITLE: usize = 3;

#[derive(Clone, Copy)]
struct Line<'a> {
    /// Without the marks that plain text puts around a title.
    text: &'a str,
    /// Where it starts in the whole text.
    start: usize,
    /// Whether a blank line or a rule follows.
    apart: bool,
}

impl Line<'_> {
    fn words(&self) -> usize {
        self.text.split_whitespace().count()
    }

    /// Short, and neither a sentence nor speech.
    fn is_label(&self) -> bool {
        let open = self.text.ends_with(|c: char| c.is_alphanumeric() || c == ')');
        let asks = self.text.ends_with(['?', '!']) && self.words() > 2 && self.is_title_case();
        self.words() <= 10
            && self.text.len() <= 100
            && self.text.starts_with(char::is_alphanumeric)
            && (open || asks)
    }

    fn is_title_case(&self) -> bool {
        let mut words = self.text.split_whitespace().enumerate();
        words.all(|(index, word)| !word.starts_with(char::is_lowercase) || (index > 0 && word.len() <= 4))
            && !self.text.rsplit(' ').next().is_some_and(|last| last.starts_with(char::is_lowercase))
    }

    /// A street, a telephone number, an email address or a word count.
    fn is_contact(&self) -> bool {
        self.words() <= 10 && self.text.contains(|c: char| c.is_ascii_digit() || c == '@')
    }

    fn unquoted(self) -> Self {
        Self { text: self.text.trim_matches(['"', '“', '”']), ..self }
    }

    fn is_byline(&self) -> bool {
        let name = ["by ", "By ", "BY "].iter().find_map(|by| self.text.strip_prefix(by));
        name.is_some_and(|text| {
            self.words() <= 5 && self.is_label() && Line { text, ..*self }.is_title_case()
        })
    }
}

/// Parts the title from the story. `styled` says that the file marks its first line as a heading.
pub(super) fn split(text: &str, styled: bool) -> Imported {
    let lines = opening_lines(text);
    let styled = styled || text.trim_start().starts_with("# ");
    match find(&lines, styled) {
        Some((title, story)) => Imported { text: text[story.start..].into(), title: Some(title.text.into()) },
        None => Imported { text: text.into(), title: None },
    }
}

/// The title's line and the story's first.
fn find<'a>(lines: &'a [Line<'a>], styled: bool) -> Option<(Line<'a>, &'a Line<'a>)> {
    if let Some(byline) = lines.iter().position(Line::is_byline)
        && let Some((title, above)) = lines[..byline].split_last()
        && title.unquoted().is_label()
        && above.iter().all(|line| line.is_label() || line.is_contact())
    {
        return Some((title.unquoted(), lines.get(byline + 1)?));
    }
    let (first, rest) = lines.split_first()?;
    let under = rest.iter().take(LINES_UNDER_TITLE);
    let under = under.take_while(|line| line.is_byline() || (line.is_label() && line.is_title_case()));
    let story = rest.get(under.count())?;
    // A first line that runs on into the next is the start of a hard-wrapped sentence.
    let stands_alone = (first.apart || first.is_title_case()) && !story.text.starts_with(char::is_lowercase);
    let is_title = if styled { first.words() <= 30 } else { first.is_label() && stands_alone };
    is_title.then_some((*first, story))
}

fn opening_lines(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    let mut start = 0;
    for piece in text.split_inclusive(['\n', '\r']) {
        let rest_of_crlf = piece == "\n" && text[..start].ends_with('\r');
        if piece.contains(char::is_alphanumeric) {
            let bare = piece.trim_matches(|c: char| c.is_whitespace() || "#*_%".contains(c));
            lines.push(Line { text: bare, start, apart: false });
        } else if let Some(last) = lines.last_mut() {
            last.apart |= !rest_of_crlf;
        }
        if lines.len() > OPENING_LINES {
            break;
        }
        start += piece.len();
    }
    lines
}
