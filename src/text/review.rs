//! The review of a round in words.

use super::tactic::Form;
use super::{Wording, Words};
use crate::engine::{Mistake, Review, Worth};

impl Words<'_> {
    pub fn review(self) -> Option<Wording> {
        let loser = self.game.position().turn();
        let winner = loser.other();
        Some(match self.game.review()? {
            Review::Mistake(mistake) => self.mistake(mistake),
            Review::LostFromTheStart => Wording::new(
                format!(
                    "On this board {winner} can force a win from the start, whatever {loser} plays."
                ),
                format!("{winner} wins on this board."),
            ),
            Review::ForcedFrom(played) => Wording::new(
                format!(
                    "From move {} on, {loser} could not stop {winner} from winning.",
                    played.number()
                ),
                format!("It was lost by move {}.", played.number()),
            ),
        })
    }

    fn mistake(self, &Mistake { played, better, worth, ref reasons }: &Mistake) -> Wording {
        let lost = format!("{} lost the round.", self.whose(played));
        let did = self.reasons(reasons, Form::Have, played.mark(), better);
        // A comma keeps the result apart from a reason that has an "and" or a comma of its own.
        let and = if did.contains(" and ") || did.contains(", w") { ", and" } else { " and" };
        let outcome = match (worth, reasons.is_empty()) {
            (Worth::Win(_), true) => "would have won".into(),
            (Worth::Win(_), false) => format!("would have {did}{and} won"),
            (Worth::Draw, true) => "would have kept the draw".into(),
            (Worth::Draw, false) => format!("would have {did}{and} kept the draw"),
            (_, true) => "might have held".into(),
            (_, false) => format!("would have {did}, and might have held"),
        };
        Wording::new(format!("{lost} Playing {} {outcome}.", self.cell(better)), lost)
    }
}
