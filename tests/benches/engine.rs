//! How soon `hard` replies, beside `toetactic_lib` in the same run: `cargo bench --bench engine`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use tictactoe::engine::{Level, choose};
use tictactoe::rules::{Cell, Position, Rules};

/// The depth at which the peer's own app searches each size.
const PEER_DEPTHS: [(u8, usize); 5] = [(3, 6), (4, 9), (5, 6), (6, 5), (7, 5)];

/// The median of several runs. Each builds its tables anew, so each is a cold start.
fn time<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    let mut times: Vec<_> = (0..runs).map(run).collect();
    times.sort();
    times[runs / 2]
}

/// The slowest reply in games against each level, from either side.
fn slowest_reply(rules: Rules) -> Duration {
    let mut slowest = (Duration::ZERO, Position::new(rules), 0);
    let pairings =
        [Level::Easy, Level::Medium].map(|other| [[Level::Hard, other], [other, Level::Hard]]);
    for levels in pairings.into_iter().flatten().chain([[Level::Hard; 2]]) {
        let mut position = Position::new(rules);
        for seed in 0.. {
            let start = Instant::now();
            let Some(cell) = choose(position, levels[position.turn() as usize], seed) else {
                break;
            };
            if start.elapsed() > slowest.0 {
                slowest = (start.elapsed(), position, seed);
            }
            position = position.play(cell).unwrap();
        }
    }
    time(5, || choose(slowest.1, Level::Hard, slowest.2))
}

fn main() {
    println!("Reply to X on 2,2, a full row to win\nboard        ours        peer  peer/ours");
    let mut peer = Duration::ZERO;
    for (size, depth) in PEER_DEPTHS {
        let position = Position::new(Rules::new(size, size).unwrap());
        let position = position.play(Cell::new(1, 1).unwrap()).unwrap();
        let ours = time(5, || choose(position, Level::Hard, 0));
        let mut game = toetactic_lib::mech::Game::new(size.into());
        game.play((1, 1)).unwrap();
        peer = time(5, || toetactic_lib::get_best_move(&game, depth));
        println!(
            "{size}x{size}   {ours:>11.2?} {peer:>11.2?} {:>10.1}",
            peer.div_duration_f64(ours)
        );
    }

    println!("\nSlowest reply, for each line length from 3 up");
    let mut slowest = Duration::ZERO;
    for size in 3..=9 {
        let times: Vec<_> =
            (3..=size).flat_map(|win| Rules::new(size, win)).map(slowest_reply).collect();
        println!("{size}x{size}   {times:.0?}");
        slowest = times.into_iter().fold(slowest, Duration::max);
    }
    println!(
        "Slowest of all: {slowest:.0?}, {:.2} of the peer's 7x7 time",
        slowest.div_duration_f64(peer)
    );
    if let Ok(status) = std::fs::read_to_string("/proc/self/status") {
        status
            .lines()
            .filter_map(|line| line.strip_prefix("VmHWM:"))
            .for_each(|peak| println!("Peak memory: {}", peak.trim()));
    }
}
