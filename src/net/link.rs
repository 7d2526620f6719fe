//! The open connections, shared by the game's loop and the sockets' threads.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::connection::Connection;
use super::{ConnectionId, Outgoing};

/// A local game's link stays empty.
#[derive(Clone, Default)]
pub struct Link(Arc<Mutex<BTreeMap<ConnectionId, Connection>>>);

impl Link {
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
