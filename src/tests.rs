//! What the unit tests share with each other, and with those in `tests`.
#![allow(dead_code, reason = "those use the rest")]

#[path = "../tests/support/naive.rs"]
pub mod naive;
#[path = "../tests/support/patience.rs"]
pub mod patience;
#[path = "../tests/support/relay.rs"]
pub mod relay;
#[path = "../tests/support/wire.rs"]
pub mod wire;

use std::collections::HashSet;
use std::sync::LazyLock;

use fastrand::Rng;

use crate::engine::{Level, choose};
use crate::game::Round;
use crate::rules::{Cell, Move, Outcome, Position, Rules};
use naive::{Minimax, after, play_on};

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

/// The moves of seeded rounds between the weaker levels.
pub fn sampled_rounds() -> Vec<(Rules, Vec<Cell>)> {
    let (mut rng, mut rounds) = (Rng::with_seed(1), Vec::new());
    let pairings = [[Level::Medium, Level::Easy], [Level::Medium; 2], [Level::Easy, Level::Medium]];
    for (size, win, count) in SAMPLES {
        for levels in pairings.into_iter().cycle().take(count) {
            let rules = Rules::new(size, win).unwrap();
            let (cells, _) = play_on(Position::new(rules), |position| {
                choose(position, levels[position.turn() as usize], rng.u64(..))
            });
            rounds.push((rules, cells));
        }
    }
    rounds
}

pub fn round(rules: Rules, cells: &[Cell]) -> Round {
    patience::watch_this_test();
    let mut round = Round::new(rules);
    cells.iter().for_each(|&cell| _ = round.play(cell).unwrap());
    round
}

pub fn random_rounds_on_3x3(count: usize) -> Vec<Vec<Cell>> {
    let mut rng = Rng::with_seed(1);
    let round = |_| play_on(Position::default(), |position| rng.choice(position.legal_moves())).0;
    (0..count).map(round).collect()
}

/// Rounds on boards where doubles are common. X makes them, and O only blocks.
pub fn rounds_with_doubles() -> Vec<(Rules, Vec<Cell>)> {
    static PLAYED_ONCE: LazyLock<Vec<(Rules, Vec<Cell>)>> = LazyLock::new(play_rounds_with_doubles);
    PLAYED_ONCE.clone()
}

fn play_rounds_with_doubles() -> Vec<(Rules, Vec<Cell>)> {
    let mut rng = Rng::with_seed(2);
    let boards = [(5, 4), (6, 4), (7, 4), (9, 4), (9, 5)].into_iter().cycle().take(40);
    let round = |(size, win)| {
        let rules = Rules::new(size, win).unwrap();
        let level = |position: Position| [Level::Hard, Level::Medium][position.turn() as usize];
        (rules, play_on(Position::new(rules), |it| choose(it, level(it), rng.u64(..))).0)
    };
    boards.map(round).collect()
}

/// One won round for each story on 3×3, with the index of the move that lost it. Rounds have the
/// same story if they differ only by a symmetry, or in the order of the moves before that one.
pub fn stories_on_3x3() -> Vec<(Vec<Cell>, usize)> {
    let (mut naive, mut stories) = (Minimax::default(), Vec::new());
    won_rounds(Position::default(), &mut Vec::new(), &mut |moves| {
        let mut by_the_loser = moves.iter().rev().skip(1).step_by(2);
        let losing = by_the_loser.find(|it| !naive.analyze(it.before)[0].1.is_loss()).unwrap();
        let cells: Vec<_> = moves.iter().map(|played| played.cell).collect();
        stories.push((cells, losing.number() - 1));
    });
    assert_eq!(stories.len(), 131_184 + 77_904);
    // So that the stories that are kept face every way.
    Rng::with_seed(1).shuffle(&mut stories);
    let mut seen = HashSet::new();
    stories
        .retain(|(cells, losing)| seen.insert((0..8).map(|nth| image(cells, *losing, nth)).min()));
    stories
}

/// A story under the `nth` symmetry: each cell has its mark, or from `losing` on, its move.
fn image(cells: &[Cell], losing: usize, nth: u8) -> [[Option<usize>; 3]; 3] {
    let mut board = [[None; 3]; 3];
    for (index, cell) in cells.iter().enumerate() {
        let (mut row, mut column) = (usize::from(cell.row()), usize::from(cell.column()));
        for _ in 0..nth % 4 {
            (row, column) = (column, 2 - row);
        }
        let column = if nth < 4 { column } else { 2 - column };
        board[row][column] = Some(if index < losing { index % 2 } else { 2 + index });
    }
    board
}

/// Calls `visit` with every round that is won from `position`.
fn won_rounds(position: Position, moves: &mut Vec<Move>, visit: &mut impl FnMut(&[Move])) {
    if let Some(Outcome::Win(_)) = position.outcome() {
        visit(moves);
    }
    for cell in position.legal_moves() {
        moves.push(Move { before: position, cell });
        won_rounds(after(position, cell), moves, visit);
        moves.pop();
    }
}

/// Compares `text` with its file in `tests/snapshots`.
pub fn snapshot(name: &str, text: &str) {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../tests/snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}
