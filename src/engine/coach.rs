//! Hints with their reasons, and the move that lost a round.

use std::sync::atomic::AtomicBool;

use super::{Worth, analyze_until};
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
    pub fn find(position: Position, cancel: &AtomicBool) -> Option<Self> {
        let moves = analyze_until(position, cancel);
        let &(first, top) = moves.first()?;
        let is_best = |cell, worth| cell == first || (worth == top && top != Worth::Unknown);
        let best =
            moves.iter().filter(|&&(cell, worth)| is_best(cell, worth)).map(|m| m.0).collect();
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
        self.moves.iter().find_map(|&(rated, worth)| (rated == cell).then_some(worth))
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
    pub fn find(moves: &[Move], cancel: &AtomicBool) -> Option<Self> {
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
