//! The lines of a board, and sets of them as bits.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use crate::rules::{Cell, Cells, Rules};

/// Every line that would win on a board.
pub struct Lines {
    pub length: usize,
    pub cells: Vec<Cells>,
    through: [LineSet; Cell::INDICES],
}

impl Lines {
    pub fn new(rules: Rules) -> Self {
        let cells: Vec<_> = rules.cells().lines(rules.win()).collect();
        let mut through = [LineSet::default(); Cell::INDICES];
        for (line, &cells) in cells.iter().enumerate() {
            cells.for_each(|cell| through[cell.index()].insert(line));
        }
        Self { length: rules.win().into(), cells, through }
    }

    pub fn through(&self, cell: Cell) -> LineSet {
        self.through[cell.index()]
    }
}

/// A set of lines, by index. The most on any board is 224, for 3 in a row on 9×9.
#[derive(Clone, Copy, Default)]
pub struct LineSet([u64; 4]);

impl LineSet {
    pub fn insert(&mut self, line: usize) {
        self.0[line / 64] |= 1 << (line % 64);
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..).step_by(64).zip(self.0).flat_map(|(first, mut bits)| {
            std::iter::from_fn(move || {
                let line = (bits != 0).then(|| first + bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some(line)
            })
        })
    }
}

impl BitAnd for LineSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for LineSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Sub for LineSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
