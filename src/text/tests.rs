//! The coach's sentences, as a player gets them, against a naive reading of the board.

mod claims;
mod hints;
mod reviews;

use fastrand::Rng;

use super::{Room, Voice, Words};
use crate::command::Command;
use crate::engine::{Cancel, Level, Limits, choose};
use crate::game::{Controller, Game, Notice, Round, Score, Setup};
use crate::rules::{Cell, Mark, Position, Rules};

/// Boards beyond 3×3, and how many rounds of each are sampled.
const SAMPLES: [(u8, u8, usize); 12] = [
    (4, 3, 12),
    (4, 4, 12),
    (5, 3, 12),
    (5, 4, 12),
    (5, 5, 12),
    (6, 4, 6),
    (6, 5, 3),
    (7, 4, 6),
    (7, 5, 3),
    (8, 5, 3),
    (8, 6, 3),
    (9, 5, 10),
];

fn game(rules: Rules, cells: &[Cell]) -> Game {
    let mut round = Round::new(rules);
    cells.iter().for_each(|&cell| _ = round.play(cell).unwrap());
    Game::new(Setup { rules, ..Setup::default() }, Score::default(), round)
}

/// Answers the game's question, if it has one, on a small budget.
fn think(game: &mut Game) {
    if let Some(question) = game.question() {
        game.accept(&question, question.answer_within(Limits::SMALL, &Cancel::default()).unwrap());
    }
}

fn ask(game: &mut Game) -> Notice {
    let notice = game.obey(Controller::Keyboard, Command::Hint).unwrap();
    think(game);
    notice
}

/// The moves of seeded rounds between the weaker levels.
fn sampled_rounds() -> Vec<(Rules, Vec<Cell>)> {
    let (mut rng, mut rounds) = (Rng::with_seed(1), Vec::new());
    let pairings = [[Level::Medium, Level::Easy], [Level::Medium; 2], [Level::Easy, Level::Medium]];
    for (size, win, count) in SAMPLES {
        for levels in pairings.into_iter().cycle().take(count) {
            let rules = Rules::new(size, win).unwrap();
            let (mut position, mut cells) = (Position::new(rules), Vec::new());
            while let Some(cell) = choose(position, levels[cells.len() % 2], rng.u64(..)) {
                cells.push(cell);
                position = position.play(cell).unwrap();
            }
            rounds.push((rules, cells));
        }
    }
    rounds
}

/// A way to reach `position`: each side's marks in turn. It has no line, so any order will do.
fn moves_to(position: Position) -> Vec<Cell> {
    let [mut x, mut o] = [Mark::X, Mark::O].map(|mark| position.cells_of(mark));
    std::iter::from_fn(|| Some([x.next()?].into_iter().chain(o.next()))).flatten().collect()
}

fn cells_in(text: &str) -> Vec<Cell> {
    let cell = |three: &[u8]| match *three {
        [row @ b'1'..=b'9', b',', column @ b'1'..=b'9'] => Cell::new(row - b'1', column - b'1'),
        _ => None,
    };
    text.as_bytes().windows(3).filter_map(cell).collect()
}
