//! The check that a move must pass before the coach offers it unproved, in a hint or in a review.

use super::Mistake;
use crate::engine::limits::{Budget, Stopped};
use crate::engine::node::{Lines, Node};
use crate::engine::prover::{Prover, Role, chase};
use crate::engine::{Worth, survey};
use crate::rules::{Cell, Move, Position};

/// With this part of an analysis's budget, the prover settles most positions that are decided.
const QUICK_PROOFS_PER_ANALYSIS: u32 = 8;

pub struct SecondLook<'a> {
    lines: &'a Lines,
    /// What earlier reviews of the round have found. Hindsight proves more than an analysis can.
    blamed: &'a [Mistake],
    /// It keeps what it has proved of later positions, which earlier proofs lead to. Its table is
    /// large, so it is made only when it is needed.
    prover: Option<Prover>,
    budget: &'a Budget,
}

impl<'a> SecondLook<'a> {
    pub fn new(lines: &'a Lines, blamed: &'a [Mistake], budget: &'a Budget) -> Self {
        Self { lines, blamed, prover: None, budget }
    }

    /// The loss that `tried` is proved to be, if any. An analysis sees further after a move than
    /// before it, where it has many to rate.
    pub fn refutation(&mut self, tried: Move) -> Result<Option<Worth>, Stopped> {
        if self.blamed.iter().any(|mistake| mistake.played == tried) {
            return Ok(Some(Worth::Loss(tried.before.free().len() as u8)));
        }
        if let Some(marks) = self.quick_proof(tried.after(), Role::Attacker) {
            return Ok(Some(Worth::Loss(marks + 1)));
        }
        match self.analyze(tried.after())?.first() {
            Some(&(_, Worth::Win(marks))) => Ok(Some(Worth::Loss(marks + 1))),
            _ => Ok(None),
        }
    }

    /// The marks until the attacker wins, with the mover in `role`.
    pub fn quick_proof(&mut self, position: Position, role: Role) -> Option<u8> {
        let (node, budget) = (Node::new(self.lines, position), self.budget);
        let mut share = budget.share(budget.limits.proof_nodes / QUICK_PROOFS_PER_ANALYSIS);
        self.prover(&node).prove(&node, role, &mut share).unwrap_or(None)
    }

    /// Where a mover with no line to complete can force a win. A win by threats is the easiest to see.
    pub fn winning_cell(&mut self, node: &Node) -> Option<Cell> {
        let budget = self.budget;
        let mut share = budget.share(budget.limits.proof_nodes);
        if let Some(chase) = chase::find(node, &mut share).ok()? {
            return Some(chase.first);
        }
        let (cell, _) = self.prover(node).winning_move(node, node.free, &mut share).ok()??;
        Some(cell)
    }

    fn prover(&mut self, node: &Node) -> &mut Prover {
        let start = || Node::new(self.lines, Position::new(node.rules()));
        self.prover.get_or_insert_with(|| Prover::new(&start()))
    }

    /// One that was cut short could miss what `analyze` finds, so it is whole or not at all.
    pub fn analyze(&self, position: Position) -> Result<Vec<(Cell, Worth)>, Stopped> {
        if self.budget.left() < self.budget.limits.survey_nodes() {
            return Err(Stopped);
        }
        Ok(survey::analyze(position, self.budget))
    }
}
