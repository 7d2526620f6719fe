//! A connection's life once both ends have said who they are.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use super::keys::Keys;
use super::protocol::FromEither;
use super::socket::Socket;
use super::writer::Writer;
use super::{ConnectionId, Greeting, Heard, Link, Timing};

/// What each of a link's threads works with.
#[derive(Clone)]
pub struct Wiring {
    pub link: Link,
    pub timing: Timing,
    pub deliver: Arc<dyn Fn(Heard) + Send + Sync>,
}

/// A connection that is through the handshake, and what its first messages said.
pub struct Greeted {
    pub socket: Socket,
    pub keys: Keys,
    pub greeting: Greeting,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Bye,
    Broken,
}

/// Adds the connection to the link, and delivers all that comes on it until it ends.
pub fn relay(greeted: Greeted, Wiring { link, timing, deliver }: &Wiring) -> End {
    static NEXT_ID: AtomicU64 = AtomicU64::new(1);
    let Greeted { mut socket, keys: Keys { sending, mut receiving }, greeting } = greeted;
    let Ok(writer) = Writer::start(socket.stream(), sending, timing.ping_every) else {
        return End::Broken;
    };
    let id = ConnectionId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
    link.writers().insert(id, writer);
    deliver(Heard::Opened(id, Box::new(greeting)));
    let (end, news) = loop {
        socket.set_deadline(Instant::now() + timing.broken_after);
        let Ok(text) = socket.receive(&mut receiving) else { break (End::Broken, Heard::Lost(id)) };
        match FromEither::parse(&text) {
            Ok(FromEither::Ping) => {}
            Ok(FromEither::Bye) => break (End::Bye, Heard::Bye(id)),
            Err(_) => deliver(Heard::Text(id, text)),
        }
    };
    link.writers().remove(&id);
    deliver(news);
    end
}
