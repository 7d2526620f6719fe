//! A connection's life once it is let in: from its greeting to its end.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::connection::{Connection, Incoming};
use super::protocol::Message;
use super::{ConnectionId, Greeting, Heard, Link, Timing};

/// What each of a link's threads works with.
#[derive(Clone)]
pub struct Wiring {
    pub link: Link,
    pub timing: Timing,
    pub deliver: Arc<dyn Fn(Heard) + Send + Sync>,
}

/// How the other side ended a connection.
#[derive(PartialEq, Eq)]
pub enum End {
    Bye,
    Broken,
}

/// Adds the connection to the link, and delivers all that comes on it until it ends.
pub fn relay(
    mut incoming: Incoming,
    greeting: Greeting,
    Wiring { link, timing, deliver }: &Wiring,
) -> End {
    static NEXT_ID: AtomicU64 = AtomicU64::new(1);
    let Ok(connection) = Connection::start(incoming.stream(), *timing) else { return End::Broken };
    let id = ConnectionId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
    link.connections().insert(id, connection);
    // A side that never pings, such as netcat, may be silent for ever.
    let mut pings = matches!(greeting, Greeting::Guest(_, Some(_)));
    deliver(Heard::Opened(id, Box::new(greeting)));
    while let Ok(message) = incoming.message(pings.then_some(timing.broken_after)) {
        match message {
            // Only the first is news.
            Some(Message::Ping) if pings => {}
            Some(Message::Bye) => {
                deliver(Heard::Message(id, Message::Bye));
                return End::Bye;
            }
            Some(message) => {
                pings |= matches!(message, Message::Ping | Message::Attempt(_));
                deliver(Heard::Message(id, message));
            }
            None => {}
        }
    }
    deliver(Heard::Lost(id));
    End::Broken
}
