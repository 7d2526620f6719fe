//! Best play in words.

use super::{THINKING, Voice, Wording, Words};
use crate::engine::{Hint, Worth};
use crate::game::BestPlay;
use crate::rules::{Move, Outcome};

impl Words<'_> {
    /// The full screen steps through the moves instead, once they are found.
    pub(super) fn best_play(self) -> Wording {
        match self.game.best_play() {
            Some(BestPlay::Found(line)) => format!("Best play: {}", self.listed(line)).into(),
            Some(BestPlay::RanOut) => "Best play is too hard to work out from here.".into(),
            None => no_best_play(self.game.hint()),
        }
    }

    fn listed(self, line: &[Move]) -> String {
        if self.voice != Voice::Spoken {
            let moves = line.iter().map(|it| format!("{} {}", it.mark(), self.cell(it.cell)));
            return moves.collect::<Vec<_>>().join(" ");
        }
        let moves: String = line.iter().map(|&it| format!("{}. ", self.plays(it))).collect();
        match line.last().and_then(|last| last.after().outcome()) {
            Some(Outcome::Win(mark)) => format!("{moves}{mark} wins."),
            _ => format!("{moves}It is a draw."),
        }
    }
}

fn no_best_play(hint: Option<&Hint>) -> Wording {
    match hint {
        Some(hint) if hint.has_best_play() => THINKING.into(),
        Some(Hint { worth: Worth::Draw, .. }) => Wording::new(
            "You can keep the draw, but too many cells are free to show best play.",
            "Too many cells are free to show best play.",
        ),
        Some(_) => Wording::new(
            "Nothing is proved here, so there is no best play to show.",
            "Nothing is proved here yet.",
        ),
        None => THINKING.into(),
    }
}
