//! The rest of a round whose result is proved, read back from the searches that proved it.

use std::cmp::Reverse;

use crate::engine::Worth;
use crate::engine::limits::{Budget, Cancel, Limits};
use crate::engine::node::{Lines, Node};
use crate::engine::prover::{Prover, Role, chase};
use crate::engine::search::Search;
use crate::engine::survey::{self, Survey};
use crate::rules::{Cell, Cells, Move, Position};

/// Enough to read a proof from its table, or to find a short one anew.
const FIRST_TRY: u32 = 2_000;
/// Beyond this, any win will do, even one that is longer than was promised.
const LAST_TRY_FOR_SPEED: u32 = 128_000;
/// How many of the likeliest defences are compared.
const DEFENCES: usize = 8;

/// The moves from `first` to the end, for a hint that has best play.
pub fn best_play(
    mut position: Position,
    first: Cell,
    limits: Limits,
    cancel: &Cancel,
) -> Option<Vec<Move>> {
    let lines = Lines::new(position.rules());
    let root = Node::new(&lines, position);
    let survey = Survey::in_order_of_promise(&root, limits, cancel);
    let (winner, promised) = match survey.worth_of(first)? {
        Worth::Win(marks) => (Some(position.turn()), marks),
        Worth::Loss(marks) => (Some(position.turn().other()), marks),
        Worth::Draw => (None, 0),
        Worth::Unknown => return None,
    };
    let is_exact = survey.is_exact;
    let (search, prover) = survey.into_searches();
    let mut proof = Proof { search, prover, root: &root, cancel };

    let mut line = vec![Move { before: position, cell: first }];
    position = position.play(first).ok()?;
    while position.outcome().is_none() {
        let node = Node::new(&lines, position);
        // A threat is blocked even where nothing would last longer than ignoring it.
        let cell =
            if let Some(forced) = node.wins(&node.mover).chain(node.wins(&node.opponent)).next() {
                forced
            } else if is_exact || survey::is_always_solved(&node) {
                proof.exact_move(&node)?
            } else if winner == Some(position.turn()) {
                proof.quickest_win(&node, promised.saturating_sub(line.len() as u8))?
            } else {
                proof.longest_defence(&node)?
            };
        line.push(Move { before: position, cell });
        position = position.play(cell).ok()?;
    }
    Some(line)
}

struct Proof<'a> {
    search: Search<'a>,
    /// A survey that needed no prover has made none.
    prover: Option<Prover<'a>>,
    root: &'a Node<'a>,
    cancel: &'a Cancel,
}

impl<'a> Proof<'a> {
    fn exact_move(&mut self, node: &Node) -> Option<Cell> {
        self.search.budget.renew(u32::MAX);
        self.search.exact_move(node)
    }

    /// A table can forget, so the searches get ever more until one of them has the win again.
    fn quickest_win(&mut self, node: &Node, promised: u8) -> Option<Cell> {
        let mut nodes = FIRST_TRY;
        while !self.cancel.is_set() {
            let chased = chase::find(node, &mut Budget::new(nodes, self.cancel)).unwrap_or(None);
            let proved = self.prover(nodes).winning_move(node, node.free).unwrap_or(None);
            self.search.budget.renew(nodes);
            let wins = [
                self.search.winning_move(node, promised),
                chased.map(|it| (it.first, it.marks)),
                proved,
            ];
            if let Some((cell, marks)) = wins.into_iter().flatten().min_by_key(|&(_, marks)| marks)
                && (marks <= promised || nodes >= LAST_TRY_FOR_SPEED)
            {
                return Some(cell);
            }
            nodes = nodes.checked_mul(4)?;
        }
        None
    }

    fn longest_defence(&mut self, node: &Node) -> Option<Cell> {
        let cells = match node.defences() {
            Some(Cells::NONE) => node.forks(&node.opponent).map(|fork| fork.cell).collect(),
            Some(defences) => defences,
            None => node.free,
        };
        let likeliest = node.ranked_for(&node.opponent, cells).take(DEFENCES);
        let (cell, _) = likeliest.min_by_key(|&(cell, _)| {
            let marks = self.prover(FIRST_TRY).prove(&node.play(cell), Role::Attacker);
            // What is hard to beat is taken to last longest.
            Reverse(marks.unwrap_or(None).unwrap_or(u8::MAX))
        })?;
        Some(cell)
    }

    fn prover(&mut self, nodes: u32) -> &mut Prover<'a> {
        let prover = self.prover.get_or_insert_with(|| Prover::new(self.root, self.cancel));
        prover.budget.renew(nodes);
        prover
    }
}
