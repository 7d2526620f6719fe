//! Where a round was lost: at the move after which it could no longer be saved.

use super::Tactic;
use crate::engine::limits::{Budget, Stopped};
use crate::engine::node::{Lines, Node};
use crate::engine::prover::{Prover, Role};
use crate::engine::{Worth, survey};
use crate::rules::{Cell, Move, Position};

/// With this part of an analysis's budget, the prover settles most positions of a lost round.
const QUICK_PROOFS_PER_ANALYSIS: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Review {
    Mistake(Mistake),
    LostFromTheStart,
    /// This move of the winner's forced the win, and the budget ran out before the one that let it.
    ForcedFrom(Move),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub played: Move,
    pub better: Cell,
    /// What the better move is worth. If that is unknown, an analysis after it has found no loss.
    pub worth: Worth,
    /// What it does that the move played did not.
    pub reasons: Vec<Tactic>,
}

impl Review {
    /// Goes back through the loser's turns in a won round, to the last that is not proved lost.
    /// Every later one is, so the move made there lost.
    pub fn of(moves: &[Move], budget: &Budget) -> Option<Self> {
        let start = moves.first()?.before;
        let lines = Lines::new(start.rules());
        let prover = Prover::new(&Node::new(&lines, start), budget);
        let mut reviewer = Reviewer { lines: &lines, prover, budget };
        for &[played, answer] in moves.as_rchunks().1.iter().rev() {
            match reviewer.mistake(played) {
                Ok(Some(mistake)) => return Some(Self::Mistake(mistake)),
                Ok(None) => {}
                Err(Stopped) => return Some(Self::ForcedFrom(answer)),
            }
        }
        Some(Self::LostFromTheStart)
    }
}

struct Reviewer<'a> {
    lines: &'a Lines,
    /// It keeps what it has proved of later positions, which earlier proofs lead to.
    prover: Prover<'a>,
    budget: &'a Budget,
}

impl Reviewer<'_> {
    /// `played` is known to lose. It was no mistake if every other move is proved to lose too.
    fn mistake(&mut self, played: Move) -> Result<Option<Mistake>, Stopped> {
        if self.quickly_proves(played.before, Role::Defender) {
            return Ok(None);
        }
        let mut others = self.analyze(played.before)?;
        others.retain(|&(cell, worth)| cell != played.cell && !worth.is_loss());
        let node = Node::new(self.lines, played.before);
        for &(mut better, worth) in &others {
            if worth != Worth::Unknown {
                let equals = others.iter().filter(|(_, other)| *other == worth);
                let equals = equals.map(|&(cell, _)| cell).collect();
                better =
                    Tactic::clearest(&node, equals, worth, Some(played.cell)).unwrap_or(better);
            } else if self.refutes(Move { cell: better, ..played })? {
                continue;
            }
            let reasons = Tactic::reasons(&node, better, worth, Some(played.cell));
            return Ok(Some(Mistake { played, better, worth, reasons }));
        }
        Ok(None)
    }

    /// An analysis sees further after a move than before it, where it has many to rate.
    fn refutes(&mut self, tried: Move) -> Result<bool, Stopped> {
        Ok(self.quickly_proves(tried.after(), Role::Attacker)
            || self.analyze(tried.after())?.iter().any(|(_, worth)| worth.is_win()))
    }

    fn quickly_proves(&mut self, position: Position, role: Role) -> bool {
        self.prover.share.renew(self.budget.limits.proof_nodes / QUICK_PROOFS_PER_ANALYSIS);
        matches!(self.prover.prove(&Node::new(self.lines, position), role), Ok(Some(_)))
    }

    /// One that was cut short could miss what `analyze` finds, so it is whole or not at all.
    fn analyze(&self, position: Position) -> Result<Vec<(Cell, Worth)>, Stopped> {
        if self.budget.left() < self.budget.limits.survey_nodes() {
            return Err(Stopped);
        }
        Ok(survey::analyze(position, self.budget))
    }
}
