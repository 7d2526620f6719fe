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

use fastrand::Rng;

use crate::engine::{Level, choose};
use crate::game::Round;
use crate::rules::{Cell, Position, Rules};
use naive::play_on;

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

/// Compares `text` with its file in `tests/snapshots`.
pub fn snapshot(name: &str, text: &str) {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../tests/snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}
