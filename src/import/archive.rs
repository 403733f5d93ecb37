//! The zip file around a .docx or an .odt.

use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::prose::Prose;
use super::{FileProblem, docx, odt};

const MAX_UNZIPPED_BYTES: u64 = 100 << 20;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) fn read(bytes: &[u8]) -> Result<Prose, FileProblem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(problem)?;
    // Word Online numbers the main part.
    for name in ["word/document.xml", "word/document2.xml"] {
        if let Some(xml) = part(&mut archive, name)? {
            return docx::read(&xml);
        }
    }
    let manifest = part(&mut archive, "META-INF/manifest.xml")?.unwrap_or_default();
    if manifest.contains("encryption-data") {
        return Err(FileProblem::Protected);
    }
    odt::read(&part(&mut archive, "content.xml")?.ok_or(FileProblem::NotText)?)
}

fn part(archive: &mut Archive, name: &str) -> Result<Option<String>, FileProblem> {
    let file = match archive.by_name(name) {
        Err(ZipError::FileNotFound) => return Ok(None),
        file => file.map_err(problem)?,
    };
    let declared = file.size();
    if declared > MAX_UNZIPPED_BYTES {
        return Err(FileProblem::UnzipsTooLarge);
    }
    // The declared size may be false, so no more than that is unzipped.
    let mut xml = String::new();
    match file.take(declared + 1).read_to_string(&mut xml) {
        Ok(length) if length as u64 == declared => Ok(Some(xml)),
        _ => Err(FileProblem::Damaged),
    }
}

fn problem(error: ZipError) -> FileProblem {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => FileProblem::Protected,
        _ => FileProblem::Damaged,
    }
}
