//! Which cells look most worth playing.

use super::{GROWTH, LineSet, Node, Side};
use crate::rules::{Cell, Cells};

impl Node<'_> {
    /// The cells of `among`, each with the promise of both sides' lines through it, most first.
    pub fn ranked(&self, among: Cells) -> Ranked {
        let nearby = (self.mover.open | self.opponent.open) & self.lines.touching(among);
        self.weigh(among, nearby, self.lines.length)
    }

    /// The same, by the lines on which one side has made a start.
    pub fn ranked_for(&self, side: &Side, among: Cells) -> Ranked {
        self.weigh(among, side.open, self.lines.length - 1)
    }

    fn weigh(&self, among: Cells, lines: LineSet, most_gaps: usize) -> Ranked {
        let mut weights = [Ranked::ABSENT; Cell::INDICES];
        among.for_each(|cell| weights[cell.index()] = 0);
        let mut weight = 1;
        for gaps in (1..=most_gaps).rev() {
            self.gaps.equal_to(gaps, lines).for_each(|line| {
                for cell in &self.lines.members[line] {
                    weights[cell.index()] += weight;
                }
            });
            weight *= GROWTH;
        }
        Ranked(weights)
    }
}

/// Cells with their weights, the heaviest first and equals row by row. They are picked one by one
/// rather than sorted, since the search seldom takes more than a few.
pub struct Ranked([i32; Cell::INDICES]);

impl Ranked {
    /// It stays below zero, whatever weight is added to it.
    const ABSENT: i32 = i32::MIN;
}

impl Iterator for Ranked {
    type Item = (Cell, i32);

    fn next(&mut self) -> Option<Self::Item> {
        let heaviest = self.0.iter().copied().fold(0, i32::max);
        let index = self.0.iter().position(|&weight| weight == heaviest)?;
        self.0[index] = Self::ABSENT;
        Some((Cell::from_index(index), heaviest))
    }
}
