//! The open connections, shared by the game's loop and the sockets' threads. It decides nothing.

use std::collections::BTreeMap;
use std::net::TcpListener;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, mem, thread};

use super::connection::Connection;
use super::{Address, Code, ConnectionId, Heard, Outgoing, dial, listen};
use crate::game::Name;

/// How the other side is reached.
pub enum Route {
    Listen(TcpListener, Code),
    Dial { address: Address, code: String, name: Option<Name> },
}

#[derive(Clone, Copy)]
pub struct Timing {
    pub ping_every: Duration,
    pub broken_after: Duration,
    pub between_retries: Duration,
    pub retry_for: Duration,
}

impl Timing {
    /// What the protocol and the manual promise.
    pub const USUAL: Self = Self {
        ping_every: Duration::from_secs(4),
        broken_after: Duration::from_secs(12),
        between_retries: Duration::from_millis(400),
        retry_for: Duration::from_secs(60),
    };
}

/// A local game's link is never opened, and stays empty.
#[derive(Clone, Default)]
pub struct Link(Arc<Mutex<BTreeMap<ConnectionId, Connection>>>);

/// What each of a link's threads works with.
#[derive(Clone)]
pub(super) struct Wiring {
    pub link: Link,
    pub timing: Timing,
    pub deliver: Arc<dyn Fn(Heard) + Send + Sync>,
}

impl Link {
    /// Starts the threads, which hand all that they hear to `deliver`.
    pub fn open(
        &self,
        route: Route,
        timing: Timing,
        deliver: impl Fn(Heard) + Send + Sync + 'static,
    ) -> io::Result<()> {
        let wiring = Wiring { link: self.clone(), timing, deliver: Arc::new(deliver) };
        thread::Builder::new().spawn(move || match route {
            Route::Listen(listener, code) => listen::accept_for_ever(&listener, &code, &wiring),
            Route::Dial { address, code, name } => {
                dial::stay_connected(&address, &code, name, &wiring);
            }
        })?;
        Ok(())
    }

    pub fn carry_out(&self, outgoing: Vec<Outgoing>) {
        for step in outgoing {
            match step {
                Outgoing::Send(id, messages) => {
                    if let Some(connection) = self.connections().get(&id) {
                        connection.send(&messages);
                    }
                }
                Outgoing::Close(id) => drop(self.connections().remove(&id)),
            }
        }
    }

    /// Tells the other side that we have left for good.
    pub fn leave(&self) {
        let connections = mem::take(&mut *self.connections());
        connections.into_values().for_each(Connection::say_bye);
    }

    pub(super) fn connections(&self) -> MutexGuard<'_, BTreeMap<ConnectionId, Connection>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
