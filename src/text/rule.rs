//! The nine rules, in a child's words: to learn, to follow, and to have broken.

use crate::engine::Rule;
use crate::rules::Mark;

pub const HEADING: &str = "Nine rules to never lose";
pub const TERMS: &str = "A threat is a line that needs one more mark. \
    A fork is a move that makes two threats at once, so that one block is not enough.";
pub const SIDE: &str = "A side is a cell between two corners.";
pub const HOW_TO_USE: &str = "Follow the first rule that you can. If there is none, play anywhere.";

pub fn lesson(rule: Rule) -> &'static str {
    match rule {
        Rule::Win => "Win. If you can complete a line, do it.",
        Rule::Block => "Block. If they could complete a line, play there first.",
        Rule::Fork => "Fork. If you can make two threats at once, do it.",
        Rule::ThreatenThenFork => {
            "Threaten, then fork. Make a threat, if you can fork after their block. \
             If that block is a threat too, your fork must block it."
        }
        Rule::TakeTheirFork => "Take their fork. If they could fork in just one cell, take it.",
        Rule::SpoilTheirForks => {
            "Spoil their forks. If they could fork in several cells, find a move that leaves them no fork at all."
        }
        Rule::TakeTheCentre => "Take the centre.",
        Rule::KeepThemBusy => {
            "Keep them busy. If they could fork, make a threat. Check that their block will not be a fork."
        }
        Rule::TakeACorner => "Take a corner.",
    }
}

/// What to do against `they`, where `cells` names the rule's cells.
pub fn advice(rule: Rule, cells: &str, they: Mark) -> String {
    match rule {
        Rule::Win => format!("play {cells} to win"),
        Rule::Block => format!("play {cells} to block {they}"),
        Rule::Fork => format!("play {cells} to make a fork, two threats at once"),
        Rule::ThreatenThenFork => format!("play {cells} to threaten, then fork"),
        Rule::TakeTheirFork => format!("take {cells}, where {they} could fork"),
        Rule::SpoilTheirForks => format!("play {cells} to spoil {they}'s forks"),
        Rule::TakeTheCentre => "take the centre".into(),
        Rule::KeepThemBusy => {
            format!("{they} could fork. Play {cells} to keep {they} busy")
        }
        Rule::TakeACorner => "take a corner".into(),
    }
}

/// The move that would have followed the rule, as the subject of a sentence.
pub fn move_not_made(rule: Rule, cell: &str, they: Mark) -> String {
    match rule {
        Rule::Win => format!("Playing {cell}"),
        Rule::Block => format!("Blocking at {cell}"),
        Rule::Fork => format!("A fork at {cell}"),
        Rule::ThreatenThenFork => format!("A threat at {cell}, and then a fork,"),
        Rule::TakeTheirFork => format!("Taking {cell}, where {they} could fork,"),
        Rule::SpoilTheirForks => format!("Spoiling {they}'s forks at {cell}"),
        Rule::TakeTheCentre => format!("The centre, {cell},"),
        Rule::KeepThemBusy => format!("Keeping {they} busy with a threat at {cell}"),
        Rule::TakeACorner => format!("A corner, such as {cell},"),
    }
}
