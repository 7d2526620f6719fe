//! Alpha-beta search over threats and open lines.
//!
//! A win or a loss that it returns is proved, whatever the horizon: a move is left out only if it
//! cannot be best, or if another has been found that does not lose.

mod judge;
mod value;

use std::iter;

pub use value::{Value, Window};

use super::Worth;
use super::limits::{Limits, Share, Stopped};
use super::node::Node;
use super::table::Transpositions;
use crate::rules::{Cell, Cells};

/// A win that no horizon below this shows is looked for with none.
const SHORT_WIN: i8 = 6;

/// How far to look. A forced block is not counted, and below zero only forcing play is followed:
/// that is the quiescence search.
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

/// What an earlier search of a position found.
#[derive(Clone, Copy)]
struct Bounds {
    horizon: Horizon,
    at_least: Value,
    at_most: Value,
    best: Option<Cell>,
}

impl Bounds {
    /// The result of another search, if these bounds make it needless.
    fn settle(self, horizon: Horizon, window: Window) -> Option<Value> {
        if self.horizon < horizon {
            None
        } else if self.at_least >= window.beta || self.at_least == self.at_most {
            Some(self.at_least)
        } else if self.at_most <= window.alpha {
            Some(self.at_most)
        } else {
            None
        }
    }
}

/// Negamax with alpha-beta pruning and a transposition table. It is the only search that can prove
/// a draw or find the quickest win. It knows positions only, and never whose they are or why it is
/// asked.
pub struct Search {
    limits: Limits,
    table: Transpositions<Bounds>,
}

impl Search {
    pub fn new(root: &Node, limits: Limits) -> Self {
        Self { limits, table: Transpositions::new(root, limits.table_bits) }
    }

    /// The value to the mover of playing `cell`, which must not end the round.
    pub fn value_of_move(
        &mut self,
        node: &Node,
        cell: Cell,
        horizon: Horizon,
        window: Window,
        share: &mut Share,
    ) -> Result<Value, Stopped> {
        Ok(-self.value(&node.play(cell), horizon, -window, share)?)
    }

    /// The best move. Here and below, the mover must have no line to complete at once.
    pub fn exact_move(&mut self, node: &Node, share: &mut Share) -> Option<Cell> {
        let (cell, _) = self.best_move_above(node, Horizon::End, Value::MIN, share).ok()??;
        Some(cell)
    }

    /// The quickest win found, with the marks until the end. It looks further while the share lasts
    /// and it has none within `promised` marks.
    pub fn winning_move(
        &mut self,
        node: &Node,
        promised: u8,
        share: &mut Share,
    ) -> Option<(Cell, u8)> {
        let (mut quickest, mut floor) = (None, Value::DECISIVE);
        for horizon in (0..SHORT_WIN).map(Horizon::Moves).chain([Horizon::End]) {
            let Ok(better) = self.best_move_above(node, horizon, floor, share) else { break };
            if let Some((cell, value)) = better
                && let Some(Worth::Win(marks)) = value.decided(node.free.len())
            {
                (quickest, floor) = (Some((cell, marks)), value);
                if marks <= promised {
                    break;
                }
            }
        }
        quickest
    }

    fn best_move_above(
        &mut self,
        node: &Node,
        horizon: Horizon,
        mut floor: Value,
        share: &mut Share,
    ) -> Result<Option<(Cell, Value)>, Stopped> {
        let mut best = None;
        for (cell, _) in node.ranked(node.free) {
            let value =
                self.value_of_move(node, cell, horizon, Window::FULL.above(floor), share)?;
            if value > floor {
                (best, floor) = (Some((cell, value)), value);
            }
        }
        Ok(best)
    }

    /// Whether the mover is proved to win.
    pub fn is_won(&mut self, node: &Node, share: &mut Share) -> bool {
        let window = Window { alpha: Value::DRAW, beta: Value::DECISIVE };
        self.value(node, Horizon::End, window, share).is_ok_and(|value| value > Value::DRAW)
    }

    fn value(
        &mut self,
        node: &Node,
        horizon: Horizon,
        window: Window,
        share: &mut Share,
    ) -> Result<Value, Stopped> {
        share.spend(1)?;
        let win_in = |marks| Value::win(node.free.len(), marks);

        if !node.wins(&node.mover).is_empty() {
            return Ok(win_in(1));
        }
        let mut threats = node.wins(&node.opponent);
        match (threats.next(), threats.next()) {
            (Some(_), Some(_)) => return Ok(-win_in(2)),
            (Some(block), None) => return self.value_of_move(node, block, horizon, window, share),
            (None, _) => {}
        }
        if node.forks(&node.mover).next().is_some() {
            return Ok(win_in(3));
        }

        let [mover, opponent] = node.prospects();
        let mut floor = if opponent.can_win { -win_in(4) } else { Value::DRAW };
        let ceiling = if mover.can_win { win_in(5) } else { Value::DRAW };
        let estimate = |floor| judge::estimate(node, &mover, &opponent).clamp(floor, ceiling);
        if horizon <= Horizon::GLANCE {
            return Ok(estimate(floor));
        }

        let moves = match node.defences() {
            Some(defences) => defences,
            None if horizon > Horizon::Moves(0) => node.free,
            // With nothing to fear, the mover may rest here or make a threat that prepares another.
            None => {
                floor = estimate(floor);
                node.threat_moves(&node.mover) & node.preparing_moves(&node.mover)
            }
        };
        if floor >= window.beta || floor == ceiling || moves.is_empty() {
            return Ok(floor);
        }
        if ceiling <= window.alpha {
            return Ok(ceiling);
        }
        let best = self.best_of(node, moves, horizon, window.above(floor).below(ceiling), share)?;
        Ok(best.clamp(floor, ceiling))
    }

    fn best_of(
        &mut self,
        node: &Node,
        moves: Cells,
        horizon: Horizon,
        window: Window,
        share: &mut Share,
    ) -> Result<Value, Stopped> {
        let mut favourite = None;
        if let Some(known) = self.table.get(node) {
            if let Some(value) = known.settle(horizon, window) {
                return Ok(value);
            }
            favourite = known.best.filter(|&cell| moves.has(cell));
        }

        let mut best = Value::MIN;
        for (tried, cell) in (1..).zip(in_order_of_promise(node, moves, favourite)) {
            let rest = window.above(best);
            let value = self.value_of_move(node, cell, horizon.nearer(), rest, share)?;
            if value > rest.alpha {
                favourite = Some(cell);
            }
            best = best.max(value);
            let tried_enough = horizon != Horizon::End && tried >= self.limits.breadth;
            if best >= window.beta || (tried_enough && !best.is_loss()) {
                break;
            }
        }
        let at_least = if best > window.alpha { best } else { Value::MIN };
        let at_most = if best < window.beta { best } else { Value::MAX };
        self.table.insert(node, Bounds { horizon, at_least, at_most, best: favourite });
        Ok(best)
    }
}

fn in_order_of_promise(
    node: &Node,
    moves: Cells,
    favourite: Option<Cell>,
) -> impl Iterator<Item = Cell> {
    let others = moves - Cells::from_iter(favourite);
    // Ranking is the dearest step, so it waits until the favourite has had its try.
    let ranked = iter::once_with(move || node.ranked(others)).flatten();
    // A cell on no open line is never better than one that is on some.
    let useful = ranked.take_while(|&(_, weight)| weight > 0);
    favourite.into_iter().chain(useful.map(|(cell, _)| cell))
}
