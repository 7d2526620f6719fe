//! Two machines. `protocol`, `handshake` and `keys` say what goes over the wire, and have no I/O.
//! A connection starts in `listen` or in `dial`, and `relay` then carries it until it ends.

mod address;
mod dial;
mod handshake;
mod interfaces;
mod invitation;
mod keys;
mod link;
mod listen;
pub mod protocol;
mod relay;
mod route;
mod socket;
#[cfg(test)]
mod tests;
mod timing;
mod writer;

use std::io::ErrorKind;

pub use address::{Address, AddressFault};
pub use handshake::Mismatch;
pub use invitation::{Code, Invitation};
pub use link::Link;
pub use listen::bind;
pub use route::Route;
pub use timing::Timing;

use crate::game::Round;
use crate::rules::Mark;
use protocol::{Hello, Match};

/// Connections can overlap, as when a guest is back before the host has missed it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

/// What a session hears from its link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Opened(ConnectionId, Box<Greeting>),
    /// Each end reads it as a message of the other.
    Text(ConnectionId, String),
    Bye(ConnectionId),
    Lost(ConnectionId),
    Failed(Failure),
}

/// What the first messages of a connection said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Greeting {
    Guest(Hello),
    /// The host has seated us, with this mark in this round.
    Host(Match, Mark, Round),
}

/// What a session asks of its link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    Send(ConnectionId, String),
    Close(ConnectionId),
}

/// Why a guest cannot play, or cannot play on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    UnknownName,
    NobodyThere(ErrorKind),
    NoAnswer,
    Mismatch(Mismatch),
    /// The link broke between the handshake and the first board.
    CutShort,
    Denied(Denial),
    /// The time for retries is up, and this is how the last one failed.
    GaveUp(Box<Failure>),
}

/// What only the host can have said, since it came encrypted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Denial {
    SeatTaken,
    HostLeft,
    ImpossibleGame,
    Other(String),
}
