//! A transposition table: what has been learnt about positions, however they were reached.

use super::node::Node;
use crate::rules::Cells;

/// The whole position rather than a hash of it, since a collision would forge a proof.
type Key = [Cells; 2];

/// Its size is fixed, and a newer fact takes the slot of an older one.
pub struct Transpositions<Fact> {
    slots: Vec<Option<(Key, Fact)>>,
    /// A byte of each slot's hash. These fit the processor's cache, where the slots do not, and
    /// most look-ups end here.
    tags: Vec<u8>,
    most_bits: usize,
}

impl<Fact: Copy> Transpositions<Fact> {
    /// A table in proportion to a search from `root`, with at most 2 to the `most_bits` slots.
    pub fn new(root: &Node, most_bits: usize) -> Self {
        let length = 1 << root.free.len().min(most_bits);
        Self { slots: vec![None; length], tags: vec![0; length], most_bits }
    }

    pub fn get(&self, node: &Node) -> Option<Fact> {
        let key = [node.mover.marks, node.opponent.marks];
        let (slot, tag) = self.place(key);
        if self.tags[slot] != tag {
            return None;
        }
        match self.slots[slot] {
            Some((stored, fact)) if stored == key => Some(fact),
            _ => None,
        }
    }

    pub fn insert(&mut self, node: &Node, fact: Fact) {
        let key = [node.mover.marks, node.opponent.marks];
        let (slot, tag) = self.place(key);
        (self.slots[slot], self.tags[slot]) = (Some((key, fact)), tag);
    }

    /// The slot and the tag. They are the same on every machine, and so is the search.
    fn place(&self, key: Key) -> (usize, u8) {
        const MIXER: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let mut hash: u128 = 0;
        for marks in key {
            hash = (hash.rotate_left(64) ^ marks.bits()).wrapping_mul(MIXER);
        }
        let best_mixed_bits = (hash >> (128 - self.most_bits)) as usize;
        (best_mixed_bits & (self.slots.len() - 1), (hash >> 96) as u8)
    }
}
