//! Best play in words.

use super::{THINKING, Voice, Wording, Words};
use crate::engine::{Hint, Worth};
use crate::game::BestPlay;
use crate::rules::Outcome;

impl Words<'_> {
    pub(super) fn best_play(self) -> Wording {
        let line = match self.game.best_play() {
            Some(BestPlay::Found(line)) => line,
            Some(BestPlay::RanOut) => return "Best play is too hard to work out from here.".into(),
            None => return no_best_play(self.game.hint()),
        };
        let ending = match line.last().and_then(|last| last.after().outcome()) {
            Some(Outcome::Win(mark)) => format!("{mark} wins"),
            _ => "It is a draw".into(),
        };
        let moves = self.moves_to_come();
        match self.voice {
            Voice::Screen => format!("Best play: follow the numbers on the board. {ending}."),
            Voice::Lines => format!("Best play: {moves}"),
            Voice::Spoken => format!("Best play: {moves} {ending}."),
        }
        .into()
    }

    pub(super) fn moves_to_come(self) -> String {
        let moves = self.game.moves_to_come().iter().map(|&played| match self.voice {
            Voice::Spoken => format!("{}.", self.plays(played)),
            Voice::Screen | Voice::Lines => format!("{} {}", played.mark(), self.cell(played.cell)),
        });
        moves.collect::<Vec<_>>().join(" ")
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
