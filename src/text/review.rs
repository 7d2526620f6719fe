//! The review of a round in words.

use super::{Voice, Words};
use crate::engine::{Mistake, Review, Worth};

impl Words<'_> {
    /// The ways to put the round's review, from the fullest to the shortest.
    pub(super) fn review(self) -> Vec<String> {
        let loser = self.game.position().turn();
        match self.game.review() {
            Some(Review::Mistake(mistake)) => self.mistake(mistake),
            Some(Review::LostFromTheStart) => vec![
                format!("{loser} was lost from the start: with best play, no move holds."),
                format!("{loser} was lost from the start."),
            ],
            Some(Review::ForcedFrom(played)) => {
                vec![format!("{}'s win was forced from move {}.", played.mark(), played.number())]
            }
            None => Vec::new(),
        }
    }

    /// The ways to put what the dialog says under the result.
    pub fn comment(self) -> Vec<String> {
        match (self.game.review(), self.game.moves().last()) {
            (None, Some(&last)) => vec![format!("It ended with {}", self.whose(last))],
            _ => self.review(),
        }
    }

    fn mistake(self, Mistake { played, better, worth, tactic }: Mistake) -> Vec<String> {
        let lost = format!("{} lost at move {}", self.whose(played), played.number());
        // On the screen it starts a row, so that the two numbers do not run together.
        let better = match self.voice {
            Voice::Screen => format!("\n{}", self.cell(better)),
            Voice::Lines => format!(" {}", self.cell(better)),
            Voice::Spoken => format!(" Playing {}", self.cell(better)),
        };
        let how = match tactic {
            Some(tactic) => format!(", by {}", self.tactic(tactic, played.before)),
            None => String::new(),
        };
        let mut wordings = match worth {
            Worth::Win(_) => vec![
                format!("{lost}.{better} would have won{how}."),
                format!("{lost}.{better} would have won."),
            ],
            Worth::Draw => vec![
                format!("{lost}.{better} would have held the draw{how}."),
                format!("{lost}.{better} would have held the draw."),
                format!("{lost}.{better} would have drawn."),
            ],
            Worth::Unknown | Worth::Loss(_) => {
                let forced = format!("{}'s win was forced from there", played.mark().other());
                vec![
                    format!(
                        "{lost}: {forced}.{better} might have held{how}, but that is not proved."
                    ),
                    format!("{lost}.{better} might have held, but that is not proved."),
                    format!("{lost}.{better} might have held."),
                ]
            }
        };
        wordings.push(format!("{lost}."));
        wordings
    }
}
