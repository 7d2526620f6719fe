//! One TCP connection, as lines. Each direction has a thread, so the game never waits for either.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::Timing;
use super::protocol::{LINE_LIMIT, Message};

const LINE_WITH_END: usize = LINE_LIMIT + "\r\n".len();
/// A side that leaves so many writes unread has stopped reading.
const MOST_UNSENT: usize = 1024;
/// How long leaving waits for the last lines to go out.
const LAST_LINES: Duration = Duration::from_millis(200);

/// The sending half. When it is dropped, what was sent goes out and the connection closes.
pub struct Connection {
    stream: TcpStream,
    unsent: SyncSender<String>,
    /// Nothing comes on it. It ends when the writing thread does.
    writer_alive: Receiver<()>,
}

impl Connection {
    pub fn start(stream: &TcpStream, timing: Timing) -> io::Result<Self> {
        unless_reset(stream.set_nodelay(true))?;
        unless_reset(stream.set_write_timeout(Some(timing.broken_after)))?;
        let (unsent, queue) = mpsc::sync_channel(MOST_UNSENT);
        let (alive, writer_alive) = mpsc::channel::<()>();
        let writing = stream.try_clone()?;
        thread::Builder::new().spawn(move || {
            write_until_closed(writing, &queue, timing.ping_every);
            drop(alive);
        })?;
        Ok(Self { stream: stream.try_clone()?, unsent, writer_alive })
    }

    /// Sends `messages` in one write, so that they arrive together.
    pub fn send(&self, messages: &[Message]) {
        let lines = messages.iter().map(|message| format!("{message}\n")).collect();
        if self.unsent.try_send(lines).is_err() {
            let _ = self.stream.shutdown(Shutdown::Both);
        }
    }

    pub fn say_bye(self) {
        self.send(&[Message::Bye]);
        drop(self.unsent);
        let _ = self.writer_alive.recv_timeout(LAST_LINES);
    }
}

fn write_until_closed(mut stream: TcpStream, queue: &Receiver<String>, ping_every: Duration) {
    let mut next_ping = Instant::now() + ping_every;
    loop {
        let lines = match queue.recv_timeout(next_ping.saturating_duration_since(Instant::now())) {
            Ok(lines) => lines,
            Err(RecvTimeoutError::Timeout) => {
                next_ping = Instant::now() + ping_every;
                format!("{}\n", Message::Ping)
            }
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if stream.write_all(lines.as_bytes()).is_err() {
            break;
        }
    }
    let _ = stream.shutdown(Shutdown::Both);
}

/// The receiving half.
pub struct Incoming {
    reader: BufReader<TimedStream>,
    /// What has come of the next line.
    begun: Vec<u8>,
    /// A message that was looked at, and left for the next reader.
    put_back: Option<Message>,
}

impl Incoming {
    /// Reading fails with a time-out unless the first lines have come by `deadline`.
    pub fn new(stream: TcpStream, deadline: Instant) -> Self {
        let reader = BufReader::new(TimedStream { stream, deadline: Some(deadline) });
        Self { reader, begun: Vec::new(), put_back: None }
    }

    pub fn stream(&self) -> &TcpStream {
        &self.reader.get_ref().stream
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

    pub fn is_mid_line(&self) -> bool {
        !self.begun.is_empty()
    }

    /// Whether `line` would return without asking the socket.
    pub fn has_a_line(&self) -> bool {
        self.reader.buffer().contains(&b'\n')
    }

    pub fn put_back(&mut self, message: Option<Message>) {
        self.put_back = message;
    }

    /// `None` for a line that is to be ignored.
    pub fn message(&mut self, patience: Option<Duration>) -> io::Result<Option<Message>> {
        if self.put_back.is_some() {
            return Ok(self.put_back.take());
        }
        self.reader.get_mut().deadline = patience.map(|patience| Instant::now() + patience);
        Ok(Message::parse(&self.line()?))
    }
}

/// A stream with a deadline for many reads, which a trickle of bytes cannot put off.
struct TimedStream {
    stream: TcpStream,
    deadline: Option<Instant>,
}

impl Read for TimedStream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // Never zero: what arrived while the process was suspended must still be read.
        const LEAST: Duration = Duration::from_millis(1);
        let left =
            self.deadline.map(|end| end.saturating_duration_since(Instant::now()).max(LEAST));
        unless_reset(self.stream.set_read_timeout(left))?;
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
