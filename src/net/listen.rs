//! The host's door: anyone may knock, and only the right code gets further.
//!
//! Those who have yet to be let in share one thread, which looks at each in turn. A thread apiece
//! would have to be woken from its read to make room, and Windows cannot do that.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::mem;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::address::USUAL_PORT;
use super::handshake::{Handshake, Mismatch, Progress};
use super::keys::Keys;
use super::protocol::{FromHost, Hello};
use super::relay::{End, Greeted, Wiring, relay};
use super::socket::{self, Socket};
use super::{Address, Code, Greeting, Timing};

const MOST_WAITING: usize = 128;
/// The seated guest, and those that are on their way in or out. Each has two threads.
const MOST_RELAYED: usize = 8;
const BETWEEN_LOOKS: Duration = Duration::from_millis(5);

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
        match knock.and_then(|(stream, _)| Visitor::new(stream, code, wiring.timing)) {
            Ok(visitor) => waiting.push_back(visitor),
            Err(_) => thread::sleep(BETWEEN_LOOKS),
        }
        if waiting.len() > MOST_WAITING {
            waiting.pop_front();
        }
        waiting.retain(|visitor| !visitor.socket.is_overdue());
        relays.retain(|thread| !thread.is_finished());
        for visitor in mem::take(&mut waiting) {
            let visit = if relays.len() < MOST_RELAYED {
                visitor.look()
            } else {
                Ok(Visit::Waiting(visitor))
            };
            match visit {
                Ok(Visit::Waiting(visitor)) => waiting.push_back(visitor),
                Ok(Visit::LetIn(greeted)) => relays.extend(start_relay(*greeted, wiring.clone())),
                Ok(Visit::TurnedAway) | Err(_) => {}
            }
        }
    }
}

fn start_relay(greeted: Greeted, wiring: Wiring) -> io::Result<JoinHandle<End>> {
    greeted.socket.stream().set_nonblocking(false)?;
    thread::Builder::new().spawn(move || relay(greeted, &wiring))
}

/// A connection that has yet to say who it is.
struct Visitor {
    socket: Socket,
    progress: Progress,
}

enum Visit {
    Waiting(Visitor),
    LetIn(Box<Greeted>),
    TurnedAway,
}

impl Visitor {
    fn new(stream: TcpStream, code: &Code, timing: Timing) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        let socket = Socket::new(stream, Instant::now() + timing.time_to_join)?;
        Ok(Self { socket, progress: Progress::Waiting(Handshake::host(code)) })
    }

    /// Answers its next line, if all of that has come.
    fn look(mut self) -> io::Result<Visit> {
        let line = match self.socket.line() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(Visit::Waiting(self)),
            line => line,
        };
        match self.progress {
            Progress::Waiting(handshake) => shake_hands(self.socket, handshake, line),
            Progress::Done(keys) => greet(self.socket, keys, &line?),
        }
    }
}

fn shake_hands(
    socket: Socket,
    handshake: Handshake,
    line: io::Result<String>,
) -> io::Result<Visit> {
    let (progress, reply) = match line.map_or(Err(Mismatch::Protocol), |it| handshake.hear(&it)) {
        Ok(step) => step,
        Err(mismatch) => {
            socket::send_in_the_clear(socket.stream(), &mismatch.error())?;
            return Ok(Visit::TurnedAway);
        }
    };
    if let Some(reply) = reply {
        socket::send_in_the_clear(socket.stream(), &reply)?;
    }
    Ok(Visit::Waiting(Visitor { socket, progress }))
}

fn greet(socket: Socket, mut keys: Keys, line: &str) -> io::Result<Visit> {
    let Some(text) = keys.receiving.decrypt(line) else { return Ok(Visit::TurnedAway) };
    match Hello::parse(&text) {
        Ok(hello) => {
            let greeting = Greeting::Guest(hello);
            Ok(Visit::LetIn(Box::new(Greeted { socket, keys, greeting })))
        }
        Err((word, text)) => {
            socket::send(socket.stream(), &mut keys.sending, &FromHost::Error(word, text.into()))?;
            Ok(Visit::TurnedAway)
        }
    }
}
