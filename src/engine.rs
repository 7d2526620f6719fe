//! What each move is worth, and which one a computer opponent plays.
//!
//! Results are exact on 3×3 and 4×4, and on any board with 12 or fewer free cells. Beyond that the
//! search has a budget of positions, so it gives the same answer on every machine.

// Three jobs: `search` estimates and solves, `prover` follows forcing play much further, and
// `coach` explains. `survey` rates a position's moves with the first two, within `limits`, for
// `coach` and `opponent`. Both see a position as a `node`, and remember it in a `table`.
mod coach;
mod limits;
mod node;
mod opponent;
mod prover;
mod search;
mod survey;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use coach::{
    Aside, Chance, Danger, Deed, Double, Fork, Hint, MissedBlock, Mistake, Others, Place, Prong,
    Reason, Review, Rule, Step, Story, Tactic, Threats, Track, Verdict, best_play,
};
pub(crate) use limits::{Budget, Cancel, Limits, Task};
pub use opponent::Level;

use crate::rules::{Cell, Position};

/// What a move leads to with best play, for the side that makes it.
///
/// A win or a loss holds the number of marks until the end, this move included, when the winner
/// hurries and the loser delays. Where results are not exact, that number is an upper bound.
///
/// ```
/// use tictactoe::engine::{Worth, analyze};
/// use tictactoe::rules::Position;
///
/// // No first move wins on 3×3, and none loses.
/// assert!(analyze(Position::default()).iter().all(|&(_, worth)| worth == Worth::Draw));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Worth {
    /// A proved win.
    Win(u8),
    /// A proved draw.
    Draw,
    /// A proved loss.
    Loss(u8),
    /// Nothing was proved.
    Unknown,
}

impl Worth {
    pub(crate) fn is_win(self) -> bool {
        matches!(self, Self::Win(_))
    }

    pub(crate) fn is_loss(self) -> bool {
        matches!(self, Self::Loss(_))
    }

    /// Sorts the best first: quick wins, slow wins, draws, unknowns, slow losses, quick losses.
    fn rank(self) -> (u8, i16) {
        match self {
            Self::Win(marks) => (0, marks.into()),
            Self::Draw => (1, 0),
            Self::Unknown => (2, 0),
            Self::Loss(marks) => (3, -i16::from(marks)),
        }
    }
}

/// The worth of every legal move: wins, draws, unknowns and losses, each best first. Proved moves
/// of equal worth come row by row. A finished round has none.
#[must_use]
pub fn analyze(position: Position) -> Vec<(Cell, Worth)> {
    survey::analyze(position, &Budget::new(Task::Survey, Limits::ANALYSIS, &Cancel::default()))
}

/// The move that `level` plays, or `None` if the round is over. Within one release, the same seed
/// gives the same move on any machine.
#[must_use]
pub fn choose(position: Position, level: Level, seed: u64) -> Option<Cell> {
    level.choose_until(position, seed, &Cancel::default())
}
