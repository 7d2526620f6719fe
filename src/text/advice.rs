//! The engine's findings in words.

use super::Words;
use crate::engine::{Mistake, Reason, Worth};
use crate::rules::Outcome;

pub const THINKING: &str = "Thinking...";

impl Words<'_> {
    /// The word for a worth, and the number of marks until the end if there is one.
    pub fn worth(worth: Worth) -> (&'static str, Option<u8>) {
        match worth {
            Worth::Win(marks) => ("win", Some(marks)),
            Worth::Draw => ("draw", None),
            Worth::Loss(marks) => ("loss", Some(marks)),
            Worth::Unknown => ("unknown", None),
        }
    }

    /// The best moves and the reason, in one row or two, with the reason unbroken.
    pub(super) fn hint(self, room: usize) -> String {
        let Some(hint) = self.game.hint() else { return THINKING.into() };
        let lead = if hint.proved { "Hint" } else { "Suggestion" };
        let names: Vec<_> = hint.best.iter().map(|&cell| self.cell(cell)).collect();
        let cells = match names.join(" or ") {
            _ if names.len() > 1 && names.len() == hint.moves.len() => "any move".into(),
            list if format!("{lead}: {list}").len() > room => "any marked move".into(),
            list => list,
        };
        let [start, end] = match hint.reason {
            Reason::WinsNow => [&cells, "wins now"],
            Reason::Blocks => [&cells, "blocks a line"],
            Reason::TwoThreats => [&cells, "makes two threats"],
            Reason::ForcesWin => [&cells, "forces a win"],
            Reason::HoldsDraw => [&cells, "holds the draw"],
            Reason::Promising => [&cells, "looks promising"],
            Reason::AllLose => ["all moves lose;", &format!("try {cells}")],
        };
        let one_row = format!("{lead}: {start} {end}");
        if one_row.len() <= room { one_row } else { format!("{lead}: {start}\n{end}") }
    }

    /// What the cells of the full screen show during a hint, as a sentence.
    pub(super) fn worths(self) -> String {
        let moves = self.game.hint().map_or(&[][..], |hint| &hint.moves);
        let mut groups = Vec::new();
        for equals in moves.chunk_by(|(_, a), (_, b)| a == b) {
            let names: Vec<_> = equals.iter().map(|&(cell, _)| self.cell(cell)).collect();
            let (word, marks) = Self::worth(equals[0].1);
            let when = marks.map(|marks| format!(" in {marks}")).unwrap_or_default();
            if equals[0].1 != Worth::Unknown {
                let cells = names.join(self.written_or_spoken(" ", " and "));
                groups.push(format!("a {word}{when} at {cells}"));
            }
        }
        let proved = if groups.is_empty() { "nothing yet".into() } else { groups.join("; ") };
        format!("Proved: {proved}")
    }

    pub fn mistake(self, Mistake { played, better, outcome }: Mistake) -> String {
        let gain = if outcome == Outcome::Draw { "held the draw" } else { "won" };
        format!("{} lost, and {} would have {gain}", self.whose(played), self.cell(better))
    }
}
