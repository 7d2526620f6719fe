//! Which cells look most worth playing.

use super::lines::CELL_SLOTS;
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

    /// The heaviest cell, where four lines of nine each lack only it, stays within an `i16`. So
    /// nothing wraps, and unchecked sums are vector sums in the tests too.
    fn weigh(&self, among: Cells, lines: LineSet, most_gaps: usize) -> Ranked {
        let mut weights = [0_i16; CELL_SLOTS];
        for gaps in 1..=most_gaps {
            weights.iter_mut().for_each(|weight| *weight = weight.wrapping_mul(GROWTH as i16));
            self.gaps.equal_to(gaps, lines).for_each(|line| {
                for (weight, one) in weights.iter_mut().zip(&self.lines.footprints[line]) {
                    *weight = weight.wrapping_add(*one);
                }
            });
        }
        let mut ranked = Ranked { keys: [0; CELL_SLOTS], length: 0, below: i32::MAX };
        for cell in among {
            ranked.keys[ranked.length] =
                i32::from(weights[cell.index()]) << 8 | (255 - cell.index() as i32);
            ranked.length += 1;
        }
        ranked
    }
}

/// Cells with their weights, the heaviest first and equals row by row. They are picked one by one
/// rather than sorted, since the search seldom takes more than a few.
pub struct Ranked {
    /// A weight, and in the lowest byte what is greater for an earlier cell.
    keys: [i32; CELL_SLOTS],
    length: usize,
    /// The key that was picked last.
    below: i32,
}

impl Iterator for Ranked {
    type Item = (Cell, i32);

    fn next(&mut self) -> Option<Self::Item> {
        let left =
            self.keys[..self.length].iter().map(|&key| if key < self.below { key } else { 0 });
        self.below = left.fold(0, i32::max);
        if self.below == 0 {
            return None;
        }
        Some((Cell::from_index(255 - (self.below & 255) as usize), self.below >> 8))
    }
}
