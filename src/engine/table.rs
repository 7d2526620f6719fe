//! What has been learnt about positions, in a table of fixed size.

use super::node::Node;
use crate::rules::Cells;

/// The whole position rather than a hash of it, since a collision would forge a proof.
type Key = [Cells; 2];

/// A newer fact takes the slot of an older one.
pub struct Table<Fact> {
    slots: Vec<Option<(Key, Fact)>>,
    most_bits: usize,
}

impl<Fact: Copy> Table<Fact> {
    /// A table in proportion to a search from `root`, with at most 2 to the `most_bits` slots.
    pub fn new(root: &Node, most_bits: usize) -> Self {
        Self { slots: vec![None; 1 << root.free.len().min(most_bits)], most_bits }
    }

    pub fn get(&self, node: &Node) -> Option<Fact> {
        let key = [node.mover.marks, node.opponent.marks];
        match self.slots[self.slot(key)] {
            Some((stored, fact)) if stored == key => Some(fact),
            _ => None,
        }
    }

    pub fn insert(&mut self, node: &Node, fact: Fact) {
        let key = [node.mover.marks, node.opponent.marks];
        let slot = self.slot(key);
        self.slots[slot] = Some((key, fact));
    }

    /// The slot is the same on every machine, and so is the search.
    fn slot(&self, key: Key) -> usize {
        const MIXER: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let mut hash: u128 = 0;
        for marks in key {
            hash = (hash.rotate_left(64) ^ marks.bits()).wrapping_mul(MIXER);
        }
        let best_mixed_bits = (hash >> (128 - self.most_bits)) as usize;
        best_mixed_bits & (self.slots.len() - 1)
    }
}
