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

    /// Each line adds to the weight of its cells: 1 if it lacks `most_gaps` marks, and `GROWTH`
    /// times as much for each mark fewer.
    fn weigh(&self, among: Cells, lines: LineSet, most_gaps: usize) -> Ranked {
        // The heaviest cell, where four lines of nine each lack only it, stays within an `i16`. So
        // nothing wraps, and sums that need no check are vector sums in the tests too.
        let mut weights = [0_i16; CELL_SLOTS];
        for gaps in 1..=most_gaps {
            // Horner's rule: all that is there already came from lines with more marks.
            for weight in &mut weights {
                *weight = weight.wrapping_mul(GROWTH as i16);
            }
            self.gaps.equal_to(gaps, lines).for_each(|line| {
                for (weight, on_line) in weights.iter_mut().zip(&self.lines.footprints[line]) {
                    *weight = weight.wrapping_add(*on_line);
                }
            });
        }
        let mut ranks = [Rank::NONE; CELL_SLOTS];
        for (rank, cell) in ranks.iter_mut().zip(among) {
            *rank = Rank::new(cell, weights[cell.index()]);
        }
        Ranked { ranks, length: among.len(), last: Rank::ABOVE_ALL }
    }
}

/// Cells with their weights, the heaviest first and equals row by row. They are picked one by one
/// rather than sorted, since the search seldom takes more than a few.
pub struct Ranked {
    ranks: [Rank; CELL_SLOTS],
    length: usize,
    /// All ranks from this one up have been picked.
    last: Rank,
}

impl Iterator for Ranked {
    type Item = (Cell, i32);

    fn next(&mut self) -> Option<Self::Item> {
        let mut highest = Rank::NONE;
        for &rank in &self.ranks[..self.length] {
            let unless_picked = if rank.0 < self.last.0 { rank } else { Rank::NONE };
            highest.0 = highest.0.max(unless_picked.0);
        }
        self.last = highest;
        if highest == Rank::NONE { None } else { Some((highest.cell(), highest.weight())) }
    }
}

/// A cell and its weight as one number, so that the processor can compare several at once. It is
/// greater for a heavier cell, and among equals for an earlier one.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Rank(i32);

impl Rank {
    const NONE: Self = Self(0);
    const ABOVE_ALL: Self = Self(i32::MAX);

    fn new(cell: Cell, weight: i16) -> Self {
        let earliness = u8::MAX - cell.index() as u8;
        Self(i32::from(weight) << 8 | i32::from(earliness))
    }

    fn cell(self) -> Cell {
        let earliness = self.0 as u8;
        Cell::from_index((u8::MAX - earliness).into())
    }

    fn weight(self) -> i32 {
        self.0 >> 8
    }
}
