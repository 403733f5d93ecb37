//! Story files as people save them: .txt, .md, .docx, .odt, .rtf and .html, and the HTML that Word
//! and Google Docs put on the clipboard.
//!
//! Every reader gives the prose alone, with tracked changes accepted and with comments, headers and
//! footnotes left out. One rule, in `title`, then takes the title off, whatever the format.

mod archive;
mod docx;
mod encoding;
mod html;
mod markdown;
mod odt;
mod problem;
mod prose;
mod rtf;
mod title;
mod xml;

use serde::Serialize;

pub use encoding::decode;
pub use problem::FileProblem;

use crate::{Error, Result};

/// The largest file that is opened.
pub const MAX_FILE_BYTES: usize = 20 << 20;
/// Room for a novel, to cut a chapter from, but not for more than an editor can show.
const MAX_CHARACTERS: usize = 2_000_000;
/// The extensions of the files that can be read.
pub const EXTENSIONS: [&str; 9] = ["txt", "text", "md", "markdown", "docx", "odt", "rtf", "html", "htm"];

/// A story as read from a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Imported {
    /// The prose. From a plain text file it is the rest of the file after the title, unchanged.
    pub text: String,
    /// The title, if the file has one.
    pub title: Option<String>,
}

/// Reads a story file. Its content decides the format, and its name only where content cannot.
///
/// ```
/// let story = firstreader::import::read("gate.md", b"# The Gate\n\nShe *shut* it.")?;
/// assert_eq!(story.title.as_deref(), Some("The Gate"));
/// assert_eq!(story.text, "She shut it.");
/// # Ok::<(), firstreader::Error>(())
/// ```
pub fn read(name: &str, bytes: &[u8]) -> Result<Imported> {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    let story = read_as(&extension.to_lowercase(), bytes)
        .map_err(|problem| Error::UnreadableFile { name: name.into(), problem })?;
    match story.text.chars().count() {
        ..=MAX_CHARACTERS => Ok(story),
        found => Err(Error::TooLong { what: "text", unit: "characters", found, most: MAX_CHARACTERS }),
    }
}

fn read_as(extension: &str, bytes: &[u8]) -> Result<Imported, FileProblem> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileProblem::TooLarge);
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return Ok(archive::read(bytes)?.finish());
    }
    if let Some(problem) = FileProblem::foreign(bytes) {
        return Err(problem);
    }
    if bytes.trim_ascii_start().starts_with(b"{\\rtf") {
        return Ok(rtf::read(bytes)?.finish());
    }
    if matches!(extension, "docx" | "odt") {
        return Err(FileProblem::Damaged);
    }
    let text = decode(bytes);
    if is_binary(&text) {
        return Err(FileProblem::NotText);
    }
    if matches!(extension, "html" | "htm" | "xhtml") || html::is_page(&text) {
        return Ok(html::read(&text)?.finish());
    }
    let (named, body) = markdown::front_matter(&text);
    let story = match extension {
        "md" | "markdown" => markdown::read(body)?.finish(),
        _ => title::split(body, false),
    };
    Ok(Imported { title: named.or(story.title), ..story })
}

/// A stray control character does not make a text binary; one in twenty does.
fn is_binary(text: &str) -> bool {
    let controls = text.bytes().filter(|byte| matches!(byte, 0..=8 | 14..=31)).count();
    controls * 20 > text.len()
}
