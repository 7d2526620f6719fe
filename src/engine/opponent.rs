//! The computer's three levels.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::lines::Lines;
use super::node::Node;
use super::survey::Survey;
use crate::rules::{Cell, Position};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win that is there, and otherwise plays anywhere.
    Easy,
    /// Wins, blocks and picks promising cells, but does not see a fork coming.
    Medium,
    /// Plays the best move that it finds: the fastest win, or the draw that sets the most traps.
    Hard,
}

impl Level {
    /// Once `cancel` is set it returns soon, with a move that is legal but may be poor.
    pub(crate) fn choose_until(
        self,
        position: Position,
        seed: u64,
        cancel: &AtomicBool,
    ) -> Option<Cell> {
        const MEDIUM_SHORTLIST: usize = 3;
        if position.outcome().is_some() {
            return None;
        }
        let lines = Lines::new(position.rules());
        let root = Node::new(&lines, position);
        let mut rng = Rng::with_seed(seed);
        let mut ranked: Vec<_> = root.ranked(root.free).collect();
        ranked.sort_by_cached_key(|&(_, weight)| (Reverse(weight), rng.u32(..)));
        let ranked = ranked.into_iter().map(|(cell, _)| cell);

        let (wins, blocks) = (root.within(&root.mover, 1), root.within(&root.waiter, 1));
        match self {
            _ if !wins.is_empty() => pick(wins, &mut rng),
            Self::Easy => pick(root.free, &mut rng),
            _ if !blocks.is_empty() => pick(blocks, &mut rng),
            Self::Medium => pick(ranked.take(MEDIUM_SHORTLIST), &mut rng),
            Self::Hard => {
                let mut survey = Survey::new(&root, ranked, cancel);
                survey.trickiest_draw().or(survey.moves.first().map(|&(cell, _)| cell))
            }
        }
    }
}

/// One of `cells` at random. Not `Rng::choice`, which varies with the machine's word size.
fn pick(cells: impl Iterator<Item = Cell>, rng: &mut Rng) -> Option<Cell> {
    cells.min_by_key(|_| rng.u32(..))
}
