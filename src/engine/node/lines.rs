//! The lines of a board, and sets of them as bits.

use std::num::NonZero;
use std::ops::{BitAnd, BitOr, BitXor, Sub};
use std::{array, iter};

use crate::rules::{Cell, Cells, Rules};

/// Each direction has one word of a `LineSet`. The most that it needs is 63, for 3 in a row on 9×9.
const PER_DIRECTION: usize = 64;

/// A place for each cell, in whole vector registers.
pub const CELL_SLOTS: usize = Cell::INDICES.next_multiple_of(8);

/// Every line that would win on a board, by index.
pub struct Lines {
    pub rules: Rules,
    pub length: usize,
    pub cells: [Cells; 4 * PER_DIRECTION],
    /// The same cells as ones among zeros, which can be added up.
    pub footprints: Vec<[i16; CELL_SLOTS]>,
    through: [LineSet; Cell::INDICES],
}

impl Lines {
    pub fn new(rules: Rules) -> Self {
        let mut lines = Self {
            rules,
            length: rules.win().into(),
            cells: [Cells::NONE; 4 * PER_DIRECTION],
            footprints: vec![[0; CELL_SLOTS]; 4 * PER_DIRECTION],
            through: [LineSet::NONE; Cell::INDICES],
        };
        for (nth, direction) in Cells::DIRECTIONS.into_iter().enumerate() {
            let indices = nth * PER_DIRECTION..;
            for (line, cells) in indices.zip(rules.cells().lines_along(direction, rules.win())) {
                lines.cells[line] = cells;
                for cell in cells {
                    lines.footprints[line][cell.index()] = 1;
                    lines.through[cell.index()].insert(line);
                }
            }
        }
        lines
    }

    pub fn through(&self, cell: Cell) -> LineSet {
        self.through[cell.index()]
    }

    /// The lines that pass through any of `cells`.
    pub fn touching(&self, cells: Cells) -> LineSet {
        cells.fold(LineSet::NONE, |lines, cell| lines | self.through(cell))
    }

    pub fn all(&self) -> LineSet {
        self.through.into_iter().fold(LineSet::NONE, LineSet::bitor)
    }
}

/// A set of lines, by index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LineSet([u64; 4]);

impl LineSet {
    pub const NONE: Self = Self([0; 4]);

    fn insert(&mut self, line: usize) {
        self.0[line / 64] |= 1 << (line % 64);
    }

    /// Those that run in one direction: across, down, or along either diagonal.
    pub fn along(self, direction: usize) -> impl Iterator<Item = usize> {
        let mut word = self.0[direction];
        iter::from_fn(move || {
            let line = NonZero::new(word)?.trailing_zeros() as usize;
            word &= word - 1;
            Some(direction * PER_DIRECTION + line)
        })
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

impl Iterator for LineSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let line = index * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(line)
    }

    /// The search lives in this loop, which unlike `next` looks at each word once.
    fn fold<T, F: FnMut(T, usize) -> T>(self, mut total: T, mut add: F) -> T {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                total = add(total, index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
        total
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

impl BitXor for LineSet {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] ^ other.0[word]))
    }
}

impl Sub for LineSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

/// A number below 16 for every line, all counted down at once: one set for each binary digit.
#[derive(Clone, Copy)]
pub struct LineCounts([LineSet; 4]);

impl LineCounts {
    pub fn new(lines: LineSet, count: usize) -> Self {
        Self(array::from_fn(|digit| if count >> digit & 1 == 1 { lines } else { LineSet::NONE }))
    }

    pub fn subtract_one(&mut self, lines: LineSet) {
        let mut borrowing = lines;
        for digit in &mut self.0 {
            *digit = *digit ^ borrowing;
            borrowing = borrowing & *digit;
        }
    }

    /// Those of `lines` whose number is `count`.
    #[inline]
    pub fn equal_to(&self, count: usize, mut lines: LineSet) -> LineSet {
        for (digit, &ones) in self.0.iter().enumerate() {
            lines = if count >> digit & 1 == 1 { lines & ones } else { lines - ones };
        }
        lines
    }
}
