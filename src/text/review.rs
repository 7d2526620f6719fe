//! The review of a round in words.

use super::{Wording, Words, rule, tactic};
use crate::engine::{Level, Mistake, Reason, Rule, Tactic, Verdict, Worth};
use crate::game::Controller;
use crate::rules::{Cell, Mark, Move};

impl Words<'_> {
    /// Its sentences, the most needed first.
    pub fn review(self) -> Vec<Wording> {
        let Some(review) = self.game.review() else { return Vec::new() };
        let loser = self.game.position().turn();
        let (they, winner) = (self.name_or_mark(loser), self.name_or_mark(loser.other()));
        let mut sentences = match review.verdict {
            Verdict::Mistake(mistake, reply) => self.mistake(mistake, reply),
            Verdict::MissedWin(mistake) => {
                vec![self.judged(mistake.played, "missed a win"), self.better(mistake)]
            }
            Verdict::LostFromTheStart => vec![Wording::new(
                format!(
                    "On this board {winner} can force a win from the start, whatever {they} plays."
                ),
                format!("{} wins on this board.", loser.other()),
            )],
            Verdict::ForcedFrom(played) => vec![Wording::new(
                format!(
                    "From move {} on, {they} could not stop {winner} from winning.",
                    played.number()
                ),
                format!("It was lost by move {}.", played.number()),
            )],
            Verdict::FairDraw => Vec::from_iter(self.praise_for_a_draw()),
        };
        if let Some(track) = review.unblocked {
            let rule = if self.has_nine_rules() {
                self.cite_as_broken(Rule::Block)
            } else {
                String::new()
            };
            sentences.push(
                format!("Later, {they} left {} unblocked{rule}.", tactic::line(track)).into(),
            );
        }
        sentences
    }

    /// What follows a move that broke `rule`. To a listener, "by rule 2" means following it.
    fn cite_as_broken(self, rule: Rule) -> String {
        let number = rule.number();
        self.written_or_spoken(format!(" (rule {number})"), format!(", against rule {number}"))
    }

    /// Where a person has held a computer that cannot be beaten.
    fn praise_for_a_draw(self) -> Option<Wording> {
        let level = match [Mark::X, Mark::O].map(|mark| self.game.player(mark).controller) {
            [Controller::Keyboard, Controller::Computer(level)]
            | [Controller::Computer(level), Controller::Keyboard] => level,
            _ => return None,
        };
        if !self.game.setup().rules.is_classic() || ![Level::Hard, Level::Expert].contains(&level) {
            return None;
        }
        Some(Wording::new(
            "Well played. A draw is the best that anyone can do against this computer.",
            "A draw is the best result.",
        ))
    }

    /// The move that lost, what it allowed unless the better move shows that, and the better move.
    fn mistake(self, mistake: Mistake, reply: Cell) -> Vec<Wording> {
        let winner = mistake.played.mark().other();
        let (lost, better) = (self.judged(mistake.played, "lost the round"), self.better(mistake));
        if let Some(block) = mistake.forking_block {
            let (who, block) = (self.name_or_mark(winner), self.cell(block));
            let backfired = Wording::new(
                format!("It was a threat, but {who}'s block at {block} was a fork."),
                format!("{winner}'s block was a fork."),
            );
            return vec![lost, backfired, better];
        }
        if mistake.reason.is_some() {
            return vec![lost, better];
        }
        let allowed = format!(
            "That let {} force a win from {}.",
            self.name_or_mark(winner),
            self.cell(reply)
        );
        let instead = if reply == mistake.better {
            format!("Taking it first {}.", result(mistake.worth))
        } else {
            better.full.clone()
        };
        vec![lost, Wording::new(format!("{allowed} {instead}"), better.shortest())]
    }

    fn judged(self, played: Move, verdict: &str) -> Wording {
        let sentence = |the_move| format!("{the_move} {verdict}.");
        Wording::new(sentence(self.move_by_name(played)), sentence(self.whose(played)))
    }

    /// The move that would have been better, and why.
    pub fn better(self, mistake: Mistake) -> Wording {
        let Mistake { played, better, worth, reason, forking_block } = mistake;
        let (mover, cell, result) = (played.mark(), self.cell(better), result(worth));
        let number = self.cite(reason);
        let full = match reason {
            // The move that lost was a threat too, so this one must be told from it.
            Some(Reason::Rule(Rule::KeepThemBusy) | Reason::Tactic(Tactic::KeepsThemBusy))
                if forking_block.is_some() =>
            {
                let result = if worth == Worth::Draw { "would have been safe" } else { result };
                format!("A threat from {cell} {result}{number}.")
            }
            Some(Reason::Rule(rule)) => {
                format!("{} {result}{number}.", rule::move_not_made(rule, &cell, mover.other()))
            }
            Some(Reason::Tactic(tactic)) => {
                format!("Playing {cell} {result}. {}", self.tactic(tactic, mover))
            }
            None => format!("Playing {cell} {result}."),
        };
        let short = match (reason, worth) {
            (Some(Reason::Rule(rule)), _) => format!("Rule {} says to play {cell}.", rule.number()),
            (_, Worth::Unknown) => format!("Cell {cell} {result}."),
            _ => format!("Cell {cell} was better."),
        };
        Wording::new(full, short)
    }

    /// The coach calls a player by their name, if they have one that tells them apart.
    pub(super) fn name_or_mark(self, mark: Mark) -> String {
        let is_named = self.game.player(mark).name.is_some() && !self.names_are_alike();
        if is_named && self.uses_names { self.player(mark) } else { mark.to_string() }
    }

    pub(super) fn move_by_name(self, played: Move) -> String {
        self.move_of(&self.name_or_mark(played.mark()), played)
    }
}

/// What would have come of a move that is worth so much.
fn result(worth: Worth) -> &'static str {
    match worth {
        Worth::Win(1) => "would have won",
        Worth::Win(_) => "would have forced a win",
        Worth::Draw => "would have held the draw",
        Worth::Loss(_) | Worth::Unknown => "might have held",
    }
}
