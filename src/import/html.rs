//! Web pages, and what Word, LibreOffice and Google Docs export or put on the clipboard.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::FileProblem;
use super::prose::{Prose, limit_markup};
use crate::text::among;

const BLOCKS: &str = "p div li tr td th dd dt blockquote section article header pre center h1 h2 h3 h4 h5 h6";
const NOT_PROSE: &str =
    "title script style template noscript svg xml nav aside footer figcaption button select rt del";
const WITHOUT_END_TAG: &str = "br hr img input meta link wbr col area base embed source track";
const OTHERS: &str = "a b i u s em strong span sup sub small big font code ins mark strike cite abbr q \
    ul ol dl table thead tbody figure details summary iframe html head body main";
/// How pandoc, Word, LibreOffice and Google Docs mark notes, comments, deletions and page furniture,
/// as `attribute=fragment`.
const NOT_PROSE_MARKS: &str = "class=footnote class=endnote class=msocom class=msodel class=deletion \
    class=comment-start role=doc-noteref role=doc-endnotes id=sdfootnote id=sdendnote title=header title=footer \
    style=display:none style=mso-list:ignore style=mso-element:footnote style=mso-element:endnote \
    style=mso-element:comment style=mso-element:header style=mso-element:footer \
    href=#_ftn href=#_edn href=#ftnt href=#cmnt";

/// Whether a text is a whole page, whatever its file is called.
pub(super) fn is_page(text: &str) -> bool {
    let start: String = text.trim_start().chars().take(14).collect::<String>().to_lowercase();
    start == "<!doctype html" || start.starts_with("<html")
}

pub(super) fn read(markup: &str) -> Result<Prose, FileProblem> {
    limit_markup(markup, b"<")?;
    let mut prose = Prose::default();
    read_into(&mut prose, markup);
    Ok(prose)
}

pub(super) fn read_into(prose: &mut Prose, markup: &str) {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut hidden, mut preformatted) = (Inside::default(), Inside::default());
    for Ok(token) in Tokenizer::new_with_emitter(markup, emitter) {
        match token {
            Token::StartTag(tag) => {
                let name = &*String::from_utf8_lossy(&tag.name);
                // Google Docs lists notes and comments last, each opening with a link back.
                if has(&tag, "href=#ftnt_ref") || has(&tag, "href=#cmnt_ref") {
                    return;
                }
                let encloses = !tag.self_closing && !among(WITHOUT_END_TAG, name);
                hidden.open(name, || encloses && is_hidden(name, &tag));
                preformatted.open(name, || encloses && (name == "pre" || has(&tag, "style=white-space:pre")));
                match name {
                    _ if hidden.is_inside() => {}
                    "br" => prose.end_line(),
                    "hr" => prose.scene_break(),
                    _ if among(BLOCKS, name) => {
                        prose.end_paragraph();
                        if name.len() == 2 && name.starts_with('h') || has(&tag, "class=title") {
                            prose.mark_heading();
                        }
                    }
                    _ => {}
                }
            }
            Token::EndTag(tag) => {
                let name = &*String::from_utf8_lossy(&tag.name);
                if !hidden.is_inside() && among(BLOCKS, name) {
                    prose.end_paragraph();
                }
                hidden.close(name);
                preformatted.close(name);
            }
            Token::String(_) if hidden.is_inside() => {}
            Token::String(text) if preformatted.is_inside() => {
                prose.push_lines(&String::from_utf8_lossy(&text))
            }
            Token::String(text) => prose.push(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
}

/// Whether a name is that of an element that a story's Markdown might hold.
pub(super) fn is_element(name: &str) -> bool {
    [BLOCKS, NOT_PROSE, WITHOUT_END_TAG, OTHERS].iter().any(|names| among(names, name))
}

fn is_hidden(name: &str, tag: &StartTag<()>) -> bool {
    let marked = || {
        !tag.attributes.is_empty()
            && !among("html body main article", name)
            && (tag.attributes.contains_key(b"hidden".as_slice())
                || NOT_PROSE_MARKS.split(' ').any(|mark| has(tag, mark)))
    };
    among(NOT_PROSE, name) || marked()
}

/// Whether the tag matches `attribute=fragment`, case and spaces aside.
fn has(tag: &StartTag<()>, mark: &str) -> bool {
    let (attribute, fragment) = mark.split_once('=').expect("marks are written attribute=fragment");
    tag.attributes.get(attribute.as_bytes()).is_some_and(|value| {
        let value = String::from_utf8_lossy(value).to_ascii_lowercase();
        // A class such as "has-footnotes" is that of what surrounds them.
        let is_own = |word: &&str| !["has-", "with-", "no-"].iter().any(|prefix| word.starts_with(prefix));
        value.split_ascii_whitespace().filter(is_own).collect::<String>().contains(fragment)
    })
}

/// Follows one element to its end tag. It counts and keeps no stack, so nesting costs nothing.
#[derive(Default)]
struct Inside {
    name: String,
    depth: usize,
}

impl Inside {
    fn is_inside(&self) -> bool {
        self.depth > 0
    }

    fn open(&mut self, name: &str, wanted: impl FnOnce() -> bool) {
        if self.is_inside() && name == self.name {
            // These need no end tag: the next one ends the last.
            self.depth = if among("p li td tr", name) { 0 } else { self.depth + 1 };
        }
        if !self.is_inside() && wanted() {
            *self = Self { name: name.into(), depth: 1 };
        }
    }

    fn close(&mut self, name: &str) {
        if self.is_inside() && name == self.name {
            self.depth -= 1;
        }
    }
}
