//! The review of a round in words.

use super::{Wording, Words};
use crate::engine::{Mistake, Review, Worth};

impl Words<'_> {
    pub fn review(self) -> Option<Wording> {
        let loser = self.game.position().turn();
        Some(match self.game.review()? {
            Review::Mistake(mistake) => self.mistake(mistake),
            Review::LostFromTheStart => Wording::new(
                format!("{loser} was lost from the start: with best play, no move holds."),
                format!("{loser} was lost from the start."),
            ),
            Review::ForcedFrom(played) => {
                format!("{}'s win was forced from move {}.", played.mark(), played.number()).into()
            }
        })
    }

    fn mistake(self, Mistake { played, better, worth, tactic }: Mistake) -> Wording {
        let lost = format!("{} lost the round.", self.whose(played));
        let how = match tactic {
            Some(tactic) => format!(", by {}", self.tactic(tactic, played.before)),
            None => String::new(),
        };
        let gain = match worth {
            Worth::Win(_) => format!("would have won{how}"),
            Worth::Draw => format!("would have held the draw{how}"),
            Worth::Unknown | Worth::Loss(_) => {
                format!("might have held{how}, but that is not proved")
            }
        };
        Wording::new(format!("{lost} Playing {} {gain}.", self.cell(better)), lost)
    }
}
