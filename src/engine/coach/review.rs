//! Where a round was lost: at the earliest move after which every position is proved lost.

use super::Tactic;
use crate::engine::limits::{Budget, Cancel, Limits};
use crate::engine::node::{Lines, Node};
use crate::engine::prover::{Prover, Role};
use crate::engine::{Analysis, Worth};
use crate::rules::{Cell, Move};

/// Enough for the prover to settle most positions near the end of a lost round.
const QUICK_PROOF: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Review {
    Mistake(Mistake),
    LostFromTheStart,
    /// This move of the winner's forced the win, and the budget ran out before the one that let it.
    ForcedFrom(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub played: Move,
    pub better: Cell,
    /// What the better move is worth. That is never a loss, but may be unknown.
    pub worth: Worth,
    pub tactic: Option<Tactic>,
}

impl Review {
    /// Goes back through the loser's turns in a won round, to the last that is not proved lost.
    /// Every later one is, so the move made there lost.
    pub fn of(moves: &[Move], limits: Limits, cancel: &Cancel) -> Option<Self> {
        let start = moves.first()?.before;
        let lines = Lines::new(start.rules());
        let mut prover = Prover::new(&Node::new(&lines, start), Budget::new(0, cancel));
        let mut spent = 0;
        for &[played, answer] in moves.as_rchunks().1.iter().rev() {
            // One more analysis keeps a review within the cost of two.
            if spent > limits.proof_nodes {
                return Some(Self::ForcedFrom(answer));
            }
            prover.budget = Budget::new(QUICK_PROOF, cancel);
            let proof = prover.prove(&Node::new(&lines, played.before), Role::Defender);
            spent += prover.budget.spent();
            if let Ok(Some(_)) = proof {
                continue;
            }
            let analysis = Analysis::of(played.before, limits, cancel);
            spent += analysis.cost;
            let best_other = analysis.moves.into_iter().find(|&(cell, _)| cell != played.cell);
            if let Some((better, worth)) = best_other.filter(|(_, worth)| !worth.is_loss()) {
                let tactic = Tactic::of(played.before, better);
                return Some(Self::Mistake(Mistake { played, better, worth, tactic }));
            }
        }
        Some(Self::LostFromTheStart)
    }
}
