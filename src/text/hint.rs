//! A hint in words.

use super::{Wording, Words, tactic};
use crate::engine::{Hint, Others, Reason, Tactic, Worth};

pub const THINKING: &str = "Thinking...";
const OTHERS_LOSE: &str = "Every other move loses";

/// The word for a proved worth, and the number of marks until the end if there is one.
fn worth(worth: Worth) -> Option<(&'static str, Option<u8>)> {
    match worth {
        Worth::Win(marks) => Some(("win", Some(marks))),
        Worth::Draw => Some(("draw", None)),
        Worth::Loss(marks) => Some(("loss", Some(marks))),
        Worth::Unknown => None,
    }
}

/// The ways for a free cell to say what it is worth, from the fullest to the shortest.
pub fn verdict_in_cell(rated: Option<Worth>, is_recommended: bool) -> Vec<String> {
    let word = rated.and_then(worth).map(|(word, _)| word);
    if is_recommended {
        let word = word.unwrap_or("try");
        vec![format!("*{word}*"), format!("*{word}"), " * ".into()]
    } else {
        Vec::from_iter(word.map(String::from))
    }
}

/// The ways for it to say when the round would end.
pub fn how_soon(rated: Option<Worth>) -> Vec<String> {
    match rated.and_then(worth) {
        Some((_, Some(1))) => vec!["now".into()],
        Some((_, Some(marks))) => vec![format!("in {marks} moves"), format!("{marks} moves")],
        _ => Vec::new(),
    }
}

impl Words<'_> {
    pub(super) fn hint(self) -> Wording {
        let Some(hint) = self.game.hint() else { return THINKING.into() };
        let lead = if hint.others == Others::MayBeBetter { "Suggestion" } else { "Hint" };
        let cells = match hint.others {
            Others::AreAsGood => "any move".into(),
            _ => hint.best.iter().map(|&cell| self.cell(cell)).collect::<Vec<_>>().join(" or "),
        };
        let advice = match (hint.reason, hint.tactic) {
            (Reason::MustBlockOpenLine, Some(Tactic::BlocksOpenLine([line, _]))) => {
                let opponent = self.game.position().turn().other();
                let run = tactic::run(line, opponent, self.game.position());
                [
                    format!(
                        "{opponent} has {run} {}, which must be blocked at {cells}",
                        tactic::place(line)
                    ),
                    format!("{opponent} has {run}: block it at {cells}"),
                    format!("block {opponent}'s {run}"),
                ]
            }
            (reason, _) => [
                verdict(reason, &cells) + &self.how(hint),
                verdict(reason, &cells),
                verdict(reason, "any marked move"),
            ],
        };
        let [full, _, short] = advice;
        let rest =
            if hint.others == Others::Lose { format!(". {OTHERS_LOSE}") } else { String::new() };
        Wording::new(format!("{lead}: {full}{rest}"), format!("{lead}: {short}"))
    }

    fn how(self, hint: &Hint) -> String {
        let Some(tactic) = hint.tactic else { return String::new() };
        let tactic = self.tactic(tactic, self.game.position());
        match hint.best[..] {
            _ if hint.others == Others::AreAsGood => String::new(),
            [first, _, ..] => format!(", {} by {tactic}", self.cell(first)),
            _ => format!(", by {tactic}"),
        }
    }

    /// What the cells of the full screen show during a hint, as a sentence.
    pub(super) fn worths(self) -> Option<String> {
        let mut groups = Vec::new();
        for equals in self.game.hint()?.rated.chunk_by(|(_, a), (_, b)| a == b) {
            let Some((word, marks)) = worth(equals[0].1) else { continue };
            let unit =
                self.written_or_spoken("", if marks == Some(1) { " move" } else { " moves" });
            let when = marks.map(|marks| format!(" in {marks}{unit}")).unwrap_or_default();
            let cells: Vec<_> = equals.iter().map(|&(cell, _)| self.cell(cell)).collect();
            let cells = cells.join(self.written_or_spoken(" ", ", and "));
            groups.push(format!("a {word}{when} at {cells}"));
        }
        if groups.is_empty() { None } else { Some(format!("Proved: {}", groups.join("; "))) }
    }
}

fn verdict(reason: Reason, cells: &str) -> String {
    match reason {
        Reason::WinsNow => format!("{cells} wins now"),
        Reason::Blocks | Reason::MustBlockOpenLine => format!("{cells} blocks a line"),
        Reason::TwoThreats => format!("{cells} makes two threats"),
        Reason::ForcesWin => format!("{cells} forces a win"),
        Reason::HoldsDraw => format!("{cells} holds the draw"),
        Reason::Promising => format!("{cells} looks promising"),
        Reason::AllLose => format!("all moves lose; try {cells}"),
    }
}
