//! Rich Text Format, as Word, LibreOffice, Scrivener and TextEdit write it.

use encoding_rs::{Encoding, WINDOWS_1252};

use super::FileProblem;
use super::prose::{MAX_DEPTH, Prose};

/// What a group inherits from the one around it.
#[derive(Clone, Copy, Default)]
struct Group {
    not_prose: bool,
    deleted: bool,
    hidden: bool,
    /// How many characters follow each `\u` for readers that lack Unicode.
    fallback: usize,
}

struct Reader<'a> {
    rest: &'a [u8],
    group: Group,
    encoding: &'static Encoding,
    /// Fallback characters still to drop.
    dropping: usize,
    /// Text not yet decoded, since a character can take several bytes or two `\u`s.
    bytes: Vec<u8>,
    units: Vec<u16>,
    prose: Prose,
}

pub(super) fn read(rtf: &[u8]) -> Result<Prose, FileProblem> {
    let mut reader = Reader {
        rest: rtf.trim_ascii_start(),
        group: Group { fallback: 1, ..Group::default() },
        encoding: WINDOWS_1252,
        dropping: 0,
        bytes: Vec::new(),
        units: Vec::new(),
        prose: Prose::default(),
    };
    let mut outer = Vec::new();
    loop {
        match reader.take(1)?[0] {
            b'{' if outer.len() == MAX_DEPTH => return Err(FileProblem::TooDeep),
            b'{' => outer.push(reader.group),
            b'}' => {
                reader.group = outer.pop().ok_or(FileProblem::Damaged)?;
                reader.dropping = 0;
                if outer.is_empty() {
                    reader.flush();
                    return Ok(reader.prose);
                }
            }
            b'\\' => reader.control()?,
            b'\r' | b'\n' => {}
            byte => reader.byte(byte),
        }
    }
}

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], FileProblem> {
        self.rest.split_off(..count).ok_or(FileProblem::Damaged)
    }

    fn take_while(&mut self, wanted: impl Fn(&u8) -> bool) -> Result<&'a str, FileProblem> {
        let run = self.take(self.rest.iter().take_while(|byte| wanted(byte)).count())?;
        str::from_utf8(run).map_err(|_| FileProblem::Damaged)
    }

    fn control(&mut self) -> Result<(), FileProblem> {
        let word = self.take_while(u8::is_ascii_alphabetic)?;
        if word.is_empty() {
            return self.symbol();
        }
        let sign = if matches!(self.rest, [b'-', b'0'..=b'9', ..]) { self.take(1).map(|_| -1)? } else { 1 };
        let number = self.take_while(u8::is_ascii_digit)?.parse().ok().map(|number: i32| sign * number);
        self.rest = self.rest.strip_prefix(b" ").unwrap_or(self.rest);
        let count = number.unwrap_or(0).max(0) as usize;
        match word {
            "bin" => self.take(count).map(drop)?,
            "uc" => self.group.fallback = count,
            "u" => {
                // Code units above 32767 are written as negative numbers.
                self.unit(number.unwrap_or(0xfffd) as u16);
                self.dropping = self.group.fallback;
            }
            "ansicpg" => self.encoding = code_page(count),
            "deleted" => self.group.deleted = number != Some(0),
            "v" => self.group.hidden = number != Some(0),
            "plain" => (self.group.deleted, self.group.hidden) = (false, false),
            "outlinelevel" if count < 9 => self.write(Prose::mark_heading),
            "par" | "sect" | "page" | "cell" | "row" => self.write(Prose::end_paragraph),
            "line" => self.write(Prose::end_line),
            "tab" | "emspace" | "enspace" => self.unit(0x20),
            "endash" => self.unit(0x2013),
            "emdash" => self.unit(0x2014),
            "lquote" => self.unit(0x2018),
            "rquote" => self.unit(0x2019),
            "ldblquote" => self.unit(0x201c),
            "rdblquote" => self.unit(0x201d),
            "fonttbl" | "colortbl" | "stylesheet" | "info" | "pict" | "object" | "shp" | "fldinst"
            | "listtext" | "pntext" | "footnote" | "annotation" | "header" | "headerl" | "headerr"
            | "headerf" | "footer" | "footerl" | "footerr" | "footerf" | "xe" | "tc" => {
                self.group.not_prose = true
            }
            _ => {}
        }
        Ok(())
    }

    fn symbol(&mut self) -> Result<(), FileProblem> {
        match self.take(1)?[0] {
            b'\'' => {
                let hex = String::from_utf8_lossy(self.take(2)?);
                self.byte(u8::from_str_radix(&hex, 16).map_err(|_| FileProblem::Damaged)?);
            }
            b'*' => self.group.not_prose = true,
            b'~' => self.byte(b' '),
            b'_' => self.byte(b'-'),
            b'\r' | b'\n' => self.write(Prose::end_paragraph),
            byte @ (b'\\' | b'{' | b'}') => self.byte(byte),
            _ => {}
        }
        Ok(())
    }

    fn shown(&self) -> bool {
        !(self.group.not_prose || self.group.deleted || self.group.hidden)
    }

    fn byte(&mut self, byte: u8) {
        if self.dropping > 0 {
            self.dropping -= 1;
        } else if self.shown() {
            if !self.units.is_empty() {
                self.flush();
            }
            self.bytes.push(byte);
        }
    }

    fn unit(&mut self, unit: u16) {
        if self.shown() {
            self.units.push(unit);
        }
    }

    fn write(&mut self, action: fn(&mut Prose)) {
        if self.shown() {
            self.flush();
            action(&mut self.prose);
        }
    }

    fn flush(&mut self) {
        self.prose.push(&self.encoding.decode_without_bom_handling(&self.bytes).0);
        // TextEdit writes a line break as U+2028.
        self.prose.push_lines(&String::from_utf16_lossy(&self.units).replace('\u{2028}', "\n"));
        self.bytes.clear();
        self.units.clear();
    }
}

fn code_page(number: usize) -> &'static Encoding {
    match number {
        10000 => encoding_rs::MACINTOSH,
        65001 => encoding_rs::UTF_8,
        _ => Encoding::for_label(format!("windows-{number}").as_bytes()).unwrap_or(WINDOWS_1252),
    }
}
