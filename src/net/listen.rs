//! The host's door: anyone may knock, and only the right code gets further.
//!
//! Those who have yet to be let in share one thread, which looks at each in turn. A thread apiece
//! would have to be woken from its read to make room, and Windows cannot do that.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Write};
use std::mem;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::address::USUAL_PORT;
use super::connection::Incoming;
use super::protocol::{self, Message, Rejection};
use super::relay::{End, Wiring, relay};
use super::{Address, Code, Greeting};
use crate::game::Name;

const TIME_TO_JOIN: Duration = Duration::from_secs(10);
const MOST_WAITING: usize = 32;
/// The seated guest, and those that are on their way in or out. Each has two threads.
const MOST_RELAYED: usize = 8;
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

pub fn accept_for_ever(listener: &TcpListener, code: &Code, wiring: &Wiring) {
    let mut waiting = VecDeque::new();
    let mut relays: Vec<JoinHandle<End>> = Vec::new();
    loop {
        // With nobody waiting, it sleeps until someone knocks.
        let knock = listener.set_nonblocking(!waiting.is_empty()).and_then(|()| listener.accept());
        match knock.and_then(|(stream, _)| Visitor::new(stream)) {
            Ok(visitor) => waiting.push_back(visitor),
            Err(_) => thread::sleep(BETWEEN_LOOKS),
        }
        relays.retain(|thread| !thread.is_finished());
        for mut visitor in mem::take(&mut waiting) {
            // One that is too late gets no error: behind a stalled tunnel, it would give up.
            if visitor.listen(code).is_err() || Instant::now() > visitor.deadline {
                continue;
            }
            match visitor.stage {
                Stage::Greeted(greeting) if relays.len() < MOST_RELAYED => {
                    relays.extend(start_relay(visitor.incoming, greeting, wiring.clone()));
                }
                _ => waiting.push_back(visitor),
            }
        }
        if waiting.len() > MOST_WAITING {
            let stranger = waiting.iter().position(|it| matches!(it.stage, Stage::Stranger));
            waiting.remove(stranger.unwrap_or(0));
        }
    }
}

fn start_relay(
    incoming: Incoming,
    greeting: Greeting,
    wiring: Wiring,
) -> io::Result<JoinHandle<End>> {
    incoming.stream().set_nonblocking(false)?;
    thread::Builder::new().spawn(move || relay(incoming, greeting, &wiring))
}

/// A connection that has yet to be let in.
struct Visitor {
    incoming: Incoming,
    deadline: Instant,
    stage: Stage,
}

enum Stage {
    Stranger,
    /// It has given the right code, and its next line may say which guest it is.
    Admitted {
        name: Option<Name>,
        at: Instant,
    },
    Greeted(Greeting),
}

impl Visitor {
    fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        let deadline = Instant::now() + TIME_TO_JOIN;
        Ok(Self { incoming: Incoming::new(stream, deadline), deadline, stage: Stage::Stranger })
    }

    /// Takes in what has come. It fails for one that is turned away, or has hung up: a retry that
    /// was cut off after its `join` must not pass for a person.
    fn listen(&mut self, code: &Code) -> io::Result<()> {
        if let Stage::Stranger = self.stage {
            let admission = match self.line() {
                Ok(None) => return Ok(()),
                Ok(Some(line)) => protocol::admit(&line, code),
                Err(error) if error.kind() == ErrorKind::InvalidData => Err(Rejection::Protocol),
                Err(error) => return Err(error),
            };
            match admission {
                Ok(name) => self.stage = Stage::Admitted { name, at: Instant::now() },
                Err(rejection) => return turn_away(self.incoming.stream(), rejection),
            }
        }
        let Stage::Admitted { name, at } = &self.stage else { return Ok(()) };
        let (name, is_overdue) = (name.clone(), at.elapsed() > SECOND_LINE);
        let attempt = match self.line()?.as_deref().map(Message::parse) {
            Some(Some(Message::Attempt(attempt))) => Some(attempt),
            Some(other) => {
                self.incoming.put_back(other);
                None
            }
            None if is_overdue && !self.incoming.is_mid_line() => None,
            None => return Ok(()),
        };
        self.stage = Stage::Greeted(Greeting::Guest(name, attempt));
        Ok(())
    }

    /// The next line, if all of it has come.
    fn line(&mut self) -> io::Result<Option<String>> {
        match self.incoming.line() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
            line => line.map(Some),
        }
    }
}

fn turn_away(mut stream: &TcpStream, rejection: Rejection) -> io::Result<()> {
    let line = format!("{}\n", Message::Error(rejection.text().into()));
    stream.write_all(line.as_bytes())?;
    Err(ErrorKind::PermissionDenied.into())
}
