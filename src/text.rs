//! Every sentence shown to a player, in ASCII.
//!
//! Scripts match on phrases such as "Move Accepted". Each stands near the start of its sentence,
//! where no window wraps it, and a status message fits two rows of the narrowest window.

mod advice;
mod help;

pub use advice::{THINKING, mistake, worth, worths};
pub use help::{help, wrap};

use crate::command::Refusal;
use crate::engine::Level;
use crate::game::{Game, Notice, Setup};
use crate::rules::{Cell, Mark, Move, Outcome};

pub const TITLE: &str = "Tic Tac Toe";
pub const ACCEPTED: &str = "Move Accepted";
pub const GAME_OVER: &str = "Game Over";
pub const OFFER: &str = "Want to play again?";
pub const OFF_BOARD: &str = "off the board";

pub fn player(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "Player 1",
        Mark::O => "Player 2",
    }
}

/// A player with their mark.
pub fn side(mark: Mark) -> String {
    format!("{} ({mark})", player(mark))
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
    }
}

/// What line mode says of the game after its welcome, where the full screen has a title and a panel.
pub fn terms(setup: Setup) -> String {
    let computer = |mark| {
        Some(format!("\n{} is the computer, on {}", side(mark), level(setup.computer(mark)?)))
    };
    let computers: String = [Mark::X, Mark::O].into_iter().filter_map(computer).collect();
    format!("{} wins{computers}", goal(setup))
}

pub fn goal(setup: Setup) -> String {
    format!("{} in a row", setup.rules.win())
}

pub fn axes(setup: Setup) -> [&'static str; 2] {
    setup.order.arrange(["row", "column"])
}

/// The shape of a move: `row,column`.
pub fn pattern(setup: Setup) -> String {
    axes(setup).join(",")
}

pub fn spelled_out(setup: Setup, cell: Cell) -> String {
    let ([first, second], [a, b]) = (axes(setup), setup.order.numbers(cell));
    format!("{first} {a}, {second} {b}")
}

pub fn taken(mark: Mark) -> String {
    format!("taken by {mark}")
}

pub fn plays(setup: Setup, played: Move) -> String {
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
        Notice::Refused(why) => refusal(setup, why),
    }
}

pub fn ending(setup: Setup, last: Move) -> String {
    format!("It ended with {}", whose(setup, last))
}

fn whose(setup: Setup, played: Move) -> String {
    format!("{}'s {}", played.mark(), setup.order.name(played.cell))
}

pub fn refusal(setup: Setup, refusal: Refusal) -> String {
    let advice = |meant: Option<Cell>| match meant {
        Some(cell) => format!("did you mean {}?", setup.order.name(cell)),
        None => format!("enter two numbers, as {}", pattern(setup)),
    };
    match refusal {
        Refusal::TooLong { limit } => format!("That is too long: the limit is {limit} characters"),
        Refusal::NotTwoInputs { meant } => format!("Too many/few inputs: {}", advice(meant)),
        Refusal::NotNumerical { meant } => format!("That is not numerical: {}", advice(meant)),
        Refusal::OutOfRange => {
            format!("That is out of range: use numbers from 1 to {}", setup.rules.size())
        }
        Refusal::Taken(cell, mark) => {
            format!("Cell {} is already taken by {}", setup.order.name(cell), side(mark))
        }
        Refusal::RoundOver => "The round is already over".into(),
        Refusal::OutOfTurn => "Refused: it was not your turn".into(),
        Refusal::NothingToUndo => "Nothing to undo".into(),
        Refusal::NothingToRedo => "Nothing to redo".into(),
    }
}

/// Line mode's question for the next line.
pub fn prompt(game: &Game) -> String {
    if game.is_over() {
        return format!("{GAME_OVER}. {OFFER} Enter y for yes, < to undo, anything else to exit:");
    }
    let (side, pattern) = (side(game.position().turn()), pattern(game.setup()));
    format!("{side}, enter {pattern}, ? for help or q to give up:")
}

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(mark) => format!("{} has won the game", player(mark)),
        Outcome::Draw => "Draw match".into(),
    }
}

pub fn nothing_to_analyze(result: Outcome) -> String {
    format!("The round is over, so there is nothing to analyze: {}", outcome(result))
}

/// The board as rows of `X`, `O` and `.`, labelled where it is too large to take in at a glance.
pub fn board(game: &Game) -> String {
    let size = game.setup().rules.size();
    let labelled = size > 3;
    let header = (1..=size).fold("  ".to_owned(), |header, column| format!("{header} {column}"));
    let rows = (0..size).map(|row| {
        let marks = (0..size).map(|column| game.position().mark(Cell::new(row, column)?));
        let marks: Vec<_> = marks.map(|mark| mark.map_or(".".into(), |m| m.to_string())).collect();
        let label = if labelled { format!("{}  ", row + 1) } else { String::new() };
        label + &marks.join(" ")
    });
    labelled.then_some(header).into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

/// How the round stands, where it was lost, and the score.
pub fn standing(game: &Game) -> String {
    let result = game.position().outcome().map_or("The round is unfinished".into(), outcome);
    let lesson =
        game.mistake().map(|it| format!("\n{}", mistake(game.setup(), it))).unwrap_or_default();
    let score = game.score();
    let [x, o] = score.wins;
    format!("{result}{lesson}\nScore: Player 1 (X) {x}, Player 2 (O) {o}, Draws {}", score.draws)
}

/// The score in brief: as much of it as fits in `width`, with the computer's level before the draws.
pub fn tally(game: &Game, width: usize) -> String {
    let score = game.score();
    let [x, o] = score.wins;
    let [x_level, o_level] =
        game.setup().computers.map(|on| on.map(|on| format!(" {}", level(on))).unwrap_or_default());
    let wins = format!("X{x_level} {x}  O{o_level} {o}");
    let fuller = [format!("{wins}  Draws {}", score.draws), wins];
    fuller.into_iter().find(|tally| tally.len() <= width).unwrap_or(format!("X {x}  O {o}"))
}

pub fn too_small(width: usize, columns: u16, rows: u16) -> String {
    let notice = "Window too small";
    let notice = if notice.len() <= width { notice } else { "too small" };
    format!("{notice}\nIt needs {columns}x{rows}\nq to give up")
}

/// The last words. `launch` is the command that starts a game like this one.
pub fn farewell(game: &Game, launch: &str) -> String {
    let thanks = "Thank you for playing";
    if game.is_over() {
        return thanks.into();
    }
    let cells: Vec<_> = game.moves().iter().map(|m| game.setup().order.name(m.cell)).collect();
    let moves = match cells[..] {
        [] => String::new(),
        _ => format!(" --moves \"{}\"", cells.join(" ")),
    };
    format!("To resume it, run:\n{launch}{moves}\n{thanks}")
}
