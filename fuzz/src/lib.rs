//! What the importers' targets share.

use std::io::{Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

/// Any bytes are read or refused by name.
pub fn import(name: &str, bytes: &[u8]) {
    if let Err(error) = firstreader::import::read(name, bytes) {
        assert_eq!(error.code(), "unreadable_file");
    }
}

/// Mutation cannot get past a zip's checksums, so what is not a zip becomes the `part` of a sound one.
pub fn import_zipped(name: &str, part: &str, bytes: &[u8]) {
    if bytes.starts_with(b"PK") {
        return import(name, bytes);
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(part, SimpleFileOptions::default().compression_method(CompressionMethod::Stored)).unwrap();
    zip.write_all(bytes).unwrap();
    import(name, zip.finish().unwrap().get_ref());
}
