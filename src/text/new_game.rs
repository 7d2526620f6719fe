//! The words of the new-game panel. A note, or its short form, fits two rows of 28 columns.

use super::Wording;
use crate::engine::Level;
use crate::game::{Change, Game, Setup, Starter};
use crate::rules::Rules;

pub const TITLE: &str = "New game";
pub const WHO_STARTS: &str = "Who starts";
pub const STARTS: &str = "Starts";
pub const BOARD: &str = "Board";
pub const IN_A_ROW: &str = "In a row";
pub const TYPE_A_NAME: &str = "name";

pub fn who_plays(level: Option<Level>) -> String {
    level.map_or("a person".into(), |level| format!("computer, {}", level.name()))
}

pub fn who_starts(starter: Starter) -> &'static str {
    match starter {
        Starter::PlayerOne => "Player 1",
        Starter::InTurn => "each in turn",
    }
}

pub fn how_it_plays(level: Option<Level>, rules: Rules) -> &'static str {
    match level {
        None => "Type a name, or press Right to choose the computer.",
        Some(Level::Easy) => "It takes a win, and otherwise plays at random.",
        Some(Level::Medium) => "It wins and blocks, but it walks into traps.",
        Some(Level::Hard | Level::Expert) if rules.is_classic() => {
            "It cannot be beaten on this board. Try for a draw."
        }
        Some(Level::Hard) => "It looks several moves ahead, and sets traps.",
        Some(Level::Expert) => "It is the strongest, and may think for a second.",
    }
}

pub fn how_to_start(starter: Starter) -> Wording {
    const COMPUTER: &str = "To let the computer start, make it Player 1.";
    let rule = match starter {
        Starter::PlayerOne => "Player 1 is X, and starts every round.",
        Starter::InTurn => "The players swap marks after each round.",
    };
    Wording::new(format!("{rule} {COMPUTER}"), COMPUTER)
}

/// The result from the empty board, where it has been published or `analyze` proves it.
pub fn about_the_board(rules: Rules) -> String {
    match (rules.win(), rules.size()) {
        (3, 4..) | (4, 6..) => "With best play, X wins.".into(),
        (5, 9..) | (6, 8..) => format!("It takes {} marks in a row to win.", rules.win()),
        _ => "With best play, it is a draw.".into(),
    }
}

pub fn will_not_fit(columns: u16, rows: u16) -> String {
    format!("This board will not fit. It needs a {columns}x{rows} window.")
}

pub fn what_starting_loses(game: &Game, draft: &Setup) -> Option<Wording> {
    let change = game.setup().change_to(draft);
    let is_under_way = !game.is_over() && !game.moves().is_empty();
    if change == Change::Restart && is_under_way {
        return Some(Wording::new(
            "Starting will take back every move.",
            "This takes back every move.",
        ));
    }
    let loses_round = change != Change::Rename && is_under_way;
    let loses_score = change == Change::NewMatch && game.score().rounds() > 0;
    let (full, short) = match (loses_round, loses_score) {
        (true, true) => {
            ("Starting will end this round and reset the score.", "Round and score start over.")
        }
        (true, false) => ("Starting will end this round.", "This will end the round."),
        (false, true) => ("Starting will reset the score.", "This will reset the score."),
        (false, false) => return None,
    };
    Some(Wording::new(full, short))
}
