//! Alpha-beta search over threats and open lines.
//!
//! A win or a loss that it returns is proved, whatever the horizon: a move is left out only if it
//! cannot be best, or if another has been found that does not lose.

use std::iter;
use std::sync::atomic::{AtomicBool, Ordering};

use super::node::Node;
use super::score::Score;
use super::table::{Entry, Table};
use crate::rules::Cells;

/// How many moves are tried in a position, short of the end, once one of them does not lose.
pub const BREADTH: usize = 8;

/// How far to look. A forced block is not counted, and below zero only forcing play is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Horizon {
    Moves(i8),
    End,
}

impl Horizon {
    /// Where even forcing play is cut off: only what is on the board counts.
    pub const GLANCE: Self = Self::Moves(-8);

    fn nearer(self) -> Self {
        match self {
            Self::Moves(moves) => Self::Moves(moves - 1),
            Self::End => Self::End,
        }
    }
}

pub struct Search<'a> {
    /// How many more positions may be visited. Not a time, so that games repeat.
    pub budget: u32,
    table: Table,
    cancel: &'a AtomicBool,
}

impl<'a> Search<'a> {
    pub fn new(root: &Node, cancel: &'a AtomicBool) -> Self {
        Self { budget: 0, table: Table::new(root.free.len()), cancel }
    }

    /// The mover's score, or a bound on it if it is not between `alpha` and `beta`.
    /// `None` when the budget is spent or the search is cancelled.
    pub fn score(
        &mut self,
        node: &Node,
        horizon: Horizon,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        self.budget =
            self.budget.checked_sub(1).filter(|_| !self.cancel.load(Ordering::Relaxed))?;
        let free = node.free.len();
        let win = |marks| Score::win(free, marks);

        if !node.within(&node.mover, 1).is_empty() {
            return Some(win(1));
        }
        let mut threats = node.within(&node.waiter, 1);
        match (threats.next(), threats.next()) {
            (Some(_), Some(_)) => return Some(-win(2)),
            (Some(block), None) => {
                return Some(-self.score(&node.play(block), horizon, -beta, -alpha)?);
            }
            _ if node.forks(&node.mover).next().is_some() => return Some(win(3)),
            _ => {}
        }

        let [mover, waiter] = node.prospects();
        let mut floor = if waiter.can_win { -win(4) } else { Score::DRAW };
        let ceiling = if mover.can_win { win(5) } else { Score::DRAW };
        // Against a fork, only a move that spoils it or makes a threat lasts beyond four marks.
        let spoilers = node.forks(&node.waiter).map(|(cell, threats)| threats | cell.into());
        let defences = spoilers.reduce(|these, those| these & those);
        let mut moves = defences.map_or(node.free, |cells| cells | node.within(&node.mover, 2));

        if horizon <= Horizon::Moves(0) {
            let estimate =
                Score::estimate(mover.promise * 3 / 2 - waiter.promise).clamp(floor, ceiling);
            if horizon <= Horizon::GLANCE {
                return Some(estimate);
            }
            // With nothing to fear, the mover may rest here or make a threat that prepares another.
            if defences.is_none() {
                floor = estimate;
                moves = node.within(&node.mover, 2) & node.within(&node.mover, 3);
            }
        }
        if floor >= beta || floor == ceiling || moves.is_empty() {
            return Some(floor);
        }
        if ceiling <= alpha {
            return Some(ceiling);
        }
        let best = self.best_of(node, moves, horizon, alpha.max(floor), beta.min(ceiling))?;
        Some(best.clamp(floor, ceiling))
    }

    /// Whether the mover is proved to win.
    pub fn is_won(&mut self, node: &Node) -> bool {
        self.score(node, Horizon::End, Score::DRAW, Score::DECISIVE) > Some(Score::DRAW)
    }

    fn best_of(
        &mut self,
        node: &Node,
        moves: Cells,
        horizon: Horizon,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        let known = self.table.get(node);
        if let Some(score) = known.and_then(|known| known.settles(horizon, alpha, beta)) {
            return Some(score);
        }
        let mut favourite = known.and_then(|known| known.best).filter(|&cell| moves.has(cell));
        let others = favourite.map_or(moves, |cell| moves - cell.into());
        // Ranking is the dearest step, so it waits until the favourite has had its try.
        let others = iter::once_with(|| node.ranked(others)).flatten();
        // A cell on no open line is never better than one that is on some.
        let others = others.take_while(|&(_, weight)| weight > 0).map(|(cell, _)| cell);

        let mut best = -Score::MAX;
        for (tried, cell) in (1..).zip(favourite.into_iter().chain(others)) {
            let score = -self.score(&node.play(cell), horizon.nearer(), -beta, -alpha.max(best))?;
            if score > alpha.max(best) {
                favourite = Some(cell);
            }
            best = best.max(score);
            if best >= beta || (tried >= BREADTH && horizon != Horizon::End && !best.is_loss()) {
                break;
            }
        }
        let at_least = if best > alpha { best } else { -Score::MAX };
        let at_most = if best < beta { best } else { Score::MAX };
        self.table.insert(node, Entry { horizon, at_least, at_most, best: favourite });
        Some(best)
    }
}
