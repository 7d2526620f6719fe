//! Lines as people save them: UTF-8, or UTF-16 with a byte-order mark; ended by LF, CRLF or CR.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8};

use crate::command::Refusal;

/// In bytes of UTF-8.
const LINE_LIMIT: usize = 4096;
const CHUNK: usize = 1024;

pub type Received = Result<String, Refusal>;

/// It never waits for more than a line, since at a terminal more would not come.
pub struct LineReader<R> {
    input: R,
    decoder: Decoder,
    decoded: VecDeque<char>,
    after_return: bool,
    has_ended: bool,
}

impl<R: Read> LineReader<R> {
    pub fn new(input: R) -> Self {
        let (decoder, decoded) = (UTF_8.new_decoder(), VecDeque::new());
        Self { input, decoder, decoded, after_return: false, has_ended: false }
    }

    /// The next line, in constant memory however long it is, or `None` at the end of input.
    pub fn read(&mut self) -> io::Result<Option<Received>> {
        let mut line = String::new();
        loop {
            let next = self.next_character()?;
            let completes_crlf = self.after_return && next == Some('\n');
            self.after_return = next == Some('\r');
            match next {
                Some('\n') if completes_crlf => {}
                None if line.is_empty() => return Ok(None),
                None | Some('\n' | '\r') => break,
                Some(character) if line.len() <= LINE_LIMIT => line.push(character),
                Some(_) => {}
            }
        }
        let is_too_long = line.len() > LINE_LIMIT;
        Ok(Some(if is_too_long {
            Err(Refusal::LineTooLong { bytes: LINE_LIMIT })
        } else {
            Ok(line)
        }))
    }

    fn next_character(&mut self) -> io::Result<Option<char>> {
        while self.decoded.is_empty() && !self.has_ended {
            let mut bytes = [0; CHUNK];
            let length = self.input.read(&mut bytes)?;
            self.has_ended = length == 0;
            let room = self.decoder.max_utf8_buffer_length(length).unwrap_or_default();
            let mut text = String::with_capacity(room);
            let _ = self.decoder.decode_to_string(&bytes[..length], &mut text, self.has_ended);
            self.decoded.extend(text.chars());
        }
        Ok(self.decoded.pop_front())
    }
}
