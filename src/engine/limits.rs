//! How much a search may do. It counts positions and not time, so that games repeat.

use std::cell::Cell;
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
    /// Positions visited in proving what the estimates leave unknown.
    pub proof_nodes: u32,
}

impl Limits {
    pub const HARD: Self = Self {
        exact_nodes: 40_000,
        estimate_nodes: 80_000,
        breadth: 8,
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
            table_bits: 18,
            ..Self::ANALYSIS
        }
    }

    /// The most that a survey can spend.
    pub fn survey_nodes(self) -> u32 {
        self.exact_nodes + self.estimate_nodes + self.proof_nodes
    }
}

/// Tells a search on another thread to stop. Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The budget is spent, or the search was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// What a budget is for. That alone sets its size, so none can be written without a bound.
#[derive(Clone, Copy)]
pub enum Task {
    Survey,
    Move,
    Hint,
    BestPlay,
    Review,
}

/// All that one question may spend. A search can pay for a visit only through a `Share` of one, so
/// no loop and no share, however large, can go on for longer than the question was given.
pub struct Budget {
    pub limits: Limits,
    left: Cell<u32>,
    cancel: Cancel,
}

impl Budget {
    pub fn new(task: Task, limits: Limits, cancel: &Cancel) -> Self {
        let survey = limits.survey_nodes();
        let left = Cell::new(match task {
            Task::Survey => survey,
            // In a solved position, ample room to compare the traps of its draws.
            Task::Move => 4 * survey,
            // Its own survey, and second looks for as long as there is room for another.
            Task::Hint => 4 * survey,
            Task::BestPlay => 3 * survey,
            // It starts another survey until it has spent as much as five proofs.
            Task::Review => 5 * limits.proof_nodes + survey,
        });
        Self { limits, left, cancel: cancel.clone() }
    }

    pub fn left(&self) -> u32 {
        if self.cancel.is_set() { 0 } else { self.left.get() }
    }

    /// Up to so many positions, as far as the budget goes.
    pub fn share(&self, nodes: u32) -> Share<'_> {
        Share { budget: self, left: nodes }
    }
}

/// What one part of a search may spend. Each call that visits positions takes one.
pub struct Share<'a> {
    budget: &'a Budget,
    left: u32,
}

impl Share<'_> {
    /// Pays for the visit to so many positions.
    pub fn spend(&mut self, nodes: u32) -> Result<(), Stopped> {
        if nodes > self.left() {
            return Err(Stopped);
        }
        self.left -= nodes;
        self.budget.left.set(self.budget.left.get() - nodes);
        Ok(())
    }

    pub fn left(&self) -> u32 {
        self.left.min(self.budget.left())
    }
}
