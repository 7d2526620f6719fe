//! The words of the new-game panel. Each note fits one row of the narrowest window.

use crate::engine::Level;
use crate::game::{Change, Game, Setup};
use crate::rules::Rules;

pub const TITLE: &str = "New game";
pub const TWO_MACHINES: &str = "Two machines: tictactoe host";
pub const WHO_STARTS: &str = "Who starts";
pub const STARTS: &str = "Starts";
pub const BOARD: &str = "Board";
pub const IN_A_ROW: &str = "In a row";
pub const A_PERSON: &str = "a person";
pub const IN_TURN: &str = "each in turn";
pub const TYPE_A_NAME: &str = "type a name";
pub const NAME: &str = "name";

pub fn how_it_plays(level: Option<Level>) -> &'static str {
    match level {
        None => "Plays at this keyboard.",
        Some(Level::Easy) => "Takes a win, else anywhere.",
        Some(Level::Medium) => "Blocks, but can be forked.",
        Some(Level::Hard) => "Looks several moves ahead.",
        Some(Level::Expert) => "Sees long wins. Thinks more.",
    }
}

/// The result from the empty board, where it has been published or `analyze` proves it.
pub fn best_play(rules: Rules) -> Option<&'static str> {
    match (rules.win(), rules.size()) {
        (3, 4..) | (4, 6..) => Some("With best play, X wins."),
        (5, 9..) | (6, 8..) => None,
        _ => Some("With best play it is a draw."),
    }
}

pub fn will_not_fit(columns: u16, rows: u16) -> String {
    format!("Will not fit: needs {columns}x{rows}.")
}

pub fn what_enter_does(game: &Game, draft: &Setup) -> &'static str {
    let is_mid_round = !game.is_over() && !game.moves().is_empty();
    let has_score = game.score().rounds() > 0;
    match game.setup().change_to(draft) {
        Change::Names => "Enter keeps round and score.",
        Change::Match if has_score && is_mid_round => "Enter drops round and score.",
        Change::Match if has_score => "Enter drops the score.",
        _ if is_mid_round => "Enter drops this round.",
        _ => "Enter starts a new round.",
    }
}
