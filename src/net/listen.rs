//! The host's door: anyone may knock, and only the right code gets further.
//!
//! Those who have yet to give it share one thread, which looks at each in turn. A thread apiece
//! would have to be woken from its read to make room, and Windows cannot do that.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::address::USUAL_PORT;
use super::connection::{Incoming, LINE_WITH_END};
use super::link::Wiring;
use super::protocol::{self, Message, Rejection};
use super::{Address, Code, Greeting};

const TIME_TO_JOIN: Duration = Duration::from_secs(10);
const MOST_WAITING: usize = 32;
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);
/// How far behind its `join` the line that marks a retry may be, if the two were cut apart.
const SECOND_LINE: Duration = Duration::from_millis(250);

pub fn bind(address: Option<&Address>) -> io::Result<TcpListener> {
    match address {
        Some(address) => TcpListener::bind(&address.resolve()?[..]),
        None => bind_or_take_a_free_port((Ipv4Addr::UNSPECIFIED, USUAL_PORT).into()),
    }
}

pub(super) fn bind_or_take_a_free_port(usual: SocketAddr) -> io::Result<TcpListener> {
    TcpListener::bind(usual).or_else(|_| TcpListener::bind((usual.ip(), 0)))
}

/// A connection that has yet to send its first line.
struct Visitor {
    stream: TcpStream,
    deadline: Instant,
}

pub fn accept_for_ever(listener: &TcpListener, code: &Code, wiring: &Wiring) {
    let mut waiting = VecDeque::new();
    loop {
        // With nobody waiting, it sleeps until someone knocks.
        let knock = listener.set_nonblocking(!waiting.is_empty()).and_then(|()| listener.accept());
        match knock.and_then(|(stream, _)| Visitor::new(stream)) {
            Ok(visitor) => waiting.push_back(visitor),
            Err(_) => thread::sleep(BETWEEN_LOOKS),
        }
        for visitor in mem::take(&mut waiting) {
            if visitor.has_spoken() {
                let _ = visitor.answer(code, wiring);
            } else if Instant::now() < visitor.deadline {
                // One that is too late gets no error: behind a stalled tunnel, it would give up.
                waiting.push_back(visitor);
            }
        }
        if waiting.len() > MOST_WAITING {
            waiting.pop_front();
        }
    }
}

impl Visitor {
    fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        Ok(Self { stream, deadline: Instant::now() + TIME_TO_JOIN })
    }

    /// Whether reading a line would not have to wait.
    fn has_spoken(&self) -> bool {
        let mut start = [0; LINE_WITH_END];
        match self.stream.peek(&mut start) {
            Ok(length) => length == 0 || length == start.len() || start.contains(&b'\n'),
            Err(error) => error.kind() != ErrorKind::WouldBlock,
        }
    }

    fn answer(self, code: &Code, wiring: &Wiring) -> io::Result<()> {
        self.stream.set_nonblocking(false)?;
        let mut incoming = Incoming::new(self.stream, self.deadline);
        let admission = match incoming.line() {
            Ok(line) => protocol::admit(&line, code),
            Err(error) if error.kind() == ErrorKind::InvalidData => Err(Rejection::Protocol),
            Err(error) => return Err(error),
        };
        let name = match admission {
            Ok(name) => name,
            Err(rejection) => return turn_away(incoming.stream(), rejection),
        };
        let wiring = wiring.clone();
        thread::Builder::new().spawn(move || {
            let attempt = incoming.next_if(SECOND_LINE, |message| match message {
                Message::Attempt(attempt) => Some(attempt),
                _ => None,
            });
            incoming.relay(Greeting::Guest(name, attempt), &wiring);
        })?;
        Ok(())
    }
}

fn turn_away(mut stream: &TcpStream, rejection: Rejection) -> io::Result<()> {
    let line = format!("{}\n", Message::Error(rejection.text().into()));
    stream.write_all(line.as_bytes())
}
