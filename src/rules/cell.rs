//! Cells, and sets of them as bitboards.

use std::ops::{BitAnd, BitOr, Sub};

/// Bits per row: nine columns, and one that stays empty so that no line wraps round an edge.
const STRIDE: u8 = 10;

/// How far apart neighbours are along a row, a column and the two diagonals.
const STEPS: [u8; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// A square of the board. Cells sort row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The length of an array that has a place for every cell's index.
    pub(crate) const INDICES: usize = (STRIDE * (STRIDE - 1)) as usize;

    /// The cell at `row` and `column`, counted from 0 at the top left, if any board has it.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < STRIDE - 1 && column < STRIDE - 1 {
            Some(Self(row * STRIDE + column))
        } else {
            None
        }
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> u8 {
        self.0 / STRIDE
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.0 % STRIDE
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of cells. It iterates row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells(u128);

impl Cells {
    /// All cells of a `size` by `size` board.
    pub fn square(size: u8) -> Self {
        Self((0..size).fold(0, |rows, _| rows << STRIDE | ((1 << size) - 1)))
    }

    pub fn bits(self) -> u128 {
        self.0
    }

    pub fn has(self, cell: Cell) -> bool {
        !(self & cell.into()).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Every straight line of `length` cells that lies within the set.
    pub fn lines(self, length: u8) -> impl Iterator<Item = Self> {
        STEPS.into_iter().flat_map(move |step| {
            let offsets = (0..length).map(move |place| place * step);
            let starts = offsets.clone().fold(self.0, |all, by| all & self.0 >> by);
            Self(starts).map(move |Cell(start)| {
                Self(offsets.clone().fold(0, |line, by| line | 1 << (start + by)))
            })
        })
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let first = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Cells {}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
