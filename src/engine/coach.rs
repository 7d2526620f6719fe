//! Hints with their reasons, and the move that lost a round.

use super::{Cancel, Worth, analyze_until};
use crate::rules::{Cell, Move, Outcome, Position};

/// Why the best moves are best. It is true of each of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    WinsNow,
    Blocks,
    TwoThreats,
    ForcesWin,
    HoldsDraw,
    AllLose,
    Promising,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Every legal move, best first.
    pub moves: Vec<(Cell, Worth)>,
    pub best: Vec<Cell>,
    pub reason: Reason,
    /// Whether it is proved that no other move has a better outcome.
    pub proved: bool,
}

impl Hint {
    pub fn find(position: Position, cancel: &Cancel) -> Option<Self> {
        let moves = analyze_until(position, cancel);
        let &(first, top) = moves.first()?;
        let equals = moves.iter().take_while(|&&(_, worth)| worth == top).map(|&(cell, _)| cell);
        let best = if top == Worth::Unknown { vec![first] } else { equals.collect() };
        let threatened = moves.iter().any(|&(_, worth)| worth == Worth::Loss(2));
        let reason = match top {
            Worth::Win(1) => Reason::WinsNow,
            Worth::Loss(_) => Reason::AllLose,
            _ if threatened => Reason::Blocks,
            Worth::Win(3) => Reason::TwoThreats,
            Worth::Win(_) => Reason::ForcesWin,
            Worth::Draw => Reason::HoldsDraw,
            Worth::Unknown => Reason::Promising,
        };
        let proved = matches!(top, Worth::Win(_)) || moves.iter().all(|m| m.1 != Worth::Unknown);
        Some(Self { moves, best, reason, proved })
    }

    pub fn worth(&self, cell: Cell) -> Option<Worth> {
        let &(_, worth) = self.moves.iter().find(|&&(rated, _)| rated == cell)?;
        Some(worth)
    }
}

/// The move that lost a round, and one that would not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub played: Move,
    pub better: Cell,
    /// What the better move would have led to.
    pub outcome: Outcome,
}

impl Mistake {
    /// Goes back through the loser's turns in a won round, to the last that was not yet lost. Every
    /// later one was, so the move made there lost. `None` if that turn's worth cannot be proved.
    pub fn find(moves: &[Move], cancel: &Cancel) -> Option<Self> {
        for &played in moves.iter().rev().skip(1).step_by(2) {
            let rated = analyze_until(played.before, cancel);
            let best_other = rated.into_iter().find(|&(cell, _)| cell != played.cell);
            let (better, outcome) = match best_other {
                Some((cell, Worth::Win(_))) => (cell, Outcome::Win(played.mark())),
                Some((cell, Worth::Draw)) => (cell, Outcome::Draw),
                Some((_, Worth::Unknown)) => return None,
                Some((_, Worth::Loss(_))) | None => continue,
            };
            return Some(Self { played, better, outcome });
        }
        None
    }
}
