//! A move that prepares more forks than one reply can stop: at five in a row, two open threes.

use super::Track;
use crate::engine::node::{self, Lines, Node};
use crate::rules::{Cell, Cells, Move};

/// It is made above 3×3, by a side that had no fork, and leaves no threat on either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Double {
    pub cell: Cell,
    pub prongs: [Prong; 2],
}

/// The forks that a double prepares along one line, or one fork where all lie on the same line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prong {
    pub track: Track,
    /// The first cell in which to fork.
    pub fork: Cell,
    /// The lines through the double's cell that the forks would make into threats.
    pub lines: Cells,
    /// The replies that stop all of the forks.
    pub stoppers: Cells,
    /// Which of `Cells::DIRECTIONS` it runs along.
    direction: u8,
}

impl Double {
    pub fn made_by(played: Move) -> Option<Self> {
        let lines = Lines::new(played.before.rules());
        Self::of(&Node::new(&lines, played.before), played.cell)
    }

    /// The one that the mover would make by playing `cell`.
    pub(super) fn of(before: &Node, cell: Cell) -> Option<Self> {
        let after = before.play(cell).pass();
        let threats = after.wins(&after.mover) | after.wins(&after.opponent);
        let had_a_fork = before.forks(&before.mover).next().is_some();
        let wins = before.wins(&before.mover).has(cell);
        if before.rules().is_classic() || had_a_fork || wins || !threats.is_empty() {
            return None;
        }
        let forks = after.forks(&after.mover).filter_map(|fork| Prong::of(&after, cell, &fork));
        let forks: Vec<_> = forks.collect();
        let along = |direction| {
            forks.iter().copied().filter(|it| it.direction == direction).reduce(Prong::join)
        };
        let by_line: Vec<_> = Cells::DIRECTIONS.into_iter().filter_map(along).collect();
        let prongs = if by_line.len() > 1 { &by_line } else { &forks };
        let mut pairs = prongs.iter().enumerate().flat_map(|(index, &one)| {
            prongs[index + 1..].iter().map(move |&other| Self { cell, prongs: [one, other] })
        });
        // Where no reply stops all of the forks, there are always two that no reply stops.
        pairs.find(|Self { prongs: [one, other], .. }| (one.stoppers & other.stoppers).is_empty())
    }

    pub fn is_on_one_line(self) -> bool {
        self.prongs[0].direction == self.prongs[1].direction
    }

    pub fn lines(self) -> Cells {
        self.prongs[0].lines | self.prongs[1].lines
    }
}

impl Prong {
    /// The side had no fork before it played `cell`, so each has a line through that.
    fn of(after: &Node, cell: Cell, fork: &node::Fork) -> Option<Self> {
        let lines = after.lines_through(cell, &after.mover, 2).filter(|line| line.has(fork.cell));
        let lines: Cells = lines.collect();
        let direction = Cells::DIRECTIONS
            .into_iter()
            .find(|&direction| lines.lines_along(direction, 2).count() > 0)?;
        // Of three threats to come, two are left whichever is taken.
        let stoppers = if fork.threats.len() == 2 { fork.cells() } else { fork.cell.into() };
        Some(Self { track: Track::of(lines), fork: fork.cell, lines, stoppers, direction })
    }

    fn join(self, other: Self) -> Self {
        Self { lines: self.lines | other.lines, stoppers: self.stoppers & other.stoppers, ..self }
    }
}
