//! A position as the search sees it: the lines that each side can still complete.

use std::ops::BitOr;

use super::lines::{LineSet, Lines};
use crate::rules::{Cell, Cells, Position, Rules};

/// Each further mark makes a line this many times as promising.
const GROWTH: i32 = 3;

#[derive(Clone, Copy)]
pub struct Side {
    pub marks: Cells,
    /// The lines with no opposing mark, by their number of gaps.
    open: [LineSet; Rules::MAX as usize + 1],
}

/// What a side's open lines add up to.
pub struct Prospect {
    /// An estimate, which proves nothing.
    pub promise: i32,
    /// False only where it is proved that the side cannot force a win.
    pub can_win: bool,
}

pub struct Node<'a> {
    lines: &'a Lines,
    pub free: Cells,
    pub mover: Side,
    pub waiter: Side,
}

impl<'a> Node<'a> {
    pub fn new(lines: &'a Lines, position: Position) -> Self {
        let free = position.free();
        let [mover, waiter] = [position.turn(), position.turn().other()].map(|mark| {
            let mut side = Side { marks: position.cells_of(mark), open: Default::default() };
            for (line, &cells) in lines.cells.iter().enumerate() {
                if (cells - side.marks - free).is_empty() {
                    side.open[(cells & free).len()].insert(line);
                }
            }
            side
        });
        Self { lines, free, mover, waiter }
    }

    pub fn play(&self, cell: Cell) -> Self {
        let free = self.free - cell.into();
        let mut next = Self { lines: self.lines, free, mover: self.waiter, waiter: self.mover };
        let (played, blocked) = (&mut next.waiter, &mut next.mover);
        played.marks = played.marks | cell.into();
        let through = self.lines.through(cell);
        for gaps in 1..=self.lines.length {
            blocked.open[gaps] = blocked.open[gaps] - through;
            played.open[gaps - 1] = played.open[gaps - 1] | (played.open[gaps] & through);
            played.open[gaps] = played.open[gaps] - through;
        }
        next
    }

    /// The free cells of each of these lines.
    fn gaps(&self, lines: LineSet) -> impl Iterator<Item = Cells> {
        lines.iter().map(|line| self.lines.cells[line] & self.free)
    }

    /// The free cells on a side's lines that lack `gaps` marks: with 1 they win, with 2 threaten.
    pub fn within(&self, side: &Side, gaps: usize) -> Cells {
        self.gaps(side.open[gaps]).fold(Cells::default(), Cells::bitor)
    }

    /// The cells where a side would make two threats, each with the cells that would then win.
    pub fn forks(&self, side: &Side) -> impl Iterator<Item = (Cell, Cells)> {
        let (mut once, mut twice) = (Cells::default(), Cells::default());
        self.gaps(side.open[2])
            .for_each(|pair| (once, twice) = (once | pair, twice | (once & pair)));
        twice.filter_map(move |cell| {
            let pairs = self.gaps(side.open[2] & self.lines.through(cell));
            let threats = pairs.fold(Cells::default(), Cells::bitor) - cell.into();
            (threats.len() > 1).then_some((cell, threats))
        })
    }

    /// The prospects of the mover and of the waiter.
    pub fn prospects(&self) -> [Prospect; 2] {
        let free = self.free.len();
        let prospect = |side: &Side, turns_left: usize, head_start: u32| {
            let (mut promise, mut potential) = (0, 0);
            for gaps in 1..=self.lines.length {
                let count = if gaps <= turns_left { side.open[gaps].len() } else { 0 };
                promise = promise * GROWTH + count as i32;
                potential = potential * 2 + count;
            }
            // Erdős and Selfridge: if a side's lines, each counted as 2^-gaps, come to less than 1
            // with its opponent to move, all can be blocked. Moving first at most doubles the sum.
            Prospect { promise, can_win: potential << head_start >= 1 << self.lines.length }
        };
        [prospect(&self.mover, free.div_ceil(2), 1), prospect(&self.waiter, free / 2, 0)]
    }

    /// The cells of `among`, each with the promise of both sides' lines through it, most first.
    pub fn ranked(&self, among: Cells) -> impl Iterator<Item = (Cell, i32)> {
        let nearby =
            among.map(|cell| self.lines.through(cell)).fold(LineSet::default(), LineSet::bitor);
        let mut weights = [0; Cell::INDICES];
        for gaps in 1..=self.lines.length {
            let weight = GROWTH.pow((self.lines.length - gaps) as u32);
            let open = self.mover.open[gaps] | self.waiter.open[gaps];
            self.gaps(open & nearby).flatten().for_each(|cell| weights[cell.index()] += weight);
        }
        // Picked one by one rather than sorted, since the search seldom takes more than a few.
        let mut rest = Vec::with_capacity(among.len());
        rest.extend(among.map(|cell| (cell, weights[cell.index()])));
        std::iter::from_fn(move || {
            let most = rest.iter().map(|&(_, weight)| weight).max()?;
            Some(rest.remove(rest.iter().position(|&(_, weight)| weight == most)?))
        })
    }
}
