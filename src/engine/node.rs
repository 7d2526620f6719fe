//! A position as the search sees it: the lines that each side can still complete.
//!
//! A *threat* is a line that lacks one mark, and a *fork* is a move that makes two threats.

mod lines;
mod ranking;

pub use lines::Lines;

use crate::rules::{Cell, Cells, Position, Rules};
use lines::{LineCounts, LineSet};

/// Each further mark makes a line this many times as promising.
const GROWTH: i32 = 3;

#[derive(Clone, Copy)]
pub struct Side {
    pub marks: Cells,
    /// The lines with no opposing mark.
    open: LineSet,
}

/// What a side's open lines add up to.
pub struct Prospect {
    /// An estimate, which proves nothing.
    pub promise: i32,
    /// False only where it is proved that the side cannot force a win.
    pub can_win: bool,
}

pub struct Fork {
    pub cell: Cell,
    /// The cells that would then win.
    pub threats: Cells,
}

impl Fork {
    /// The cells that it needs free.
    pub fn cells(&self) -> Cells {
        self.threats | self.cell.into()
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    lines: &'a Lines,
    /// How many cells of each line are free.
    gaps: LineCounts,
    pub free: Cells,
    pub mover: Side,
    pub opponent: Side,
}

impl<'a> Node<'a> {
    pub fn new(lines: &'a Lines, position: Position) -> Self {
        let ours = position.cells_of(position.turn());
        let theirs = position.cells_of(position.turn().other());
        let mut gaps = LineCounts::new(lines.all(), lines.length);
        for cell in ours | theirs {
            gaps.subtract_one(lines.through(cell));
        }
        Self {
            lines,
            gaps,
            free: position.free(),
            mover: Side { marks: ours, open: lines.all() - lines.touching(theirs) },
            opponent: Side { marks: theirs, open: lines.all() - lines.touching(ours) },
        }
    }

    pub fn play(&self, cell: Cell) -> Self {
        let through = self.lines.through(cell);
        let mut gaps = self.gaps;
        gaps.subtract_one(through);
        Self {
            lines: self.lines,
            gaps,
            free: self.free - cell.into(),
            mover: Side { open: self.opponent.open - through, ..self.opponent },
            opponent: Side { marks: self.mover.marks | cell.into(), ..self.mover },
        }
    }

    /// The same marks with the other side to move.
    pub fn pass(&self) -> Self {
        Self { mover: self.opponent, opponent: self.mover, ..*self }
    }

    pub fn rules(&self) -> Rules {
        self.lines.rules
    }

    pub fn line_length(&self) -> usize {
        self.lines.length
    }

    /// How many lines either side can still complete.
    pub fn open_lines(&self) -> u32 {
        (self.mover.open | self.opponent.open).len()
    }

    /// The cells of each of a side's open lines through `cell` that lack this many marks.
    pub fn lines_through(
        &self,
        cell: Cell,
        side: &Side,
        gaps: usize,
    ) -> impl Iterator<Item = Cells> {
        (self.lacking(side, gaps) & self.lines.through(cell)).map(|line| self.lines.cells[line])
    }

    /// A side's open lines that lack this many marks.
    #[inline]
    pub fn lacking(&self, side: &Side, marks: usize) -> LineSet {
        self.gaps.equal_to(marks, side.open)
    }

    /// The free cells of each of these lines.
    fn gaps_of(&self, lines: LineSet) -> impl Iterator<Item = Cells> {
        lines.map(|line| self.lines.cells[line] & self.free)
    }

    /// The cells where a side would complete a line.
    pub fn wins(&self, side: &Side) -> Cells {
        self.gaps_of(self.lacking(side, 1)).collect()
    }

    /// The cells where a side would make a threat.
    pub fn threat_moves(&self, side: &Side) -> Cells {
        self.gaps_of(self.lacking(side, 2)).collect()
    }

    /// The mover's threat moves that build on its mark in `cell`.
    pub fn threat_moves_in_line_with(&self, cell: Cell) -> Cells {
        self.lines_through(cell, &self.mover, 2).collect::<Cells>() & self.free
    }

    /// The cells where a side would come one mark short of a threat.
    pub fn preparing_moves(&self, side: &Side) -> Cells {
        self.gaps_of(self.lacking(side, 3)).collect()
    }

    /// The free cells that lie on more than one of these lines.
    fn on_two_of(&self, lines: impl Iterator<Item = usize>) -> Cells {
        let (_, on_two) = lines.fold((Cells::NONE, Cells::NONE), |(on_one, on_two), line| {
            let cells = self.lines.cells[line];
            (on_one | cells, on_two | (on_one & cells))
        });
        on_two & self.free
    }

    /// For each direction, the cells where a side would add to two overlapping lines that lack
    /// this many marks, and so make a row that is open at both ends.
    #[inline]
    pub fn open_row_moves(&self, side: &Side, gaps: usize) -> [Cells; 4] {
        let lines = self.lacking(side, gaps);
        [0, 1, 2, 3].map(|direction| self.on_two_of(lines.along(direction)))
    }

    /// What a line that lacks this many marks adds to a side's promise.
    pub fn promise_of_line(&self, gaps: usize) -> i32 {
        GROWTH.pow((self.lines.length - gaps) as u32)
    }

    pub fn forks(&self, side: &Side) -> impl Iterator<Item = Fork> {
        let lines = self.lacking(side, 2);
        let candidates = self.on_two_of(lines).map(move |cell| {
            let pairs: Cells = self.gaps_of(lines & self.lines.through(cell)).collect();
            Fork { cell, threats: pairs - cell.into() }
        });
        // Two overlapping lines may lack the same two cells.
        candidates.filter(|fork| fork.threats.len() > 1)
    }

    /// If the opponent has a fork to play, the only moves that last beyond four marks: those that
    /// spoil every fork, and the mover's own threats.
    pub fn defences(&self) -> Option<Cells> {
        let spoilers = self.forks(&self.opponent).map(|fork| fork.cells());
        let spoil_all = spoilers.reduce(|these, those| these & those)?;
        Some(spoil_all | self.threat_moves(&self.mover))
    }

    /// The prospects of the mover and of the opponent.
    pub fn prospects(&self) -> [Prospect; 2] {
        let free = self.free.len();
        // Moving first at most doubles a side's potential.
        [
            self.prospect(&self.mover, free.div_ceil(2), 2),
            self.prospect(&self.opponent, free / 2, 1),
        ]
    }

    fn prospect(&self, side: &Side, turns_left: usize, head_start: u32) -> Prospect {
        let (mut promise, mut potential) = (0, 0);
        for gaps in 1..=self.lines.length {
            let count = if gaps <= turns_left { self.lacking(side, gaps).len() } else { 0 };
            promise = promise * GROWTH + count as i32;
            potential = potential * 2 + count;
        }
        // Erdős and Selfridge: if a side's lines, each counted as 2^-gaps, come to less than 1
        // with the other side to move, all can be blocked.
        let one = 1 << self.lines.length;
        Prospect { promise, can_win: potential * head_start >= one }
    }
}
