//! The sending half of a connection. It has a thread, so the game never waits for the other side.

use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{io, iter, thread};

use super::keys::SendingKey;
use super::protocol::FromEither;
use super::socket;

/// A side that leaves so many messages unread has stopped reading.
const MOST_UNSENT: usize = 1024;
/// How long leaving waits for the last lines to go out.
const LAST_LINES: Duration = Duration::from_millis(200);

/// When it is dropped, what was sent goes out and the connection closes.
pub struct Writer {
    stream: TcpStream,
    unsent: SyncSender<String>,
    /// Nothing comes on it. It ends when the thread does.
    thread_alive: Receiver<()>,
}

impl Writer {
    pub fn start(
        stream: &TcpStream,
        mut key: SendingKey,
        ping_every: Duration,
    ) -> io::Result<Self> {
        let (unsent, queue) = mpsc::sync_channel(MOST_UNSENT);
        let (alive, thread_alive) = mpsc::channel::<()>();
        let writing = stream.try_clone()?;
        thread::Builder::new().spawn(move || {
            let mut messages = with_pings(queue, ping_every);
            let _ = messages.try_for_each(|message| socket::send(&writing, &mut key, &message));
            let _ = writing.shutdown(Shutdown::Both);
            drop(alive);
        })?;
        Ok(Self { stream: stream.try_clone()?, unsent, thread_alive })
    }

    pub fn send(&self, message: String) {
        if self.unsent.try_send(message).is_err() {
            let _ = self.stream.shutdown(Shutdown::Both);
        }
    }

    pub fn say_bye(self) {
        self.send(FromEither::Bye.to_string());
        drop(self.unsent);
        let _ = self.thread_alive.recv_timeout(LAST_LINES);
    }
}

fn with_pings(queue: Receiver<String>, every: Duration) -> impl Iterator<Item = String> {
    let mut next_ping = Instant::now() + every;
    iter::from_fn(move || {
        match queue.recv_timeout(next_ping.saturating_duration_since(Instant::now())) {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) => {
                next_ping = Instant::now() + every;
                Some(FromEither::Ping.to_string())
            }
            Err(RecvTimeoutError::Disconnected) => None,
        }
    })
}
