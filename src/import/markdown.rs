//! Markdown, and the front matter that note-taking and blogging tools put above it.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::prose::{Prose, limit_markup};
use super::{FileProblem, html};
use crate::text::among;

/// The title in a YAML or TOML block at the top of `text`, and what follows that block.
pub(super) fn front_matter(text: &str) -> (Option<String>, &str) {
    let split = || {
        let start = text.trim_start();
        let fence = ["---", "+++"].into_iter().find(|fence| start.starts_with(fence))?;
        let mut lines = start.split_inclusive(['\n', '\r']);
        let mut length = lines.next()?.len();
        let (mut title, mut has_field) = (None, false);
        for line in lines {
            length += line.len();
            if line.trim_end() == fence || line.trim_end() == "..." {
                let is_matter = has_field || title.is_some();
                return is_matter.then(|| (title, start[length..].trim_start_matches(['\r', '\n'])));
            }
            match line.split_once([':', '=']).map(|(key, value)| (key.trim_end(), value.trim())) {
                Some((key, value)) if key.eq_ignore_ascii_case("title") => {
                    title = Some(value.trim_matches(['"', '\'']).to_owned());
                }
                Some((key, _)) if key.split(' ').count() <= 2 => {
                    // "Mum: where are you?" has the same shape.
                    has_field |= key.starts_with(char::is_lowercase) || among("Author Date Tags", key);
                }
                _ if line.starts_with([' ', '\t', '-', '#', '[', '\r', '\n']) => {}
                // Prose between two scene breaks.
                _ => return None,
            }
        }
        None
    };
    split().unwrap_or((None, text))
}

pub(super) fn read(text: &str) -> Result<Prose, FileProblem> {
    // The parser keeps a node for nearly every mark and line.
    limit_markup(text, b"\n\r>*_-[]<`~#&\\")?;
    let text = text.replace("\r\n", "\n");
    let text = text.split(['\n', '\r']).map(as_meant).collect::<Vec<_>>().join("\n");
    let options =
        Options::ENABLE_FOOTNOTES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_HEADING_ATTRIBUTES;
    let mut prose = Prose::default();
    let mut markup = String::new();
    let mut hidden = 0;
    for event in Parser::new_ext(&text, options) {
        match event {
            Event::Start(Tag::FootnoteDefinition(_) | Tag::Image { .. }) => hidden += 1,
            Event::End(TagEnd::FootnoteDefinition | TagEnd::Image) => hidden -= 1,
            _ if hidden > 0 => {}
            Event::Start(Tag::Heading { .. }) => prose.mark_heading(),
            Event::Text(text) | Event::Code(text) => prose.push_lines(&text),
            Event::SoftBreak | Event::HardBreak => prose.end_line(),
            Event::InlineHtml(tag) if tag.starts_with("<br") => prose.end_line(),
            Event::Html(line) => markup.push_str(&line),
            Event::End(TagEnd::HtmlBlock) => {
                html::read_into(&mut prose, &std::mem::take(&mut markup));
                prose.end_paragraph();
            }
            Event::Rule => prose.scene_break(),
            Event::Start(Tag::List(_))
            | Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::CodeBlock) => {
                prose.end_paragraph();
            }
            _ => {}
        }
    }
    Ok(prose)
}

/// Respells a line wherever CommonMark would drop what a writer means as prose.
fn as_meant(line: &str) -> String {
    // Writers indent paragraphs, not code.
    let line = line.trim_start();
    // A scene break must not make a heading of the paragraph above it.
    if line.starts_with("---") && line.trim_end().bytes().all(|byte| byte == b'-') {
        return format!("\n{line}");
    }
    // A year that opens a paragraph is no list's number.
    let (number, rest) = line.split_at(line.bytes().take_while(u8::is_ascii_digit).count());
    let mut parts = rest.split('<');
    let escape = if !number.is_empty() && rest.starts_with(['.', ')']) { "\\" } else { "" };
    let mut meant = [number, escape, parts.next().unwrap_or("")].concat();
    // Angle brackets often mark telepathy or another language.
    for part in parts {
        let name =
            part.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or("");
        meant += if meant.ends_with('\\') || part.starts_with('!') || html::is_element(name) {
            "<"
        } else {
            "&lt;"
        };
        meant += part;
    }
    meant
}
