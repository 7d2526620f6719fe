//! The move that decides a won round, read from the moves alone.

use super::Track;
use crate::rules::{Cell, Cells, Mark, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    /// Of three threats or more, these are the two that the play goes on to use.
    Fork(Move, [Threat; 2]),
    /// The winning move, and the threat that nobody blocked.
    LeftOpen(Move, Threat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub line: Cells,
    /// Where one more mark completes it.
    pub gap: Cell,
}

impl Decider {
    /// The winner's first fork in `play`, which ends with their line, or else that line.
    pub fn of(play: &[Move]) -> Option<Self> {
        let &last = play.last()?;
        let mut by_the_winner = play.iter().filter(|played| played.mark() == last.mark());
        let fork = by_the_winner.find_map(|&played| Self::fork(played, play));
        let line = threats(last.before, last.mark()).find(|threat| threat.gap == last.cell)?;
        Some(fork.unwrap_or(Self::LeftOpen(last, line)))
    }

    fn fork(played: Move, play: &[Move]) -> Option<Self> {
        if played.after().outcome().is_some() {
            return None;
        }
        let mut made: Vec<_> =
            threats(played.after(), played.mark()).filter(|it| it.line.has(played.cell)).collect();
        made.sort_by_key(|threat| play.iter().take_while(|it| it.cell != threat.gap).count());
        let &one = made.first()?;
        // Two lines that overlap may lack the same cell.
        let &other = made.iter().find(|other| other.gap != one.gap)?;
        Some(Self::Fork(played, [one, other]))
    }

    /// The cells of its lines.
    pub fn cells(self) -> Cells {
        match self {
            Self::Fork(_, [one, other]) => one.line | other.line,
            Self::LeftOpen(_, threat) => threat.line,
        }
    }

    /// The board on which its lines are threats.
    pub fn position(self) -> Position {
        match self {
            Self::Fork(played, _) => played.after(),
            Self::LeftOpen(played, _) => played.before,
        }
    }

    /// Whether the loser forced the fork, with a threat that had to be blocked there.
    pub fn is_a_block(self) -> bool {
        let Self::Fork(played, _) = self else { return false };
        threats(played.before, played.mark().other()).any(|threat| threat.gap == played.cell)
    }
}

impl Threat {
    pub fn track(self) -> Track {
        Track::of(self.line)
    }

    pub fn runs_the_same_way_as(self, other: Self) -> bool {
        let step = |mut line: Cells| Some(line.next()?.index().abs_diff(line.next()?.index()));
        step(self.line) == step(other.line)
    }
}

fn threats(position: Position, mark: Mark) -> impl Iterator<Item = Threat> {
    let open_lines = (position.cells_of(mark) | position.free()).lines(position.rules().win());
    open_lines.filter_map(move |line| Some(Threat { line, gap: (line & position.free()).only()? }))
}
