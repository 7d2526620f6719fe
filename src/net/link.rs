//! The open connections, shared by the game's loop and the sockets' threads.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::writer::Writer;
use super::{ConnectionId, Outgoing};

/// A local game's link stays empty.
#[derive(Clone, Default)]
pub struct Link(Arc<Mutex<BTreeMap<ConnectionId, Writer>>>);

impl Link {
    pub fn carry_out(&self, outgoing: Vec<Outgoing>) {
        for step in outgoing {
            match step {
                Outgoing::Send(id, message) => {
                    if let Some(writer) = self.writers().get(&id) {
                        writer.send(message);
                    }
                }
                Outgoing::Close(id) => drop(self.writers().remove(&id)),
            }
        }
    }

    /// Tells the other side that we have left for good.
    pub fn leave(&self) {
        let writers = mem::take(&mut *self.writers());
        writers.into_values().for_each(Writer::say_bye);
    }

    pub(super) fn writers(&self) -> MutexGuard<'_, BTreeMap<ConnectionId, Writer>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
