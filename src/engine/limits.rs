//! How much a search may do. It counts positions and not time, so that games repeat.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Positions visited in trying for exact values.
    pub exact_nodes: u32,
    /// Positions visited in estimating, if that fails.
    pub estimate_nodes: u32,
    /// How many moves are tried in a position, short of the end, once one of them does not lose.
    pub breadth: usize,
    /// The table has at most 2 to this power slots.
    pub table_bits: usize,
}

impl Limits {
    /// The seeded games of `hard` follow from these, so they never change.
    pub const HARD: Self =
        Self { exact_nodes: 40_000, estimate_nodes: 80_000, breadth: 8, table_bits: 17 };
}

/// Tells a search on another thread to stop. Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// The switch itself, for a signal handler to set.
    #[cfg(unix)]
    pub fn flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.0)
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The budget is spent, or the search was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

pub struct Budget<'a> {
    nodes: u32,
    cancel: &'a Cancel,
}

impl<'a> Budget<'a> {
    pub fn new(nodes: u32, cancel: &'a Cancel) -> Self {
        Self { nodes, cancel }
    }

    /// Pays for the visit to one position.
    pub fn spend(&mut self) -> Result<(), Stopped> {
        if self.nodes == 0 || self.cancel.is_set() {
            return Err(Stopped);
        }
        self.nodes -= 1;
        Ok(())
    }
}
