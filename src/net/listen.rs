//! The host's door: anyone may knock, and only the right code gets further.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::address::USUAL_PORT;
use super::connection::Incoming;
use super::link::Wiring;
use super::protocol::{self, Message, Rejection};
use super::{Address, Code, Greeting};

const TIME_TO_JOIN: Duration = Duration::from_secs(10);
const MOST_WAITING: usize = 32;
/// How long to wait after running out of something, such as file descriptors.
const AFTER_FAILURE: Duration = Duration::from_millis(100);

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
    ticket: Ticket,
    thread: JoinHandle<()>,
}

/// A second handle on a visitor's socket. Its own thread takes it once the line has come, or an
/// eviction takes it first. Either way it is then gone, and cannot keep the socket open.
#[derive(Clone)]
struct Ticket(Arc<Mutex<Option<TcpStream>>>);

impl Ticket {
    fn take(&self) -> Option<TcpStream> {
        self.0.lock().ok()?.take()
    }

    fn is_unclaimed(&self) -> bool {
        self.0.lock().is_ok_and(|stream| stream.is_some())
    }
}

pub fn accept_for_ever(listener: &TcpListener, code: &Code, wiring: &Wiring) {
    let mut waiting = VecDeque::new();
    loop {
        let stream = listener.accept().map(|(stream, _)| stream);
        waiting.retain(|visitor: &Visitor| visitor.ticket.is_unclaimed());
        if waiting.len() == MOST_WAITING
            && let Some(oldest) = waiting.pop_front()
        {
            oldest.evict();
        }
        match stream.and_then(|stream| Visitor::receive(stream, code, wiring)) {
            Ok(visitor) => waiting.push_back(visitor),
            Err(_) => thread::sleep(AFTER_FAILURE),
        }
    }
}

impl Visitor {
    fn receive(stream: TcpStream, code: &Code, wiring: &Wiring) -> io::Result<Self> {
        let mut incoming = Incoming::new(stream.try_clone()?, Instant::now() + TIME_TO_JOIN);
        let ticket = Ticket(Arc::new(Mutex::new(Some(stream))));
        let (own_ticket, code, wiring) = (ticket.clone(), code.clone(), wiring.clone());
        let thread = thread::Builder::new().spawn(move || {
            let first_line = incoming.line();
            let was_evicted = own_ticket.take().is_none();
            if !was_evicted {
                answer(incoming, first_line, &code, &wiring);
            }
        })?;
        Ok(Self { ticket, thread })
    }

    /// Waits for its thread, which ends at once, so that a flood cannot pile threads up.
    fn evict(self) {
        if let Some(stream) = self.ticket.take() {
            let _ = stream.shutdown(Shutdown::Both);
            let _ = self.thread.join();
        }
    }
}

fn answer(mut incoming: Incoming, first_line: io::Result<String>, code: &Code, wiring: &Wiring) {
    let admission = match first_line {
        Ok(line) => protocol::admit(&line, code),
        Err(error) if error.kind() == ErrorKind::InvalidData => Err(Rejection::Protocol),
        // No error: a guest behind a stalled tunnel would take it for a refusal, and give up.
        Err(_) => return,
    };
    let name = match admission {
        Ok(name) => name,
        Err(rejection) => return turn_away(incoming.stream(), rejection),
    };
    let attempt = incoming.next_if_here(|message| match message {
        Message::Attempt(attempt) => Some(attempt),
        _ => None,
    });
    incoming.relay(Greeting::Guest(name, attempt), wiring);
}

fn turn_away(mut stream: &TcpStream, rejection: Rejection) {
    let line = format!("{}\n", Message::Error(rejection.text().into()));
    let _ = stream.write_all(line.as_bytes());
}
