//! Marks, boards of any size, legal moves and outcomes.

mod cell;

use std::error::Error;
use std::fmt;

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
    #[must_use]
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
///
/// ```
/// use tictactoe::rules::Rules;
///
/// assert_eq!(Rules::with_size(9), Rules::new(9, 5));
/// assert_eq!(Rules::new(4, 5), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: u8,
    win: u8,
}

impl Rules {
    pub(crate) const MIN: u8 = 3;
    pub(crate) const MAX: u8 = 9;

    /// A `size` by `size` board where `win` or more in a row wins.
    /// `None` unless `3 <= win <= size <= 9`.
    #[must_use]
    pub fn new(size: u8, win: u8) -> Option<Self> {
        if Self::MIN <= win && win <= size && size <= Self::MAX {
            Some(Self { size, win })
        } else {
            None
        }
    }

    /// A board with its usual line: 3 on 3×3, 4 up to 6×6, then 5. `None` unless `3 <= size <= 9`.
    #[must_use]
    pub fn with_size(size: u8) -> Option<Self> {
        let win = match size {
            ..=3 => 3,
            4..=6 => 4,
            7.. => 5,
        };
        Self::new(size, win)
    }

    /// The number of rows, and of columns.
    #[must_use]
    pub const fn size(self) -> u8 {
        self.size
    }

    /// How many marks in a row win.
    #[must_use]
    pub const fn win(self) -> u8 {
        self.win
    }

    /// Whether this is 3×3: the original game, and the only board on which the nine rules hold.
    pub(crate) fn is_classic(self) -> bool {
        self == Self::default()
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
///
/// ```
/// use tictactoe::rules::{Cell, IllegalMove, Mark, Position};
///
/// let centre = Cell::new(1, 1).unwrap();
/// let position = Position::default().play(centre)?;
/// assert_eq!(position.turn(), Mark::O);
/// assert_eq!(position.play(centre), Err(IllegalMove::Taken(Mark::X)));
/// assert_eq!(format!("{position:?}"), "Position(.../.X./..., 3 in a row)");
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    x: Cells,
    o: Cells,
}

impl Position {
    /// The empty board.
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    /// The rules that it is played by.
    #[must_use]
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The mark that is played next.
    #[must_use]
    pub fn turn(self) -> Mark {
        if self.x.len() == self.o.len() { Mark::X } else { Mark::O }
    }

    /// The mark in `cell`, or `None` if it is free or is not on this board.
    #[must_use]
    pub fn mark(self, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.cells_of(mark).has(cell))
    }

    /// The cells that can be played, row by row: none once the round is over.
    #[must_use]
    pub fn legal_moves(self) -> impl ExactSizeIterator<Item = Cell> {
        match self.outcome() {
            None => self.free(),
            Some(_) => Cells::NONE,
        }
    }

    /// The position after the side to move plays `cell`.
    ///
    /// # Errors
    ///
    /// If the round is over, or else if the cell is taken or is not on this board.
    pub fn play(mut self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::RoundOver);
        }
        if let Some(mark) = self.mark(cell) {
            return Err(IllegalMove::Taken(mark));
        }
        if !self.rules.cells().has(cell) {
            return Err(IllegalMove::OffBoard);
        }
        match self.turn() {
            Mark::X => self.x = self.x | cell.into(),
            Mark::O => self.o = self.o | cell.into(),
        }
        Ok(self)
    }

    /// How the round ended, if it has.
    #[must_use]
    pub fn outcome(self) -> Option<Outcome> {
        let last_to_move = self.turn().other();
        if self.cells_of(last_to_move).has_line(self.rules.win) {
            Some(Outcome::Win(last_to_move))
        } else if self.free().is_empty() {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    /// The cells of the line that won, or of all lines if the last move made several.
    pub fn winning_cells(self) -> impl Iterator<Item = Cell> {
        let last_to_move = self.turn().other();
        self.cells_of(last_to_move).lines(self.rules.win).collect::<Cells>()
    }

    pub(crate) fn cells_of(self, mark: Mark) -> Cells {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    pub(crate) fn free(self) -> Cells {
        self.rules.cells() - self.x - self.o
    }

    /// Whether every line holds both marks, so that nobody can win. The reverse does not hold: an
    /// open line may need more moves than its side has left.
    pub(crate) fn is_dead(self) -> bool {
        let has_open_line = |marks: Cells| (marks | self.free()).has_line(self.rules.win);
        !has_open_line(self.x) && !has_open_line(self.o)
    }

    /// What each cell of a row holds, from the left.
    pub(crate) fn row(self, row: u8) -> impl Iterator<Item = Option<Mark>> {
        let cells = self.rules.cells().filter(move |cell| cell.row() == row);
        cells.map(move |cell| self.mark(cell))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let symbol = |mark: Option<Mark>| mark.map_or(".".to_owned(), |mark| mark.to_string());
        let rows: Vec<String> =
            (0..self.rules.size).map(|row| self.row(row).map(symbol).collect()).collect();
        write!(f, "Position({}, {} in a row)", rows.join("/"), self.rules.win)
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

    pub fn after(self) -> Position {
        self.before.play(self.cell).unwrap_or(self.before)
    }

    /// Which move of the round this is, from 1. A move is one mark.
    pub fn number(self) -> usize {
        (self.before.x | self.before.o).len() + 1
    }
}
