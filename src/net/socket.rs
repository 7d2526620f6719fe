//! One TCP connection, as lines of bounded length that must come by a deadline.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::mem;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use super::Timing;
use super::keys::{ReceivingKey, SendingKey};
use super::protocol::LINE_LIMIT;

const LINE_WITH_END: usize = LINE_LIMIT + "\r\n".len();
/// A side that takes in nothing for so long has stopped reading.
const STUCK_WRITE: Duration = Timing::USUAL.broken_after;

pub struct Socket {
    reader: BufReader<TimedStream>,
    /// What has come of the next line.
    begun: Vec<u8>,
}

impl Socket {
    pub fn new(stream: TcpStream, deadline: Instant) -> io::Result<Self> {
        unless_reset(stream.set_nodelay(true))?;
        unless_reset(stream.set_write_timeout(Some(STUCK_WRITE)))?;
        Ok(Self { reader: BufReader::new(TimedStream { stream, deadline }), begun: Vec::new() })
    }

    pub fn stream(&self) -> &TcpStream {
        &self.reader.get_ref().stream
    }

    pub fn set_deadline(&mut self, deadline: Instant) {
        self.reader.get_mut().deadline = deadline;
    }

    pub fn is_overdue(&self) -> bool {
        Instant::now() > self.reader.get_ref().deadline
    }

    /// Fails with `InvalidData` for a line that is too long or is not UTF-8. After `WouldBlock` on
    /// a stream that does not block, the next call goes on with the same line. Any other failure is
    /// final, since Windows leaves a socket in no known state once a read has timed out.
    pub fn line(&mut self) -> io::Result<String> {
        let room = LINE_WITH_END - self.begun.len();
        self.reader.by_ref().take(room as u64).read_until(b'\n', &mut self.begun)?;
        let bytes = mem::take(&mut self.begun);
        let line = match bytes.strip_suffix(b"\n") {
            Some(line) => line.strip_suffix(b"\r").unwrap_or(line),
            None if bytes.len() < LINE_WITH_END => return Err(ErrorKind::UnexpectedEof.into()),
            None => &bytes,
        };
        match str::from_utf8(line) {
            Ok(text) if text.len() <= LINE_LIMIT => Ok(text.to_owned()),
            _ => Err(ErrorKind::InvalidData.into()),
        }
    }

    /// What the next line holds. It also fails with `InvalidData` if that does not decrypt.
    pub fn receive(&mut self, key: &mut ReceivingKey) -> io::Result<String> {
        key.decrypt(&self.line()?).ok_or(ErrorKind::InvalidData.into())
    }
}

pub fn send_in_the_clear(mut stream: &TcpStream, line: &impl Display) -> io::Result<()> {
    stream.write_all(format!("{line}\n").as_bytes())
}

pub fn send(stream: &TcpStream, key: &mut SendingKey, message: &impl Display) -> io::Result<()> {
    send_in_the_clear(stream, &key.encrypt(message).ok_or(ErrorKind::InvalidInput)?)
}

/// A stream with a deadline for many reads, which a trickle of bytes cannot put off.
struct TimedStream {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for TimedStream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // Never zero: what arrived while the process was suspended must still be read.
        const LEAST: Duration = Duration::from_millis(1);
        let left = self.deadline.saturating_duration_since(Instant::now()).max(LEAST);
        unless_reset(self.stream.set_read_timeout(Some(left)))?;
        self.stream.read(buffer)
    }
}

/// macOS refuses any option on a socket that the other side has reset. None is needed there, since
/// no call can block, and what has arrived, such as a `bye`, must still be read.
fn unless_reset(option_set: io::Result<()>) -> io::Result<()> {
    match option_set {
        Err(error) if error.kind() == ErrorKind::InvalidInput => Ok(()),
        result => result,
    }
}
