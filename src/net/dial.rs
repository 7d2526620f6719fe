//! The guest's way to the host, at first and after each break.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use super::handshake::{Handshake, Progress};
use super::keys::Keys;
use super::protocol::{ErrorWord, FromEither, FromHost, Hello, NoMessage};
use super::relay::{End, Greeted, Wiring, relay};
use super::socket::{self, Socket};
use super::{Address, Code, Denial, Failure, Greeting, Mismatch, Timing};

/// Returns once the host has left.
pub fn stay_connected(
    address: &Address,
    code: &Code,
    mut hello: Hello,
    wiring: &Wiring,
) -> Result<(), Failure> {
    let timing = wiring.timing;
    let mut greeted = join(address, code, &hello, timing.each_try)?;
    while relay(greeted, wiring) == End::Broken {
        greeted = keep_trying(timing, || {
            hello.attempt.retries += 1;
            join(address, code, &hello, timing.each_try)
        })?;
    }
    Ok(())
}

/// Anyone on the way could cause any failure but a denial, so only that ends the tries early.
fn keep_trying(
    timing: Timing,
    mut join_again: impl FnMut() -> Result<Greeted, Failure>,
) -> Result<Greeted, Failure> {
    let deadline = Instant::now() + timing.retry_for;
    loop {
        thread::sleep(timing.between_retries);
        match join_again() {
            ended @ (Ok(_) | Err(Failure::Denied(_))) => return ended,
            Err(last) if Instant::now() > deadline => return Err(Failure::GaveUp(Box::new(last))),
            Err(_) => {}
        }
    }
}

fn join(address: &Address, code: &Code, hello: &Hello, time: Duration) -> Result<Greeted, Failure> {
    let deadline = Instant::now() + time;
    let addresses = resolve(address, time).ok_or(Failure::UnknownName)?;
    let mut socket = connect(&addresses, deadline)
        .and_then(|stream| Socket::new(stream, deadline))
        .map_err(|error| Failure::NobodyThere(error.kind()))?;
    let mut keys = shake_hands(&mut socket, code)?;
    socket::send(socket.stream(), &mut keys.sending, hello).map_err(|_| Failure::CutShort)?;
    if let FromHost::Match(details) = next_message(&mut socket, &mut keys)?
        && let FromHost::Game(mark, round) = next_message(&mut socket, &mut keys)?
    {
        return Ok(Greeted { socket, keys, greeting: Greeting::Host(details, mark, round) });
    }
    Err(Failure::Denied(Denial::ImpossibleGame))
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

fn shake_hands(socket: &mut Socket, code: &Code) -> Result<Keys, Failure> {
    let (handshake, first_line) = Handshake::guest(code);
    let (mut progress, mut ours) = (Progress::Waiting(handshake), Some(first_line));
    loop {
        if let Some(line) = ours {
            socket::send_in_the_clear(socket.stream(), &line).map_err(|_| Failure::NoAnswer)?;
        }
        let handshake = match progress {
            Progress::Waiting(handshake) => handshake,
            Progress::Done(keys) => return Ok(keys),
        };
        let theirs = socket.line().map_err(|error| match error.kind() {
            ErrorKind::InvalidData => Failure::Mismatch(Mismatch::Protocol),
            _ => Failure::NoAnswer,
        })?;
        (progress, ours) = handshake.hear(&theirs).map_err(Failure::Mismatch)?;
    }
}

/// The next part of the host's greeting.
fn next_message(socket: &mut Socket, keys: &mut Keys) -> Result<FromHost, Failure> {
    while !socket.is_overdue() {
        let text = socket.receive(&mut keys.receiving).map_err(|_| Failure::CutShort)?;
        let denial = match FromHost::parse(&text) {
            Ok(FromHost::Error(ErrorWord::Seat, _)) => Denial::SeatTaken,
            Ok(FromHost::Error(_, text)) => Denial::Other(text),
            Ok(message) => return Ok(message),
            Err(NoMessage::Impossible) => Denial::ImpossibleGame,
            Err(_) if FromEither::parse(&text) == Ok(FromEither::Bye) => Denial::HostLeft,
            Err(NoMessage::Unknown) => continue,
        };
        return Err(Failure::Denied(denial));
    }
    Err(Failure::CutShort)
}
