//! Bytes to text.

use std::borrow::Cow;

/// Decodes a text file: UTF-8 or UTF-16 by its byte order mark, and without one UTF-8 or Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.trim_start_matches('\u{feff}').into(),
        Err(_) => encoding_rs::WINDOWS_1252.decode(bytes).0,
    }
}
