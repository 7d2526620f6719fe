//! Where a round was lost: at the move after which it could no longer be saved.

use super::second_look::SecondLook;
use super::{Reason, Rule, Tactic, Track, cells_worth, rule};
use crate::engine::Worth;
use crate::engine::limits::{Budget, Stopped};
use crate::engine::node::{Lines, Node};
use crate::engine::prover::Role;
use crate::rules::{Cell, Mark, Move, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub verdict: Verdict,
    /// A lone threat that the loser did not block, once the round was lost already.
    pub unblocked: Option<Track>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// With the winner's reply, from which the win was forced.
    Mistake(Mistake, Cell),
    LostFromTheStart,
    /// This move of the winner's forced the win, and the budget ran out before the one that let it.
    ForcedFrom(Move),
    /// The round was drawn, after a win in one move was passed over.
    MissedWin(Mistake),
    FairDraw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub played: Move,
    pub better: Cell,
    /// What the better move is worth. If that is unknown, an analysis after it has found no loss.
    pub worth: Worth,
    /// What it does that the move played did not.
    pub reason: Option<Reason>,
    /// The move played was a threat, and the block that it forced, in this cell, is a fork.
    pub forking_block: Option<Cell>,
}

impl Review {
    /// `moves` are those of a finished round, and `blamed` what was found in earlier tries at it.
    pub fn of(moves: &[Move], blamed: &[Mistake], budget: &Budget) -> Option<Self> {
        let end = moves.last()?.after();
        let lines = Lines::new(end.rules());
        let Outcome::Win(winner) = end.outcome()? else {
            let missed = moves.iter().find_map(|&played| missed_win(&lines, played));
            let verdict = missed.map_or(Verdict::FairDraw, Verdict::MissedWin);
            return Some(Self { verdict, unblocked: None });
        };

        let second_look = SecondLook::new(&lines, blamed, budget);
        let (verdict, once_lost) = Reviewer { lines: &lines, second_look }.judge(moves, winner);
        let by_the_loser = once_lost.iter().filter(|played| played.mark() != winner);
        let unblocked = by_the_loser.rev().find_map(|&played| unblocked(&lines, played));
        Some(Self { verdict, unblocked })
    }
}

impl Mistake {
    /// On 3×3 the rule that was broken has the last word on which cell was better.
    fn new(node: &Node, played: Move, better: Cell, worth: Worth) -> Self {
        let (better, reason) = match Rule::first(node) {
            Some((rule, cells)) => (cells.min().unwrap_or(better), Some(Reason::Rule(rule))),
            None => (better, Tactic::of(node, better, Some(played.cell)).map(Reason::Tactic)),
        };
        // Where a win or a block was due, to miss it is the whole story.
        let was_free = (node.wins(&node.mover) | node.wins(&node.opponent)).is_empty();
        let forking_block = if was_free { rule::forking_block(node, played.cell) } else { None };
        Self { played, better, worth, reason, forking_block }
    }
}

fn missed_win(lines: &Lines, played: Move) -> Option<Mistake> {
    let node = Node::new(lines, played.before);
    let win = node.wins(&node.mover).next()?;
    Some(Mistake::new(&node, played, win, Worth::Win(1)))
}

fn unblocked(lines: &Lines, played: Move) -> Option<Track> {
    let node = Node::new(lines, played.before);
    let threat = node.wins(&node.opponent).only().filter(|&threat| threat != played.cell)?;
    Track::through(&node, threat, &node.opponent, 1)
}

struct Reviewer<'a> {
    lines: &'a Lines,
    second_look: SecondLook<'a>,
}

impl Reviewer<'_> {
    /// Goes back through the loser's turns, to the last that is not proved lost. Every later one
    /// is, so the move made there lost. Returns the moves after it too.
    fn judge<'m>(&mut self, moves: &'m [Move], winner: Mark) -> (Verdict, &'m [Move]) {
        for &played in moves.iter().rev().filter(|played| played.mark() != winner) {
            // The winner moved last, so there is always a reply.
            let later = &moves[played.number()..];
            match self.mistake(played) {
                Ok(Some(mistake)) => return (Verdict::Mistake(mistake, later[0].cell), later),
                Err(Stopped) => return (Verdict::ForcedFrom(later[0]), later),
                Ok(None) => {}
            }
        }
        (Verdict::LostFromTheStart, moves)
    }

    /// `played` is known to lose. It was no mistake if every other move is proved to lose too.
    fn mistake(&mut self, played: Move) -> Result<Option<Mistake>, Stopped> {
        if self.second_look.quick_proof(played.before, Role::Defender).is_some() {
            return Ok(None);
        }
        let mut others = self.second_look.analyze(played.before)?;
        others.retain(|&(cell, worth)| cell != played.cell && !worth.is_loss());
        let node = Node::new(self.lines, played.before);
        for &(cell, worth) in &others {
            if worth != Worth::Unknown {
                let clearest =
                    Tactic::clearest(&node, cells_worth(&others, worth), Some(played.cell));
                return Ok(Some(Mistake::new(&node, played, clearest.unwrap_or(cell), worth)));
            }
            if self.second_look.refutation(Move { cell, ..played })?.is_none() {
                return Ok(Some(Mistake::new(&node, played, cell, worth)));
            }
        }
        Ok(None)
    }
}
