//! Cells, and sets of them as bitboards.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// Bits per row: nine columns, and one that stays empty so that no line wraps round an edge.
const STRIDE: u8 = 10;

/// A square of the board. Cells sort row by row.
///
/// ```
/// use tictactoe::rules::Cell;
///
/// let top_right = Cell::new(0, 2).unwrap();
/// assert_eq!(format!("{top_right:?}"), "Cell { row: 0, column: 2 }");
/// assert_eq!(Cell::new(0, 9), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The length of an array that has a place for every cell's index.
    pub(crate) const INDICES: usize = (STRIDE * (STRIDE - 1)) as usize;

    /// The cell at `row` and `column`, counted from 0 at the top left. `None` if either is above 8.
    #[must_use]
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < STRIDE - 1 && column < STRIDE - 1 {
            Some(Self(row * STRIDE + column))
        } else {
            None
        }
    }

    /// The row, from 0 at the top.
    #[must_use]
    pub const fn row(self) -> u8 {
        self.0 / STRIDE
    }

    /// The column, from 0 at the left.
    #[must_use]
    pub const fn column(self) -> u8 {
        self.0 % STRIDE
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Cell").field("row", &self.row()).field("column", &self.column()).finish()
    }
}

/// A set of cells. It iterates row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);

    /// A row, a column and the two diagonals, each as how far apart neighbours are along it.
    pub const DIRECTIONS: [u8; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

    /// All cells of a `size` by `size` board.
    pub fn square(size: u8) -> Self {
        let first_row = (1 << size) - 1;
        (0..size).map(|row| Self(first_row << (row * STRIDE))).collect()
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

    /// The one cell of a set that has no others.
    pub fn only(mut self) -> Option<Cell> {
        match (self.next(), self.next()) {
            (Some(cell), None) => Some(cell),
            _ => None,
        }
    }

    /// Whether a straight line of `length` cells lies within the set.
    pub fn has_line(self, length: u8) -> bool {
        Self::DIRECTIONS
            .into_iter()
            .any(|direction| !self.line_starts(direction, length).is_empty())
    }

    /// Every straight line of `length` cells that lies within the set.
    pub fn lines(self, length: u8) -> impl Iterator<Item = Self> {
        Self::DIRECTIONS.into_iter().flat_map(move |direction| self.lines_along(direction, length))
    }

    pub fn lines_along(self, direction: u8, length: u8) -> impl Iterator<Item = Self> {
        let from_corner: Self = (0..length).map(|place| Cell(place * direction)).collect();
        self.line_starts(direction, length).map(move |start| Self(from_corner.0 << start.0))
    }

    fn line_starts(self, direction: u8, length: u8) -> Self {
        let mut starts = self.0;
        for _ in 1..length {
            starts &= starts >> direction;
        }
        Self(starts)
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        if *self == Self::NONE {
            return None;
        }
        let first = Cell(self.0.trailing_zeros() as u8);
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

/// The union of cells, or of sets of them.
impl<T: Into<Cells>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |union, part| union | part.into())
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
