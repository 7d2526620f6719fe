//! What each move is worth, and which one a computer opponent plays.
//!
//! Results are exact on 3×3 and 4×4, and on any board with 12 or fewer free cells. Beyond that the
//! search has a budget of positions, so it gives the same answer on every machine.

mod coach;
mod limits;
mod lines;
mod node;
mod opponent;
mod search;
mod survey;
mod table;
mod value;

pub(crate) use coach::{Hint, Mistake, Reason};
pub(crate) use limits::Cancel;
pub use opponent::Level;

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

impl Worth {
    /// Greater is better: quick wins, slow wins, the undecided, slow losses, quick losses.
    fn rank(self) -> (i8, i16) {
        match self {
            Self::Win(marks) => (1, -i16::from(marks)),
            Self::Draw | Self::Unknown => (0, 0),
            Self::Loss(marks) => (-1, i16::from(marks)),
        }
    }
}

/// The worth of every legal move, best first. Proved moves of equal worth come row by row.
#[must_use]
pub fn analyze(position: Position) -> Vec<(Cell, Worth)> {
    analyze_until(position, &Cancel::default())
}

/// The move that `level` plays, or `None` if the round is over. The same seed gives the same move.
#[must_use]
pub fn choose(position: Position, level: Level, seed: u64) -> Option<Cell> {
    level.choose_until(position, seed, &Cancel::default())
}

/// Like [`analyze`], but once `cancel` is set it leaves the remaining moves unknown.
fn analyze_until(position: Position, cancel: &Cancel) -> Vec<(Cell, Worth)> {
    if position.outcome().is_some() {
        return Vec::new();
    }
    let lines = Lines::new(position.rules());
    let root = Node::new(&lines, position);
    let order = root.ranked(root.free).map(|(cell, _)| cell);
    let mut moves = Survey::new(&root, order, Limits::HARD, cancel).moves;
    for equals in moves.chunk_by_mut(|(_, a), (_, b)| a == b && *a != Worth::Unknown) {
        equals.sort_by_key(|&(cell, _)| cell);
    }
    moves
}
