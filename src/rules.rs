//! Marks, boards of any size, legal moves and outcomes.

mod cell;

use std::{error::Error, fmt, ops::BitOr};

pub use cell::Cell;
pub(crate) use cell::Cells;

/// What a player puts in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Moves first.
    X,
    /// Moves second.
    O,
}

impl Mark {
    /// The opponent's mark.
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// A board's size and the length of line that wins on it. The default is 3 in a row on 3×3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: u8,
    win: u8,
}

impl Rules {
    pub(crate) const MIN: u8 = 3;
    pub(crate) const MAX: u8 = 9;

    /// A `size` by `size` board where `win` or more in a row wins, if `3 <= win <= size <= 9`.
    pub fn new(size: u8, win: u8) -> Option<Self> {
        (Self::MIN <= win && win <= size && size <= Self::MAX).then_some(Self { size, win })
    }

    /// A board with its usual line: 3 on 3×3, 4 up to 6×6, then 5.
    pub fn with_size(size: u8) -> Option<Self> {
        let win = match size {
            ..=3 => 3,
            4..=6 => 4,
            7.. => 5,
        };
        Self::new(size, win)
    }

    /// The number of rows, and of columns.
    pub const fn size(self) -> u8 {
        self.size
    }

    /// How many marks in a row win.
    pub const fn win(self) -> u8 {
        self.win
    }

    pub(crate) fn cells(self) -> Cells {
        Cells::square(self.size)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { size: 3, win: 3 }
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This mark made a line.
    Win(Mark),
    /// The board is full, with no line.
    Draw,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The round has an outcome.
    RoundOver,
    /// The cell is not on this board.
    OffBoard,
    /// The cell holds this mark.
    Taken(Mark),
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::RoundOver => write!(f, "the round is over"),
            Self::OffBoard => write!(f, "the cell is off the board"),
            Self::Taken(mark) => write!(f, "the cell is taken by {mark}"),
        }
    }
}

impl Error for IllegalMove {}

/// The marks on a board. Only legal moves lead to one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    marks: [Cells; 2],
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    /// The rules that it is played by.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The mark that is played next.
    pub fn turn(self) -> Mark {
        let [x, o] = self.marks;
        if x.len() == o.len() { Mark::X } else { Mark::O }
    }

    /// The mark in `cell`.
    pub fn mark(self, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.cells_of(mark).has(cell))
    }

    /// The cells that can be played, row by row: none once the round is over.
    pub fn legal_moves(self) -> impl ExactSizeIterator<Item = Cell> {
        match self.outcome() {
            None => self.free(),
            Some(_) => Cells::default(),
        }
    }

    /// The position after the side to move plays `cell`.
    pub fn play(mut self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::RoundOver);
        }
        if !self.free().has(cell) {
            return Err(self.mark(cell).map_or(IllegalMove::OffBoard, IllegalMove::Taken));
        }
        let turn = self.turn();
        self.marks[turn as usize] = self.cells_of(turn) | cell.into();
        Ok(self)
    }

    /// How the round ended, if it has.
    pub fn outcome(self) -> Option<Outcome> {
        match self.winning_cells().next() {
            Some(cell) => self.mark(cell).map(Outcome::Win),
            None => self.free().is_empty().then_some(Outcome::Draw),
        }
    }

    /// The cells of the line that won, or of all lines if the last move made several.
    pub fn winning_cells(self) -> impl Iterator<Item = Cell> {
        let lines = self.cells_of(self.turn().other()).lines(self.rules.win);
        lines.fold(Cells::default(), Cells::bitor)
    }

    pub(crate) fn cells_of(self, mark: Mark) -> Cells {
        self.marks[mark as usize]
    }

    pub(crate) fn free(self) -> Cells {
        self.rules.cells() - self.cells_of(Mark::X) - self.cells_of(Mark::O)
    }
}

/// A cell, with the position that it was played in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub before: Position,
    pub cell: Cell,
}

impl Move {
    pub fn mark(self) -> Mark {
        self.before.turn()
    }
}
