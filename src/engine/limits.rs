//! How much a search may do. It counts positions and not time, so that games repeat.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::search::Judge;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Positions visited in trying for exact values.
    pub exact_nodes: u32,
    /// Positions visited in estimating, if that fails.
    pub estimate_nodes: u32,
    /// How many moves are tried in a position, short of the end, once one of them does not lose.
    pub breadth: usize,
    pub judge: Judge,
    /// The table has at most 2 to this power slots.
    pub table_bits: usize,
    /// Positions visited in proving what the estimates leave unknown.
    pub proof_nodes: u32,
}

impl Limits {
    /// The seeded games of `hard` follow from these, so they never change.
    pub const HARD: Self = Self {
        exact_nodes: 40_000,
        estimate_nodes: 80_000,
        breadth: 8,
        judge: Judge::ByLines,
        table_bits: 17,
        proof_nodes: 0,
    };

    /// It starts as `hard` does, so it proves all that `hard` proves.
    pub const ANALYSIS: Self = Self { proof_nodes: 1_650_000, ..Self::HARD };

    #[cfg(test)]
    pub const SMALL: Self =
        Self { exact_nodes: 4_000, estimate_nodes: 8_000, proof_nodes: 60_000, ..Self::HARD };

    /// It thinks longest early on, while many lines are open and rounds are decided.
    pub fn expert(open_lines: u32) -> Self {
        const NODES_PER_LINE: u32 = 20_000;
        const MOST_NODES: u32 = 1_100_000;
        Self {
            estimate_nodes: MOST_NODES.min(NODES_PER_LINE * open_lines),
            breadth: 10,
            judge: Judge::ByCrossings,
            table_bits: 18,
            ..Self::ANALYSIS
        }
    }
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
    spent: u32,
    cancel: &'a Cancel,
}

impl<'a> Budget<'a> {
    pub fn new(nodes: u32, cancel: &'a Cancel) -> Self {
        Self { nodes, spent: 0, cancel }
    }

    /// Starts again with so many positions, none of them spent.
    pub fn renew(&mut self, nodes: u32) {
        *self = Self::new(nodes, self.cancel);
    }

    /// Pays for the visit to so many positions.
    pub fn spend(&mut self, nodes: u32) -> Result<(), Stopped> {
        if nodes > self.nodes - self.spent || self.cancel.is_set() {
            return Err(Stopped);
        }
        self.spent += nodes;
        Ok(())
    }

    pub fn spent(&self) -> u32 {
        self.spent
    }
}
