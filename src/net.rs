//! Two machines: the protocol, which has no I/O, and beside it the sockets and their threads.

mod address;
mod connection;
mod dial;
mod invitation;
mod listen;
pub mod protocol;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};
use std::net::TcpListener;
use std::sync::Arc;
use std::thread;

pub use address::{Address, AddressFault};
pub use invitation::{Code, Invitation};
pub use listen::bind;

use crate::game::{Name, Round};
use crate::rules::Mark;
use connection::Connection;
use dial::Dialler;
use protocol::{Match, Message, Rejection, Retry};

/// How the other side is reached.
pub enum Route {
    Listen(TcpListener, Code),
    Dial { address: Address, join_line: String },
}

/// What the sockets' threads send to the game's loop, for its `Link` to sort out.
pub enum Traffic {
    Opened(Connection, Option<Retry>, Heard),
    /// On the connection with this id.
    On(u64, Heard),
    Failed(Failure),
}

type Deliver = Arc<dyn Fn(Traffic) + Send + Sync>;

/// What a session hears of the other side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    /// A guest has given the right code, and perhaps a name.
    Guest(Option<Name>),
    /// The host has let us in, with its first `game` and `match` lines.
    Host(Mark, Round, Option<Match>),
    Message(Message),
    Lost,
    Failed(Failure),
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

/// The one connection that counts, if there is any. A local game's link stays empty.
#[derive(Default)]
pub struct Link {
    current: Option<Connection>,
    latest_retry: Option<Retry>,
}

impl Route {
    /// Starts the threads, which hand all that they get to `deliver`.
    pub fn open(self, deliver: impl Fn(Traffic) + Send + Sync + 'static) -> io::Result<()> {
        let deliver: Deliver = Arc::new(deliver);
        thread::Builder::new().spawn(move || match self {
            Self::Listen(listener, code) => listen::accept_for_ever(&listener, &code, &deliver),
            Self::Dial { address, join_line } => {
                Dialler::new(address, join_line).stay_connected(&deliver)
            }
        })?;
        Ok(())
    }
}

impl Link {
    /// What `traffic` means for the game. That of a connection that was replaced means nothing.
    pub fn receive(&mut self, traffic: Traffic) -> Option<Heard> {
        match traffic {
            Traffic::Opened(_, Some(retry), _) if self.is_overtaken(retry) => None,
            Traffic::Opened(connection, retry, greeting) => {
                self.latest_retry = retry.or(self.latest_retry);
                if let Some(replaced) = self.current.replace(connection) {
                    replaced.send(&[Message::Error(protocol::SEAT_TAKEN.into()), Message::Bye]);
                }
                Some(greeting)
            }
            Traffic::On(id, _) if self.current.as_ref().is_none_or(|current| current.id != id) => {
                None
            }
            Traffic::On(_, heard) => {
                if matches!(heard, Heard::Lost | Heard::Message(Message::Bye)) {
                    self.current = None;
                }
                Some(heard)
            }
            Traffic::Failed(failure) => Some(Heard::Failed(failure)),
        }
    }

    /// When a stalled tunnel clears, the tries that a guest gave up on arrive with its latest, in
    /// any order. One of them must not take the seat from that.
    fn is_overtaken(&self, retry: Retry) -> bool {
        self.latest_retry
            .is_some_and(|latest| latest.guest == retry.guest && latest.number > retry.number)
    }

    pub fn send(&self, messages: &[Message]) {
        if let Some(current) = &self.current
            && !messages.is_empty()
        {
            current.send(messages);
        }
    }

    /// Tells the other side that we have left for good.
    pub fn leave(&mut self) {
        if let Some(current) = self.current.take() {
            current.say_bye();
        }
    }
}
