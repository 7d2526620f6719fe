//! What each move is worth, and which one a computer opponent plays.
//!
//! Results are exact on 3×3 and 4×4, and on any board with 12 or fewer free cells. Beyond that the
//! search has a budget of positions, so it gives the same answer on every machine.

mod chase;
mod hint;
mod judge;
mod limits;
mod lines;
mod node;
mod opponent;
mod proofs;
mod prover;
mod review;
mod search;
mod survey;
mod symmetry;
mod table;
mod tactic;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use hint::{Hint, Others, Reason};
pub(crate) use limits::Cancel;
pub use opponent::Level;
pub(crate) use review::{Mistake, Review};
pub(crate) use tactic::Tactic;

use crate::rules::{Cell, Position};
use limits::Limits;
use lines::Lines;
use node::Node;
use survey::Survey;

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

type Rank = (u8, i16);

impl Worth {
    pub(crate) fn is_win(self) -> bool {
        matches!(self, Self::Win(_))
    }

    pub(crate) fn is_loss(self) -> bool {
        matches!(self, Self::Loss(_))
    }

    /// Sorts the best first: quick wins, slow wins, draws, unknowns, slow losses, quick losses.
    fn rank(self) -> Rank {
        match self {
            Self::Win(marks) => (0, marks.into()),
            Self::Draw => (1, 0),
            Self::Unknown => (2, 0),
            Self::Loss(marks) => (3, -i16::from(marks)),
        }
    }
}

/// The worth of every legal move: wins, draws, unknowns and losses, each best first. Proved moves
/// of equal worth come row by row.
#[must_use]
pub fn analyze(position: Position) -> Vec<(Cell, Worth)> {
    Analysis::of(position, &Cancel::default()).moves
}

/// The move that `level` plays, or `None` if the round is over. The same seed gives the same move.
#[must_use]
pub fn choose(position: Position, level: Level, seed: u64) -> Option<Cell> {
    level.choose_until(position, seed, &Cancel::default())
}

struct Analysis {
    moves: Vec<(Cell, Worth)>,
    /// The positions visited.
    cost: u32,
}

impl Analysis {
    /// Once `cancel` is set, it leaves the remaining moves unknown.
    fn of(position: Position, cancel: &Cancel) -> Self {
        if position.outcome().is_some() {
            return Self { moves: Vec::new(), cost: 0 };
        }
        let lines = Lines::new(position.rules());
        let root = Node::new(&lines, position);
        let order = root.ranked(root.free).map(|(cell, _)| cell);
        let Survey { mut moves, cost, .. } = Survey::new(&root, order, Limits::ANALYSIS, cancel);
        sort_moves(&mut moves, |cell, worth| match worth {
            Worth::Unknown => (worth.rank(), None),
            _ => (worth.rank(), Some(cell)),
        });
        Self { moves, cost }
    }
}

/// Sorts by a rank, then by any cell that `key` gives. Moves that are still equal keep their order.
fn sort_moves(moves: &mut [(Cell, Worth)], key: fn(Cell, Worth) -> (Rank, Option<Cell>)) {
    moves.sort_by_key(|&(cell, worth)| key(cell, worth));
}
