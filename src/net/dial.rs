//! The guest's way to the host, at first and after each break.

use std::io::{self, ErrorKind, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use super::connection::Incoming;
use super::protocol::{self, Attempt, Match, Message, Rejection};
use super::relay::{End, Wiring, relay};
use super::{Address, Failure, Greeting, Heard, Timing};
use crate::game::Name;

const FIRST_TRY: Duration = Duration::from_secs(8);
const EACH_RETRY: Duration = Duration::from_secs(4);

type Joined = Result<(Incoming, Greeting), Failure>;

pub fn stay_connected(address: &Address, code: &str, mut name: Option<Name>, wiring: &Wiring) {
    let mut attempt = Attempt { guest: fastrand::u64(..), number: 0 };
    let first_lines = |name: &Option<Name>, attempt| {
        format!("{}\n{}\n", protocol::join_line(code, name.as_ref()), Message::Attempt(attempt))
    };
    let mut joined = join(address, &first_lines(&name, attempt), FIRST_TRY);
    let plainer = name.as_ref().map(Name::plainer);
    if matches!(joined, Err(Failure::Rejected(Rejection::Name))) && plainer != name {
        name = plainer;
        joined = join(address, &first_lines(&name, attempt), FIRST_TRY);
    }
    loop {
        let (incoming, greeting) = match joined {
            Ok(joined) => joined,
            Err(failure) => return (wiring.deliver)(Heard::Failed(failure)),
        };
        if relay(incoming, greeting, wiring) == End::Bye {
            return;
        }
        joined = keep_trying(wiring.timing, || {
            attempt.number += 1;
            join(address, &first_lines(&name, attempt), EACH_RETRY)
        });
    }
}

fn keep_trying(timing: Timing, mut join_again: impl FnMut() -> Joined) -> Joined {
    let deadline = Instant::now() + timing.retry_for;
    while Instant::now() < deadline {
        thread::sleep(timing.between_retries);
        match join_again() {
            Err(Failure::UnknownName | Failure::NobodyThere(_) | Failure::NoAnswer) => {}
            joined_or_refused => return joined_or_refused,
        }
    }
    Err(Failure::NeverCameBack)
}

fn join(address: &Address, lines: &str, time: Duration) -> Joined {
    let deadline = Instant::now() + time;
    let addresses = resolve(address, time).ok_or(Failure::UnknownName)?;
    let mut stream =
        connect(&addresses, deadline).map_err(|error| Failure::NobodyThere(error.kind()))?;
    stream.write_all(lines.as_bytes()).map_err(|_| Failure::NoAnswer)?;
    let mut incoming = Incoming::new(stream, deadline);
    let greeting = greeting(&mut incoming, deadline)?;
    Ok((incoming, greeting))
}

/// On a thread of its own, since the system's look-up has no time limit.
fn resolve(address: &Address, time: Duration) -> Option<Vec<SocketAddr>> {
    let (sender, resolved) = mpsc::channel();
    let address = address.clone();
    thread::Builder::new().spawn(move || sender.send(address.resolve())).ok()?;
    resolved.recv_timeout(time).ok()?.ok()
}

/// Each address gets its share of the time, so that a silent one does not take it all.
fn connect(addresses: &[SocketAddr], deadline: Instant) -> io::Result<TcpStream> {
    let mut result = Err(ErrorKind::TimedOut.into());
    for (tried, address) in addresses.iter().enumerate() {
        let share =
            deadline.saturating_duration_since(Instant::now()) / (addresses.len() - tried) as u32;
        if result.is_err() && !share.is_zero() {
            result = TcpStream::connect_timeout(address, share);
        }
    }
    result
}

/// The host's first `game` line, with the `match` lines behind it.
fn greeting(incoming: &mut Incoming, deadline: Instant) -> Result<Greeting, Failure> {
    while Instant::now() < deadline {
        let line = incoming.line().map_err(|error| match error.kind() {
            ErrorKind::InvalidData => Failure::NotThisGame,
            _ => Failure::NoAnswer,
        })?;
        match Message::parse(&line) {
            Some(Message::Game(mark, round)) => {
                let details = last_match(incoming).map_err(|_| Failure::NotThisGame)?;
                return Ok(Greeting::Host(mark, round, details));
            }
            Some(Message::Ping) => {}
            Some(Message::ImpossibleGame) => return Err(Failure::ImpossibleGame),
            Some(Message::Error(text)) if protocol::is_seat_taken(&text) => {
                return Err(Failure::SeatTaken);
            }
            Some(Message::Error(text)) => {
                return Err(
                    Rejection::from_text(&text).map_or(Failure::Refused(text), Failure::Rejected)
                );
            }
            _ => return Err(Failure::NotThisGame),
        }
    }
    Err(Failure::NoAnswer)
}

/// It waits for none. One that comes later is relayed like any other line.
fn last_match(incoming: &mut Incoming) -> io::Result<Option<Match>> {
    let mut last = None;
    while incoming.has_a_line() {
        match Message::parse(&incoming.line()?) {
            Some(Message::Match(details)) => last = Some(details),
            other => {
                incoming.put_back(other);
                break;
            }
        }
    }
    Ok(last)
}
