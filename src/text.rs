//! Every sentence shown to a player, in ASCII.
//!
//! Scripts match on phrases such as "Move Accepted". Each stands near the start of its sentence,
//! where no window wraps it, and a status message fits two rows of the narrowest window.

mod advice;
mod help;
mod transcript;

pub use advice::{THINKING, mistake, worth, worths};
pub use help::{help, wrap};
pub use transcript::{board, farewell, prompt, standing, terms};

use crate::command::Refusal;
use crate::engine::Level;
use crate::game::{Game, Notice, Setup};
use crate::rules::{Cell, Mark, Move, Outcome};

pub const TITLE: &str = "Tic Tac Toe";
pub const ACCEPTED: &str = "Move Accepted";
pub const GAME_OVER: &str = "Game Over";
pub const OFFER: &str = "Want to play again?";
pub const OFF_BOARD: &str = "off the board";

pub fn player(game: &Game, mark: Mark) -> String {
    match &game.player(mark).name {
        Some(name) => name.clone(),
        None => format!("Player {}", game.seat_of(mark).number()),
    }
}

/// A player with their mark.
pub fn side(game: &Game, mark: Mark) -> String {
    format!("{} ({mark})", player(game, mark))
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
    }
}

pub fn goal(setup: &Setup) -> String {
    format!("{} in a row", setup.rules.win())
}

pub fn axes(setup: &Setup) -> [&'static str; 2] {
    setup.order.arrange(["row", "column"])
}

/// The shape of a move: `row,column`.
pub fn pattern(setup: &Setup) -> String {
    axes(setup).join(",")
}

pub fn spelled_out(setup: &Setup, cell: Cell) -> String {
    let ([first, second], [a, b]) = (axes(setup), setup.order.numbers(cell));
    format!("{first} {a}, {second} {b}")
}

pub fn taken(mark: Mark) -> String {
    format!("taken by {mark}")
}

pub fn plays(setup: &Setup, played: Move) -> String {
    format!("{} plays {}", played.mark(), setup.order.name(played.cell))
}

/// A notice. Only a hint, which may name many cells, is worded to suit `width`.
pub fn notice(game: &Game, notice: Notice, width: usize) -> String {
    let setup = game.setup();
    match notice {
        Notice::Welcome => format!("Welcome to {TITLE}\nEnter {}, like 1,3", pattern(setup)),
        Notice::NewRound => "New round: X starts".into(),
        Notice::Accepted(played) => format!("{ACCEPTED}: {}", plays(setup, played)),
        Notice::ComputerPlayed(played, on) => {
            format!("Computer ({}): {}", level(on), plays(setup, played))
        }
        Notice::Hint => {
            game.hint().map_or(THINKING.into(), |hint| advice::hint(setup, hint, width))
        }
        Notice::Undone(played) => format!("Took back {}", whose(setup, played)),
        Notice::Redone(played) => format!("Put back {}", whose(setup, played)),
        Notice::Refused(why) => refusal(game, why),
    }
}

pub fn ending(setup: &Setup, last: Move) -> String {
    format!("It ended with {}", whose(setup, last))
}

fn whose(setup: &Setup, played: Move) -> String {
    format!("{}'s {}", played.mark(), setup.order.name(played.cell))
}

pub fn refusal(game: &Game, refusal: Refusal) -> String {
    let setup = game.setup();
    let advice = |meant: Option<Cell>| match meant {
        Some(cell) => format!("did you mean {}?", setup.order.name(cell)),
        None => format!("enter two numbers, as {}", pattern(setup)),
    };
    match refusal {
        Refusal::LineTooLong { bytes } => format!("That is too long: a line holds {bytes} bytes"),
        Refusal::BoxFull { characters } => {
            format!("That is too long: the box holds {characters} characters")
        }
        Refusal::NotTwoInputs { meant } => format!("Too many/few inputs: {}", advice(meant)),
        Refusal::NotNumerical { meant } => format!("That is not numerical: {}", advice(meant)),
        Refusal::OutOfRange => {
            format!("That is out of range: use numbers from 1 to {}", setup.rules.size())
        }
        Refusal::Taken(cell, mark) => {
            format!("Cell {} is already taken by {}", setup.order.name(cell), side(game, mark))
        }
        Refusal::RoundOver => "The round is already over".into(),
        Refusal::RoundNotOver => "The round is not over yet".into(),
        Refusal::OutOfTurn => "Refused: it was not your turn".into(),
        Refusal::NothingToUndo => "Nothing to undo".into(),
        Refusal::NothingToRedo => "Nothing to redo".into(),
    }
}

pub fn outcome(game: &Game, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(mark) => format!("{} has won the game", player(game, mark)),
        Outcome::Draw => "Draw match".into(),
    }
}

pub fn nothing_to_analyze(game: &Game, result: Outcome) -> String {
    format!("The round is over, so there is nothing to analyze: {}", outcome(game, result))
}

/// The score in brief. If `width` is short it drops the draws, then the computer's level.
pub fn tally(game: &Game, width: usize) -> String {
    let score = game.score();
    let [x, o] = [Mark::X, Mark::O].map(|mark| score.wins[game.seat_of(mark)]);
    let [x_level, o_level] = [Mark::X, Mark::O].map(|mark| match game.player(mark).level() {
        Some(on) => format!(" {}", level(on)),
        None => String::new(),
    });
    let wins = format!("X{x_level} {x}  O{o_level} {o}");
    let fuller = [format!("{wins}  Draws {}", score.draws), wins];
    fuller.into_iter().find(|tally| tally.len() <= width).unwrap_or(format!("X {x}  O {o}"))
}

pub fn too_small(width: usize, columns: u16, rows: u16) -> String {
    let notice = "Window too small";
    let notice = if notice.len() <= width { notice } else { "too small" };
    format!("{notice}\nIt needs {columns}x{rows}\nq to give up")
}
