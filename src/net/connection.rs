//! One TCP connection, as lines. Each direction has a thread, so the game never waits for either.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::link::{Timing, Wiring};
use super::protocol::{LINE_LIMIT, Message};
use super::{ConnectionId, Greeting, Heard};

pub const LINE_WITH_END: usize = LINE_LIMIT + "\r\n".len();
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
    fn start(stream: &TcpStream, timing: Timing) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(timing.broken_after))?;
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

/// How the other side ended a connection.
#[derive(PartialEq, Eq)]
pub enum End {
    Bye,
    Broken,
}

/// The receiving half.
pub struct Incoming {
    reader: BufReader<TimedStream>,
    /// A line that was looked at, and left for the next read.
    put_back: Option<io::Result<String>>,
}

impl Incoming {
    /// Reading fails with a time-out unless the first lines have come by `deadline`.
    pub fn new(stream: TcpStream, deadline: Instant) -> Self {
        let reader = BufReader::new(TimedStream { stream, deadline: Some(deadline) });
        Self { reader, put_back: None }
    }

    pub fn stream(&self) -> &TcpStream {
        &self.reader.get_ref().stream
    }

    /// Fails with `InvalidData` for a line that is too long or is not UTF-8.
    pub fn line(&mut self) -> io::Result<String> {
        if let Some(line) = self.put_back.take() {
            return line;
        }
        let mut line = String::new();
        self.reader.by_ref().take(LINE_WITH_END as u64).read_line(&mut line)?;
        let Some(ended) = line.strip_suffix('\n') else {
            let kind = if line.len() < LINE_WITH_END {
                ErrorKind::UnexpectedEof
            } else {
                ErrorKind::InvalidData
            };
            return Err(kind.into());
        };
        match ended.strip_suffix('\r').unwrap_or(ended) {
            text if text.len() <= LINE_LIMIT => Ok(text.to_owned()),
            _ => Err(ErrorKind::InvalidData.into()),
        }
    }

    /// The next message, if it starts to arrive within `wait` and is one that `select` takes.
    pub fn next_if<T>(
        &mut self,
        wait: Duration,
        select: impl Fn(Message) -> Option<T>,
    ) -> Option<T> {
        let usual = self.reader.get_mut().deadline.replace(Instant::now() + wait);
        let has_started = self.reader.fill_buf().is_ok();
        self.reader.get_mut().deadline = usual;
        if !has_started {
            return None;
        }
        let line = self.line();
        let selected = line.as_deref().ok().and_then(Message::parse).and_then(select);
        if selected.is_none() {
            self.put_back = Some(line);
        }
        selected
    }

    /// Adds the connection to the link, and delivers all that comes on it until it ends.
    pub fn relay(mut self, greeting: Greeting, Wiring { link, timing, deliver }: &Wiring) -> End {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        let Ok(connection) = Connection::start(self.stream(), *timing) else { return End::Broken };
        let id = ConnectionId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        link.connections().insert(id, connection);
        deliver(Heard::Opened(id, Box::new(greeting)));
        // A side that never pings, such as netcat, may be silent for ever.
        let mut patience = None;
        loop {
            self.reader.get_mut().deadline = patience.map(|patience| Instant::now() + patience);
            let Ok(line) = self.line() else { break };
            match Message::parse(&line) {
                None => {}
                Some(Message::Ping) => patience = Some(timing.broken_after),
                Some(Message::Bye) => {
                    deliver(Heard::Message(id, Message::Bye));
                    return End::Bye;
                }
                Some(message) => deliver(Heard::Message(id, message)),
            }
        }
        deliver(Heard::Lost(id));
        End::Broken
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
        self.stream.set_read_timeout(left)?;
        self.stream.read(buffer)
    }
}
