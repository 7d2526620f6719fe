//! The review of a round in words, and the look at why it was lost.

use super::{THINKING, Voice, Wording, Words, rule, tactic};
use crate::engine::{Mistake, Reason, Rule, Verdict, Worth};
use crate::rules::{Mark, Move, Rules};

impl Words<'_> {
    /// Its sentences, the most needed first.
    pub fn review(self) -> Vec<Wording> {
        let Some(review) = self.game.review() else { return Vec::new() };
        let loser = self.game.position().turn();
        let (they, winner) = (self.name_or_mark(loser), self.name_or_mark(loser.other()));
        let mut sentences = match review.verdict {
            Verdict::Mistake(mistake, reply) => {
                let mut sentences = self.mistake(mistake);
                if mistake.reason.is_none() {
                    let reply = self.cell(reply);
                    sentences.push(
                        format!("As it was, {winner} could force a win from {reply}.").into(),
                    );
                }
                sentences
            }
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
            Verdict::FairDraw => Vec::new(),
        };
        if let Some(track) = review.unblocked {
            let has_rules = self.game.setup().rules.size() == Rules::MIN;
            let rule =
                if has_rules { self.cite(Some(Reason::Rule(Rule::Block))) } else { String::new() };
            sentences.push(
                format!("Later, {they} left {} unblocked{rule}.", tactic::line(track)).into(),
            );
        }
        sentences
    }

    /// The move that lost, a better one, and why.
    pub fn mistake(self, mistake: Mistake) -> Vec<Wording> {
        vec![self.judged(mistake.played, "lost the round"), self.better(mistake)]
    }

    /// What comes of the losing move.
    pub fn why(self) -> Wording {
        let (Some(mistake), Some(best_play)) = (self.game.why(), self.game.best_play()) else {
            return THINKING.into();
        };
        let winner = self.name_or_mark(mistake.played.mark().other());
        let (lead, wins) = match best_play {
            [] => ("As it was played", "won"),
            _ => ("Best play", "can win"),
        };
        if self.voice == Voice::Screen {
            let full = format!("Follow the numbers to see how {winner} {wins}.");
            return Wording::new(full, "Now follow the numbers.");
        }
        let played = self.move_by_name(mistake.played);
        format!("This is how {played} loses.\n{lead}: {}", self.moves_to_come()).into()
    }

    pub(super) fn retrying(self, mistake: Mistake) -> Wording {
        let winner = mistake.played.mark().other();
        let sentences = |who| format!("{who}'s point is taken back. Try another cell.");
        Wording::new(sentences(self.name_or_mark(winner)), sentences(winner.to_string()))
    }

    fn judged(self, played: Move, verdict: &str) -> Wording {
        let sentence = |the_move| format!("{the_move} {verdict}.");
        Wording::new(sentence(self.move_by_name(played)), sentence(self.whose(played)))
    }

    pub(super) fn better(self, Mistake { played, better, worth, reason }: Mistake) -> Wording {
        let (mover, cell) = (played.mark(), self.cell(better));
        let result = match worth {
            Worth::Win(1) => "would have won",
            Worth::Win(_) => "would have forced a win",
            Worth::Draw => "would have held the draw",
            Worth::Loss(_) | Worth::Unknown => "might have held",
        };
        let playing = format!("Playing {cell} {result}.");
        match reason {
            Some(Reason::Rule(rule)) => Wording::new(
                format!(
                    "{} {result}{}.",
                    rule::move_not_made(rule, &cell, mover.other()),
                    self.cite(reason)
                ),
                format!("Rule {} says to play {cell}.", rule.number()),
            ),
            Some(Reason::Tactic(tactic)) => {
                Wording::new(format!("{playing} {}", self.tactic(tactic, mover)), playing)
            }
            None => playing.into(),
        }
    }

    /// The coach calls a player by their name, if they have one that tells them apart.
    fn name_or_mark(self, mark: Mark) -> String {
        let is_named = self.game.player(mark).name.is_some() && !self.names_are_alike();
        if is_named { self.player(mark) } else { mark.to_string() }
    }

    fn move_by_name(self, played: Move) -> String {
        self.move_of(&self.name_or_mark(played.mark()), played)
    }
}
