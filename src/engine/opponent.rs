//! The computer's levels.

use std::cmp::Reverse;

use fastrand::Rng;

use super::limits::{Budget, Cancel, Limits, Task};
use super::node::{Lines, Node};
use super::survey::Survey;
use crate::rules::{Cell, Position};

/// How many of the most promising cells `medium` picks from.
const SHORTLIST: usize = 3;

/// How well the computer plays.
///
/// ```
/// use tictactoe::engine::{Level, choose};
/// use tictactoe::rules::{Cell, Position};
///
/// let corner = Position::default().play(Cell::new(0, 0).unwrap())?;
/// assert_eq!(choose(corner, Level::Hard, 7), Cell::new(1, 1));
/// # Ok::<(), tictactoe::rules::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win that is there, and otherwise plays anywhere.
    Easy,
    /// Wins, blocks and picks promising cells, but does not see a fork coming.
    Medium,
    /// Plays the best move that it finds: the fastest win, or the draw that sets the most traps.
    Hard,
    /// Searches further, and proves long wins.
    Expert,
}

impl Level {
    /// As it is shown, and as `-x` and `-o` take it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// Once `cancel` is set it returns soon, with a move that is legal but may be poor.
    pub(crate) fn choose_until(
        self,
        position: Position,
        seed: u64,
        cancel: &Cancel,
    ) -> Option<Cell> {
        if position.outcome().is_some() {
            return None;
        }
        let lines = Lines::new(position.rules());
        let root = Node::new(&lines, position);
        let mut rng = Rng::with_seed(seed);
        let ranked = ranked_with_random_ties(&root, &mut rng);

        let wins = root.wins(&root.mover);
        if !wins.is_empty() {
            return pick(wins, &mut rng);
        }
        let blocks = root.wins(&root.opponent);
        if !blocks.is_empty() && self != Self::Easy {
            return pick(blocks, &mut rng);
        }
        let budget = |limits| Budget::new(Task::Move, limits, cancel);
        match self {
            Self::Easy => pick(root.free, &mut rng),
            Self::Medium => pick(ranked.take(SHORTLIST), &mut rng),
            Self::Hard => Survey::of(&root, ranked, &budget(Limits::HARD)).choice(),
            Self::Expert => {
                Survey::of(&root, ranked, &budget(Limits::expert(root.open_lines()))).choice()
            }
        }
    }
}

fn ranked_with_random_ties(root: &Node, rng: &mut Rng) -> impl Iterator<Item = Cell> + use<> {
    let ticket = |(cell, weight)| (Reverse(weight), rng.u32(..), cell);
    let mut tickets: Vec<_> = root.ranked(root.free).map(ticket).collect();
    tickets.sort_unstable();
    tickets.into_iter().map(|(_, _, cell)| cell)
}

/// One of `cells` at random. Not `Rng::choice`, which varies with the machine's word size.
fn pick(cells: impl Iterator<Item = Cell>, rng: &mut Rng) -> Option<Cell> {
    cells.min_by_key(|_| rng.u32(..))
}
