//! Two machines: the protocol, which has no I/O, and beside it the sockets and their threads.

mod address;
mod connection;
mod dial;
mod interfaces;
mod invitation;
mod link;
mod listen;
pub mod protocol;
mod relay;
mod route;
#[cfg(test)]
mod tests;
mod timing;

use std::io::ErrorKind;

pub use address::{Address, AddressFault};
pub use invitation::{Code, Invitation};
pub use link::Link;
pub use listen::bind;
pub use route::Route;
pub use timing::Timing;

use crate::game::{Name, Round};
use crate::rules::Mark;
use protocol::{Attempt, Match, Message, Rejection};

/// Connections can overlap, as when a guest is back before the host has missed it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

/// What a session hears from its link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Opened(ConnectionId, Box<Greeting>),
    Message(ConnectionId, Message),
    Lost(ConnectionId),
    Failed(Failure),
}

/// What the first lines of a connection said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Greeting {
    /// A guest has given the right code.
    Guest(Option<Name>, Option<Attempt>),
    /// The host has let us in, with its first `game` and `match` lines.
    Host(Mark, Round, Option<Match>),
}

/// What a session asks of its link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    Send(ConnectionId, Vec<Message>),
    Close(ConnectionId),
}

/// Why a guest cannot play, or cannot play on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    UnknownName,
    NobodyThere(ErrorKind),
    NoAnswer,
    NotThisGame,
    Rejected(Rejection),
    Refused(String),
    ImpossibleGame,
    SeatTaken,
    NeverCameBack,
}
