//! What the search has learnt about positions, in a table of fixed size.

use super::node::Node;
use super::score::Score;
use super::search::Horizon;
use crate::rules::{Cell, Cells};

/// With 48 bytes to a slot, the largest table takes 6 MB.
const MOST_BITS: usize = 17;

#[derive(Clone, Copy)]
pub struct Entry {
    pub horizon: Horizon,
    pub at_least: Score,
    pub at_most: Score,
    pub best: Option<Cell>,
}

impl Entry {
    /// The result of a search with these limits, if what is known makes it needless.
    pub fn settles(self, horizon: Horizon, alpha: Score, beta: Score) -> Option<Score> {
        let from_below = self.at_least >= beta || self.at_least == self.at_most;
        let bound =
            from_below.then_some(self.at_least).or((self.at_most <= alpha).then_some(self.at_most));
        bound.filter(|_| self.horizon >= horizon)
    }
}

/// The whole position rather than a hash of it, since a collision would forge a proof.
type Key = [Cells; 2];

pub struct Table(Vec<Option<(Key, Entry)>>);

impl Table {
    /// A table in proportion to a search with `free` cells.
    pub fn new(free: usize) -> Self {
        Self(vec![None; 1 << free.min(MOST_BITS)])
    }

    pub fn get(&self, node: &Node) -> Option<Entry> {
        let (key, slot) = self.locate(node);
        self.0[slot].and_then(|(stored, entry)| (stored == key).then_some(entry))
    }

    pub fn insert(&mut self, node: &Node, entry: Entry) {
        let (key, slot) = self.locate(node);
        self.0[slot] = Some((key, entry));
    }

    /// The slot is the same on every machine, and so is the search.
    fn locate(&self, node: &Node) -> (Key, usize) {
        const MIXER: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let key = [node.mover.marks, node.waiter.marks];
        let hash = key
            .iter()
            .fold(0, |hash: u128, marks| (hash.rotate_left(64) ^ marks.bits()).wrapping_mul(MIXER));
        (key, (hash >> (128 - MOST_BITS)) as usize & (self.0.len() - 1))
    }
}
