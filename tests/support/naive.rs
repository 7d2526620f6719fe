//! The game written the slow and obvious way, sharing no logic with the crate.

use std::collections::HashMap;

use tictactoe::engine::Worth;
use tictactoe::rules::{Cell, Mark, Position, Rules};

use super::patience::watch_this_test;

pub fn all_rules() -> impl Iterator<Item = Rules> {
    (3..=9).flat_map(|size| (3..=size).map(move |win| Rules::new(size, win).unwrap()))
}

#[derive(Clone)]
pub struct Board {
    size: u8,
    win: u8,
    marks: [[Option<Mark>; 9]; 9],
}

impl Board {
    pub fn of(position: Position) -> Self {
        watch_this_test();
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

    pub fn with(&self, cell: Cell, mark: Mark) -> Self {
        let mut after = self.clone();
        after.set(cell, Some(mark));
        after
    }

    fn get(&self, cell: Cell) -> Option<Mark> {
        self.marks[usize::from(cell.row())][usize::from(cell.column())]
    }

    /// Bytes are far quicker to hash than marks.
    fn key(&self) -> (u8, u8, [u8; 81]) {
        let byte = |at: usize| self.marks[at / 9][at % 9].map_or(2, |mark| mark as u8);
        (self.size, self.win, std::array::from_fn(byte))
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

    /// In how many cells `mark` would complete a line.
    pub fn threats(&self, mark: Mark) -> usize {
        self.free().into_iter().filter(|&cell| self.makes_line(cell, mark)).count()
    }

    /// Whether `mark` in `cell` leaves two cells that win, each on a line through `cell`.
    pub fn makes_two_threats(&self, cell: Cell, mark: Mark) -> bool {
        let after = self.with(cell, mark);
        let is_a_threat = |line: &Vec<Cell>| after.open_count(line, mark) == Some(line.len() - 1);
        let lines = self.lines_through(cell).into_iter().map(|(_, line)| line);
        let threats: Vec<_> = lines.filter(is_a_threat).flatten().collect();
        after.free().iter().filter(|gap| threats.contains(gap)).count() >= 2
    }

    /// The cells where `mark` would have two threats.
    pub fn forks(&self, mark: Mark) -> Vec<Cell> {
        self.free().into_iter().filter(|&cell| self.with(cell, mark).threats(mark) >= 2).collect()
    }

    /// Whether `mark` in `cell` is a double, word for word as that is defined.
    pub fn is_double(&self, cell: Cell, mark: Mark) -> bool {
        let after = self.with(cell, mark);
        let leaves_a_fork = |&reply: &Cell| !after.with(reply, mark.other()).forks(mark).is_empty();
        self.size > 3
            && !self.makes_line(cell, mark)
            && after.threats(mark) + after.threats(mark.other()) == 0
            && !after.forks(mark).is_empty()
            && self.forks(mark).is_empty()
            && after.free().iter().all(leaves_a_fork)
    }

    /// Each line of the winning length through `cell`, with its name.
    pub fn lines_through(&self, cell: Cell) -> Vec<(String, Vec<Cell>)> {
        let mut lines = Vec::new();
        for (name, down, right) in [
            (format!("row {}", cell.row() + 1), 0, 1),
            (format!("column {}", cell.column() + 1), 1, 0),
            ("diagonal".into(), 1, 1),
            ("diagonal".into(), 1, -1),
        ] {
            let step = |steps: i8| {
                let row = cell.row().checked_add_signed(down * steps)?;
                let column = cell.column().checked_add_signed(right * steps)?;
                Cell::new(row, column).filter(|_| row < self.size && column < self.size)
            };
            let win = self.win as i8;
            let whole = (1 - win..=0).filter_map(|first| (first..first + win).map(step).collect());
            lines.extend(whole.map(|cells| (name.clone(), cells)));
        }
        lines
    }

    /// How many of `mark` a line holds, unless it holds the other mark too.
    pub fn open_count(&self, line: &[Cell], mark: Mark) -> Option<usize> {
        let count = |mark| line.iter().filter(|&&cell| self.get(cell) == Some(mark)).count();
        (count(mark.other()) == 0).then_some(count(mark))
    }

    pub fn cells_in_lines(&self) -> Vec<Cell> {
        let in_line = |&cell: &Cell| self.get(cell).is_some_and(|mark| self.makes_line(cell, mark));
        self.cells().filter(in_line).collect()
    }
}

/// Orders results from worst to best.
pub fn merit(worth: Worth) -> i32 {
    match worth {
        Worth::Win(marks) => 100 - i32::from(marks),
        Worth::Loss(marks) => i32::from(marks) - 100,
        Worth::Draw | Worth::Unknown => 0,
    }
}

/// Minimax with no pruning. It remembers positions only to finish in time.
#[derive(Default)]
pub struct Minimax(HashMap<(u8, u8, [u8; 81]), Worth>);

impl Minimax {
    /// Every move's worth, best first, then row by row.
    pub fn analyze(&mut self, position: Position) -> Vec<(Cell, Worth)> {
        let mut moves = self.moves(&mut Board::of(position), position.turn());
        moves.sort_by_key(|&(_, worth)| -merit(worth));
        moves
    }

    fn moves(&mut self, board: &mut Board, mark: Mark) -> Vec<(Cell, Worth)> {
        let free = board.free();
        let rate = |cell| {
            if board.makes_line(cell, mark) {
                return (cell, Worth::Win(1));
            }
            board.set(cell, Some(mark));
            let reply = self.best(board, mark.other());
            board.set(cell, None);
            match reply {
                Worth::Win(marks) => (cell, Worth::Loss(marks + 1)),
                Worth::Loss(marks) => (cell, Worth::Win(marks + 1)),
                draw => (cell, draw),
            }
        };
        free.into_iter().map(rate).collect()
    }

    fn best(&mut self, board: &mut Board, mark: Mark) -> Worth {
        let key = board.key();
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let worths = self.moves(board, mark).into_iter().map(|(_, worth)| worth);
        let best = worths.max_by_key(|&worth| merit(worth)).unwrap_or(Worth::Draw);
        self.0.insert(key, best);
        best
    }
}

/// `position.play(cell)`, checked to fill a cell. That bounds every loop over a round's moves.
#[track_caller]
pub fn after(position: Position, cell: Cell) -> Position {
    watch_this_test();
    let after = position.play(cell).unwrap();
    let mut cells = (0..81).flat_map(|index| Cell::new(index / 9, index % 9));
    let is_kept = |other| other == cell || position.mark(other) == after.mark(other);
    assert!(position.mark(cell).is_none() && after.mark(cell).is_some(), "{cell:?}: {after:?}");
    assert!(cells.all(is_kept), "{cell:?} in {position:?} gave {after:?}");
    after
}

/// The moves that `choose` makes until it has none, and where they lead.
pub fn play_on(
    mut position: Position,
    mut choose: impl FnMut(Position) -> Option<Cell>,
) -> (Vec<Cell>, Position) {
    let mut cells = Vec::new();
    while let Some(cell) = choose(position) {
        cells.push(cell);
        position = after(position, cell);
    }
    (cells, position)
}

/// Every position that legal play reaches on 3×3 before the round is over.
pub fn unfinished_positions() -> Vec<Position> {
    let mut found = vec![Position::default()];
    let mut seen = std::collections::HashSet::new();
    let mut next = 0;
    while let Some(&position) = found.get(next) {
        let children = position.legal_moves().map(|cell| after(position, cell));
        found.extend(children.filter(|&child| child.outcome().is_none() && seen.insert(child)));
        next += 1;
    }
    found
}

/// A position with `free` cells left and no line, from random play, if that gets so far.
pub fn random_position(rules: Rules, free: usize, rng: &mut fastrand::Rng) -> Option<Position> {
    let (_, position) = play_on(Position::new(rules), |position| {
        if position.legal_moves().len() <= free {
            return None;
        }
        let goes_on = |&cell: &Cell| position.play(cell).unwrap().outcome().is_none();
        rng.choice(position.legal_moves().filter(goes_on).collect::<Vec<_>>())
    });
    if position.legal_moves().len() <= free { Some(position) } else { None }
}

/// Whether `winner` can force a line within `marks` more marks, by trying every sequence.
pub fn forces(board: &mut Board, winner: Mark, turn: Mark, marks: u8) -> bool {
    let free = board.free();
    if marks == 0 || free.is_empty() {
        return false;
    }
    if free.iter().any(|&cell| board.makes_line(cell, turn)) {
        return turn == winner;
    }
    let after = |cell: Cell| {
        board.set(cell, Some(turn));
        let forced = marks > 1 && forces(board, winner, turn.other(), marks - 1);
        board.set(cell, None);
        forced
    };
    if turn == winner { free.into_iter().any(after) } else { free.into_iter().all(after) }
}

/// What each move is worth: exactly where few cells are free, and elsewhere only if it wins within
/// three marks or loses within four.
pub fn worths_in_reach(position: Position) -> Vec<(Cell, Worth)> {
    if position.legal_moves().len() <= 9 {
        return Minimax::default().analyze(position);
    }
    let (ours, theirs) = (position.turn(), position.turn().other());
    let worth = |cell| {
        let mut board = Board::of(position);
        if board.makes_line(cell, ours) {
            return Worth::Win(1);
        }
        board.set(cell, Some(ours));
        if forces(&mut board, ours, theirs, 2) {
            Worth::Win(3)
        } else if let Some(marks) =
            [1, 3].into_iter().find(|&n| forces(&mut board, theirs, theirs, n))
        {
            Worth::Loss(marks + 1)
        } else {
            Worth::Unknown
        }
    };
    position.legal_moves().map(|cell| (cell, worth(cell))).collect()
}
