//! Rating every move of a position: exactly where that is in reach, else by deepening estimates.

use std::cmp::Reverse;
use std::iter;
use std::sync::atomic::AtomicBool;

use super::Worth;
use super::node::Node;
use super::score::Score;
use super::search::{BREADTH, Horizon, Search};
use crate::rules::Cell;

/// With so few cells free, or on a board this small, the search runs to the end at any cost.
const SOLVED_CELLS: usize = 12;
const SOLVED_BOARD: usize = 4 * 4;
/// Positions visited, otherwise, in trying for exact values and then in estimating.
const EXACT_BUDGET: u32 = 40_000;
const ESTIMATE_BUDGET: u32 = 80_000;

pub struct Survey<'a> {
    /// Best first. Equal moves keep the order in which they were given.
    pub moves: Vec<(Cell, Worth)>,
    root: &'a Node<'a>,
    search: Search<'a>,
}

impl<'a> Survey<'a> {
    pub fn new(root: &'a Node, order: impl Iterator<Item = Cell>, cancel: &'a AtomicBool) -> Self {
        let wins = root.within(&root.mover, 1);
        let worth = |cell| if wins.has(cell) { Worth::Win(1) } else { Worth::Unknown };
        let moves = order.map(|cell| (cell, worth(cell))).collect();
        let mut survey = Self { moves, root, search: Search::new(root, cancel) };

        let board = root.free | root.mover.marks | root.waiter.marks;
        let solvable = root.free.len() <= SOLVED_CELLS || board.len() <= SOLVED_BOARD;
        survey.search.budget = if solvable { u32::MAX } else { EXACT_BUDGET };
        if survey.solve().is_none() {
            survey.search.budget = ESTIMATE_BUDGET;
            // A glance at every move comes first, so that no budget can hide a threat or a fork.
            let deeper = (0..root.free.len() as i8).map(Horizon::Moves);
            iter::once(Horizon::GLANCE)
                .chain(deeper)
                .try_for_each(|horizon| survey.estimate(horizon));
        }
        survey.moves.sort_by_key(|&(_, worth)| Reverse(worth.rank()));
        survey
    }

    fn solve(&mut self) -> Option<()> {
        for (cell, worth) in self.moves.iter_mut().filter(|(_, worth)| *worth == Worth::Unknown) {
            let after = self.root.play(*cell);
            let score = -self.search.score(&after, Horizon::End, -Score::MAX, Score::MAX)?;
            *worth = score.decided(self.root.free.len()).unwrap_or(Worth::Draw);
        }
        Some(())
    }

    /// Looks at the open moves again. Each that is the best so far goes to the front at once, so
    /// a pass that runs out of budget still counts.
    fn estimate(&mut self, horizon: Horizon) -> Option<()> {
        let (mut best, mut survivors) = (-Score::MAX, 0);
        for index in 0..self.moves.len() {
            let (cell, worth) = &mut self.moves[index];
            // The first passes are cheap enough to try for a proof of every move.
            let thorough = horizon <= Horizon::Moves(1);
            let score = match worth {
                Worth::Unknown if thorough || survivors < 2 * BREADTH => {
                    let alpha = if thorough { -Score::MAX } else { best.min(Score::DECISIVE) };
                    -self.search.score(&self.root.play(*cell), horizon, -Score::MAX, -alpha)?
                }
                Worth::Draw => Score::DRAW,
                _ => continue,
            };
            *worth = score.decided(self.root.free.len()).unwrap_or(*worth);
            survivors += usize::from(!score.is_loss());
            if score > best {
                best = score;
                self.moves[..=index].rotate_right(1);
            }
        }
        Some(())
    }

    /// Of the drawing moves at the front, the one after which random replies most often lose.
    pub fn trickiest_draw(&mut self) -> Option<Cell> {
        // Each further turn multiplies the work by the square of the free cells.
        let turns = if self.root.free.len() <= SOLVED_CELLS { 2 } else { 1 };
        let draws = self.moves.iter().take_while(|(_, worth)| *worth == Worth::Draw);
        let odds = |&cell: &Cell| Reverse(odds(&mut self.search, &self.root.play(cell), turns));
        draws.map(|&(cell, _)| cell).min_by_key(odds)
    }
}

/// The odds, in millionths, that a mover who plays at random in a drawn position goes wrong within
/// `turns` turns, against an opponent who keeps the draw and sets traps.
fn odds(search: &mut Search, node: &Node, turns: u8) -> usize {
    let after_reply = |reply| {
        let node = node.play(reply);
        if search.is_won(&node) {
            return 1_000_000;
        }
        let traps = node.free.filter(|_| turns > 1).map(|cell| node.play(cell));
        let odds = traps
            .filter_map(|trap| (!search.is_won(&trap)).then(|| odds(search, &trap, turns - 1)));
        odds.max().unwrap_or(0)
    };
    node.free.map(after_reply).sum::<usize>() / node.free.len().max(1)
}
