//! What is printed on the ordinary screen: in line mode, and on leaving the full screen.

use super::{GAME_OVER, OFFER, goal, level, mistake, outcome, pattern, side};
use crate::game::Game;
use crate::rules::{Cell, Mark};

/// What wins, and which side the computer plays.
pub fn terms(game: &Game) -> String {
    let mut terms = format!("{} wins", goal(game.setup()));
    for mark in [Mark::X, Mark::O] {
        if let Some(on) = game.player(mark).level() {
            terms += &format!("\n{} is the computer, on {}", side(game, mark), level(on));
        }
    }
    terms
}

/// Line mode's question for the next line.
pub fn prompt(game: &Game) -> String {
    if game.is_over() {
        return format!("{GAME_OVER}. {OFFER} Enter y for yes, < to undo, anything else to exit:");
    }
    let (side, pattern) = (side(game, game.position().turn()), pattern(game.setup()));
    format!("{side}, enter {pattern}, ? for help or q to give up:")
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
    let result = match game.position().outcome() {
        Some(result) => outcome(game, result),
        None => "The round is unfinished".into(),
    };
    let lesson =
        game.mistake().map(|it| format!("\n{}", mistake(game.setup(), it))).unwrap_or_default();
    let score = game.score();
    let [x, o] = [Mark::X, Mark::O]
        .map(|mark| format!("{} {}", side(game, mark), score.wins[game.seat_of(mark)]));
    format!("{result}{lesson}\nScore: {x}, {o}, Draws {}", score.draws)
}

pub fn farewell(resume_command: Option<String>) -> String {
    match resume_command {
        Some(command) => format!("To resume it, run:\n{command}\nThank you for playing"),
        None => "Thank you for playing".into(),
    }
}
