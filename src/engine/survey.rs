//! Rating every move of a position: exactly where that is in reach, else by deepening estimates.

use super::limits::{Budget, Share, Stopped};
use super::node::{Lines, Node};
use super::prover::{Prover, prove_unknown_moves};
use super::search::{Horizon, Search, Value, Window};
use super::{Worth, symmetry};
use crate::rules::{Cell, Position};

/// With so few cells free, or on a board this small, the search may spend the whole budget on
/// getting to the end. It takes a few thousand positions at most.
pub const SOLVED_CELLS: usize = 12;
const SOLVED_SIZE: u8 = 4;

/// With so few lines open, a longer search for exact values often gets to the end.
const FEW_LINES: u32 = 40;

/// Odds are whole millionths, since floating point might differ between machines.
const CERTAIN: usize = 1_000_000;

/// Every move's worth, in the order that `analyze` promises. What the budget does not reach is
/// left unknown.
pub fn analyze(position: Position, budget: &Budget) -> Vec<(Cell, Worth)> {
    if position.outcome().is_some() {
        return Vec::new();
    }
    let lines = Lines::new(position.rules());
    let root = Node::new(&lines, position);
    let mut moves = Survey::in_order_of_promise(&root, budget).moves;
    moves.sort_by_key(|&(cell, worth)| match worth {
        Worth::Unknown => (worth.rank(), None),
        _ => (worth.rank(), Some(cell)),
    });
    moves
}

/// The worth of every move in one position, from which the levels and the coach both start. It
/// spends a budget on [`Search`] first, and then on [`Prover`] for what is still unknown. It must
/// never know who asks, nor look at a clock: the same position and limits give the same survey.
pub struct Survey<'a> {
    /// Best first. Equal moves keep the order in which they were given.
    pub moves: Vec<(Cell, Worth)>,
    root: &'a Node<'a>,
    budget: &'a Budget,
    pub search: Search,
    /// Its table is large, so it is made only when it is needed.
    prover: Option<Prover>,
}

impl<'a> Survey<'a> {
    pub fn of(root: &'a Node, order: impl Iterator<Item = Cell>, budget: &'a Budget) -> Self {
        let (moves, search) = (with_immediate_wins(root, order), Search::new(root, budget.limits));
        let mut survey = Self { moves, root, budget, search, prover: None };
        // What a search has rated stays rated, even if it stops.
        if survey.solve(&mut survey.share_for_exact_values()) == Err(Stopped) {
            let _ = survey.deepen(&mut budget.share(budget.limits.estimate_nodes));
            survey.prove();
        }
        // A draw and an unknown keep the order of their estimates.
        survey.moves.sort_by_key(|&(_, worth)| match worth {
            Worth::Unknown => Worth::Draw.rank(),
            proved => proved.rank(),
        });
        survey
    }

    pub fn in_order_of_promise(root: &'a Node, budget: &'a Budget) -> Self {
        Self::of(root, root.ranked(root.free).map(|(cell, _)| cell), budget)
    }

    /// The prover, with all that it has learnt.
    pub fn prover(&mut self) -> &mut Prover {
        self.prover.get_or_insert_with(|| Prover::new(self.root))
    }

    fn share_for_exact_values(&self) -> Share<'a> {
        let budget = self.budget;
        budget.share(if is_always_solved(self.root) {
            budget.left()
        } else {
            budget.limits.exact_nodes
        })
    }

    fn solve(&mut self, share: &mut Share) -> Result<(), Stopped> {
        for index in 0..self.moves.len() {
            if let (cell, Worth::Unknown) = self.moves[index] {
                self.moves[index].1 = self.exact_worth(cell, share)?;
            }
        }
        Ok(())
    }

    fn exact_worth(&mut self, cell: Cell, share: &mut Share) -> Result<Worth, Stopped> {
        let value =
            self.search.value_of_move(self.root, cell, Horizon::End, Window::FULL, share)?;
        Ok(value.decided(self.root.free.len()).unwrap_or(Worth::Draw))
    }

    /// The prover finds wins and losses. Only the search finds draws, so where it has a chance it
    /// first gets half of the budget.
    fn prove(&mut self) {
        let mut nodes = self.budget.limits.proof_nodes;
        if nodes > 0 && self.root.open_lines() <= FEW_LINES {
            let mut share = self.budget.share(nodes / 2);
            let _ = self.solve_one_of_each_kind(&mut share);
            nodes -= nodes / 2 - share.left();
        }
        if nodes > 0 && self.moves.iter().any(|&(_, worth)| worth == Worth::Unknown) {
            let prover = self.prover.insert(Prover::new(self.root));
            prove_unknown_moves(prover, self.root, &mut self.moves, self.budget, nodes);
        }
    }

    fn solve_one_of_each_kind(&mut self, share: &mut Share) -> Result<(), Stopped> {
        while let Some(&(cell, _)) = self.moves.iter().find(|&&(_, worth)| worth == Worth::Unknown)
        {
            let worth = self.exact_worth(cell, share)?;
            symmetry::rate_alike(self.root, &mut self.moves, cell, worth);
        }
        Ok(())
    }

    /// Iterative deepening: looks ever further until the share is spent.
    fn deepen(&mut self, share: &mut Share) -> Result<(), Stopped> {
        // A glance at every move comes first, so that no budget can hide a threat or a fork.
        self.estimate(Horizon::GLANCE, share)?;
        for moves in 0..self.root.free.len() as i8 {
            self.estimate(Horizon::Moves(moves), share)?;
        }
        Ok(())
    }

    /// Looks at the open moves again. Each that is the best so far goes to the front at once, so
    /// a pass that runs out of budget still counts.
    fn estimate(&mut self, horizon: Horizon, share: &mut Share) -> Result<(), Stopped> {
        // The first passes are cheap enough to try for a proof of every move.
        let thorough = horizon <= Horizon::Moves(1);
        let mut best = Value::MIN;
        let mut survivors = 0;
        for index in 0..self.moves.len() {
            let (cell, worth) = self.moves[index];
            let value = match worth {
                Worth::Draw => Value::DRAW,
                Worth::Unknown if thorough => {
                    self.search.value_of_move(self.root, cell, horizon, Window::FULL, share)?
                }
                Worth::Unknown if survivors < 2 * self.budget.limits.breadth => {
                    let better = Window::FULL.above(best.min(Value::DECISIVE));
                    self.search.value_of_move(self.root, cell, horizon, better, share)?
                }
                _ => continue,
            };
            if let Some(proved) = value.decided(self.root.free.len()) {
                self.moves[index] = (cell, proved);
            }
            if !value.is_loss() {
                survivors += 1;
            }
            if value > best {
                best = value;
                self.moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// The best move. Among draws, that is the one after which random replies most often lose.
    pub fn choice(mut self) -> Option<Cell> {
        // Each further turn multiplies the work by the square of the free cells.
        let turns = if self.root.free.len() <= SOLVED_CELLS { 2 } else { 1 };
        let &(mut choice, _) = self.moves.first()?;
        let (mut best_odds, share) = (0, &mut self.share_for_exact_values());
        for &(cell, _) in self.moves.iter().take_while(|(_, worth)| *worth == Worth::Draw) {
            let odds = odds_of_a_slip(&mut self.search, &self.root.play(cell), turns, share);
            if odds > best_odds {
                (choice, best_odds) = (cell, odds);
            }
        }
        Some(choice)
    }
}

fn with_immediate_wins(root: &Node, cells: impl Iterator<Item = Cell>) -> Vec<(Cell, Worth)> {
    let wins = root.wins(&root.mover);
    cells.map(|cell| (cell, if wins.has(cell) { Worth::Win(1) } else { Worth::Unknown })).collect()
}

pub fn is_always_solved(node: &Node) -> bool {
    node.free.len() <= SOLVED_CELLS || node.rules().size() <= SOLVED_SIZE
}

/// The odds that a mover who plays at random in a drawn position goes wrong within `turns` turns,
/// against an opponent who keeps the draw and sets traps.
fn odds_of_a_slip(search: &mut Search, node: &Node, turns: u8, share: &mut Share) -> usize {
    let mut total = 0;
    for reply in node.free {
        let after = node.play(reply);
        if search.is_won(&after, share) {
            total += CERTAIN;
        } else if turns > 1 {
            total += odds_of_best_trap(search, &after, turns - 1, share);
        }
    }
    total / node.free.len().max(1)
}

fn odds_of_best_trap(search: &mut Search, node: &Node, turns: u8, share: &mut Share) -> usize {
    let mut best = 0;
    for cell in node.free {
        let trap = node.play(cell);
        if !search.is_won(&trap, share) {
            best = best.max(odds_of_a_slip(search, &trap, turns, share));
        }
    }
    best
}
