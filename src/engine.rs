//! What each move is worth, and which one a computer opponent plays.
//!
//! Results are exact on 3×3 and 4×4, and on any board with 12 or fewer free cells. Beyond that the
//! search has a budget of positions, so it gives the same answer on every machine.

mod coach;
mod lines;
mod node;
mod opponent;
mod score;
mod search;
mod survey;
mod table;

use std::sync::atomic::AtomicBool;

pub(crate) use coach::{Hint, Mistake, Reason};
pub use opponent::Level;

use crate::rules::{Cell, Position};
use lines::Lines;
use node::Node;
use survey::Survey;

/// What a move leads to with best play, for the side that makes it.
///
/// A win or a loss holds the number of marks until the end, this move included, when the winner
/// hurries and the loser delays. Where results are not exact, that number is an upper bound.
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
pub fn analyze(position: Position) -> Vec<(Cell, Worth)> {
    analyze_until(position, &AtomicBool::new(false))
}

/// The move that `level` plays, or `None` if the round is over. The same seed gives the same move.
pub fn choose(position: Position, level: Level, seed: u64) -> Option<Cell> {
    level.choose_until(position, seed, &AtomicBool::new(false))
}

/// Like [`analyze`], but once `cancel` is set it leaves the remaining moves unknown.
fn analyze_until(position: Position, cancel: &AtomicBool) -> Vec<(Cell, Worth)> {
    if position.outcome().is_some() {
        return Vec::new();
    }
    let lines = Lines::new(position.rules());
    let root = Node::new(&lines, position);
    let order = root.ranked(root.free).map(|(cell, _)| cell);
    let mut moves = Survey::new(&root, order, cancel).moves;
    for equals in moves.chunk_by_mut(|a, b| a.1 == b.1 && a.1 != Worth::Unknown) {
        equals.sort_by_key(|&(cell, _)| cell);
    }
    moves
}
