//! The open connections, shared by the game's loop and the sockets' threads.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, thread};

use super::writer::Writer;
use super::{ConnectionId, Outgoing};

/// On Windows a closed window looks like Ctrl-C or the end of input, but is to be a broken link.
/// `ctrlc`'s handler returns at once, and Windows then ends the process, well within this pause.
const WINDOW_CLOSING: Duration = Duration::from_millis(250);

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
        if cfg!(windows) && !writers.is_empty() {
            thread::sleep(WINDOW_CLOSING);
        }
        writers.into_values().for_each(Writer::say_bye);
    }

    pub(super) fn writers(&self) -> MutexGuard<'_, BTreeMap<ConnectionId, Writer>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
