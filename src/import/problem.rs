//! Why a file cannot be read, and what to do about it.

/// The cause of [`Error::UnreadableFile`](crate::Error::UnreadableFile).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileProblem {
    /// Over [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES).
    #[error("it is larger than 20 MB. Save a copy without pictures, or paste the text")]
    TooLarge,
    /// Its text unzips to over 100 MB.
    #[error("it unzips to more than 100 MB. Copy the story into a new document, or paste the text")]
    UnzipsTooLarge,
    /// A PDF.
    #[error("it is a PDF. Open the document that it was made from, or copy its text and paste it")]
    Pdf,
    /// A binary Word file.
    #[error("it is in Word's old .doc format. Open it in Word and save it as .docx")]
    OldWord,
    /// Encrypted.
    #[error("it is protected by a password. Save a copy without the password")]
    Protected,
    /// Cut short or corrupt.
    #[error("it is damaged or incomplete. Open it in the program that made it and save it again")]
    Damaged,
    /// More markup, or deeper nesting, than any word processor writes.
    #[error(
        "it has too much formatting, or formatting nested too deeply. Save it as plain text, or paste the text"
    )]
    TooDeep,
    /// A picture, a spreadsheet, an archive or the like.
    #[error("it is not a text document. Save the story as .docx, .odt, .rtf, .html, .md or .txt")]
    NotText,
}

impl FileProblem {
    /// Recognises the formats that writers have and that cannot be read.
    pub(super) fn foreign(bytes: &[u8]) -> Option<Self> {
        if bytes.starts_with(b"%PDF-") {
            return Some(Self::Pdf);
        }
        // Word keeps both a .doc and a password-protected .docx in a compound file. Only the second
        // has a stream of this name, which the directory spells in UTF-16.
        let stream: Vec<u8> = "EncryptedPackage".bytes().flat_map(|byte| [byte, 0]).collect();
        let encrypted = || bytes.windows(stream.len()).any(|window| window == stream);
        let compound = bytes.starts_with(b"\xd0\xcf\x11\xe0");
        compound.then(|| if encrypted() { Self::Protected } else { Self::OldWord })
    }
}
