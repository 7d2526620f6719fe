//! The engine's findings in words.

use super::whose;
use crate::engine::{Hint, Mistake, Reason, Worth};
use crate::game::Setup;
use crate::rules::Outcome;

pub const THINKING: &str = "Thinking...";

/// The word for a worth, and the number of marks until the end if there is one.
pub fn worth(worth: Worth) -> (&'static str, Option<u8>) {
    match worth {
        Worth::Win(marks) => ("win", Some(marks)),
        Worth::Draw => ("draw", None),
        Worth::Loss(marks) => ("loss", Some(marks)),
        Worth::Unknown => ("unknown", None),
    }
}

/// The best moves and the reason, in one row of `width` or two, with the reason unbroken.
pub fn hint(setup: &Setup, hint: &Hint, width: usize) -> String {
    let lead = if hint.proved { "Hint" } else { "Suggestion" };
    let names: Vec<_> = hint.best.iter().map(|&cell| setup.order.name(cell)).collect();
    let cells = match names.join(" or ") {
        _ if names.len() > 1 && names.len() == hint.moves.len() => "any move".into(),
        list if format!("{lead}: {list}").len() > width => "any marked move".into(),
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
    if one_row.len() <= width { one_row } else { format!("{lead}: {start}\n{end}") }
}

/// What the cells of the full screen show during a hint, as a sentence.
pub fn worths(setup: &Setup, hint: &Hint) -> String {
    let mut groups: Vec<_> = hint.moves.iter().map(|&(_, worth)| worth).collect();
    groups.retain(|&worth| worth != Worth::Unknown);
    groups.dedup();
    let describe = |group: Worth| {
        let cells = hint.moves.iter().filter(|rated| rated.1 == group);
        let names: Vec<_> = cells.map(|&(cell, _)| setup.order.name(cell)).collect();
        let (word, marks) = worth(group);
        let when = marks.map(|marks| format!(" in {marks}")).unwrap_or_default();
        format!("a {word}{when} at {}", names.join(" "))
    };
    let groups: Vec<_> = groups.into_iter().map(describe).collect();
    format!("Proved: {}", if groups.is_empty() { "nothing yet".into() } else { groups.join("; ") })
}

pub fn mistake(setup: &Setup, Mistake { played, better, outcome }: Mistake) -> String {
    let gain = if outcome == Outcome::Draw { "held the draw" } else { "won" };
    format!("{} lost, and {} would have {gain}", whose(setup, played), setup.order.name(better))
}
