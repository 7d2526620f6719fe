//! Lines as people save them: UTF-8, or UTF-16 with a byte-order mark; ended by LF, CRLF or CR.

use std::io::{self, BufRead, Bytes};

use crate::command::Refusal;

/// In code units, which in UTF-8 are bytes.
const LINE_LIMIT: usize = 4096;
const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

pub type Line = Result<String, Refusal>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    NotYetKnown,
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

/// It never reads past a line's end, since at a terminal that would wait for the next line.
pub struct LineReader<R> {
    bytes: Bytes<R>,
    /// A byte that was read in looking for a byte-order mark.
    put_back: Option<u8>,
    encoding: Encoding,
    after_return: bool,
    has_ended: bool,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(input: R) -> Self {
        Self {
            bytes: input.bytes(),
            put_back: None,
            encoding: Encoding::NotYetKnown,
            after_return: false,
            has_ended: false,
        }
    }

    /// The next line, in constant memory however long it is, or `None` at the end of input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let mut units = Vec::new();
        loop {
            let unit = self.next_unit()?;
            let completes_crlf = self.after_return && unit == Some(LF);
            self.after_return = unit == Some(CR);
            match unit {
                Some(LF) if completes_crlf => {}
                None if units.is_empty() => return Ok(None),
                None | Some(LF | CR) => return Ok(Some(self.decode(&units))),
                Some(unit) if units.len() <= LINE_LIMIT => units.push(unit),
                Some(_) => {}
            }
        }
    }

    fn decode(&self, units: &[u16]) -> Line {
        if units.len() > LINE_LIMIT {
            return Err(Refusal::LineTooLong { bytes: LINE_LIMIT });
        }
        if self.encoding == Encoding::Utf8 {
            let bytes: Vec<_> = units.iter().map(|&unit| unit as u8).collect();
            Ok(String::from_utf8_lossy(&bytes).into_owned())
        } else {
            Ok(String::from_utf16_lossy(units))
        }
    }

    fn next_unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.next_byte()? else { return Ok(None) };
        let join = match self.encoding {
            Encoding::NotYetKnown => return self.detect_encoding(first),
            Encoding::Utf8 => return Ok(Some(first.into())),
            Encoding::Utf16LittleEndian => u16::from_le_bytes,
            Encoding::Utf16BigEndian => u16::from_be_bytes,
        };
        Ok(self.next_byte()?.map(|second| join([first, second])))
    }

    /// Returns the first unit after any byte-order mark of UTF-16.
    fn detect_encoding(&mut self, first: u8) -> io::Result<Option<u16>> {
        let second = if matches!(first, 0xFE | 0xFF) { self.next_byte()? } else { None };
        match (first, second) {
            (0xFF, Some(0xFE)) => self.encoding = Encoding::Utf16LittleEndian,
            (0xFE, Some(0xFF)) => self.encoding = Encoding::Utf16BigEndian,
            _ => {
                self.encoding = Encoding::Utf8;
                self.put_back = second;
                return Ok(Some(first.into()));
            }
        }
        self.next_unit()
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        if self.put_back.is_some() || self.has_ended {
            return Ok(self.put_back.take());
        }
        let byte = self.bytes.next().transpose()?;
        self.has_ended = byte.is_none();
        Ok(byte)
    }
}
