//! The game written the slow and obvious way, sharing no logic with the crate.

use tictactoe::rules::{Cell, Mark, Position, Rules};

pub fn all_rules() -> impl Iterator<Item = Rules> {
    (3..=9).flat_map(|size| (3..=size).map(move |win| Rules::new(size, win).unwrap()))
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    win: u8,
    marks: [[Option<Mark>; 9]; 9],
}

impl Board {
    pub fn of(position: Position) -> Self {
        let rules = position.rules();
        let mut board = Self { size: rules.size(), win: rules.win(), marks: [[None; 9]; 9] };
        for cell in board.cells() {
            board.set(cell, position.mark(cell));
        }
        board
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size * size).map(move |index| Cell::new(index / size, index % size).unwrap())
    }

    pub fn free(&self) -> Vec<Cell> {
        self.cells().filter(|&cell| self.get(cell).is_none()).collect()
    }

    pub fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        self.marks[usize::from(cell.row())][usize::from(cell.column())] = mark;
    }

    fn get(&self, cell: Cell) -> Option<Mark> {
        self.marks[usize::from(cell.row())][usize::from(cell.column())]
    }

    /// Whether `mark` in `cell` is, or would be, part of a line that wins.
    pub fn makes_line(&self, cell: Cell, mark: Mark) -> bool {
        let run = |down: i8, right: i8| {
            let cells = (1..).map_while(|steps| {
                let row = cell.row().checked_add_signed(down * steps)?;
                Cell::new(row, cell.column().checked_add_signed(right * steps)?)
            });
            cells.take_while(|&cell| self.get(cell) == Some(mark)).count()
        };
        [(0, 1), (1, 0), (1, 1), (1, -1)]
            .into_iter()
            .any(|(down, right)| run(down, right) + 1 + run(-down, -right) >= self.win.into())
    }

    pub fn cells_in_lines(&self) -> Vec<Cell> {
        let in_line = |&cell: &Cell| self.get(cell).is_some_and(|mark| self.makes_line(cell, mark));
        self.cells().filter(in_line).collect()
    }
}
