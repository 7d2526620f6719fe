//! A level against a Gomocup engine on 9×9, and how many of that engine's wins `analyze` proves.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use fastrand::Rng;
use tictactoe::engine::{Level, Worth, analyze, choose};
use tictactoe::rules::{Cell, Mark, Outcome, Position, Rules};

use crate::gomocup::Engine;
use crate::mcts::points;

const SIZE: u8 = 9;
const LONG_WIN: u32 = 16;

#[derive(Default)]
struct Record {
    points: Vec<f64>,
    our_times: Vec<Duration>,
    its_times: Vec<Duration>,
    analysis_times: Vec<Duration>,
    review_times: Vec<Duration>,
    /// The length of each win that it claimed, and whether `analyze` proved one.
    claims: Vec<(u32, bool)>,
}

/// Plays each of `openings` random two-move openings in the central 5×5 from both sides.
pub fn report(engine: &Path, level: Level, openings: usize, seed: u64) {
    let (mut rng, mut record) = (Rng::with_seed(seed), Record::default());
    for _ in 0..openings {
        let mut centre: Vec<_> = (0..25).flat_map(|at| Cell::new(2 + at / 5, 2 + at % 5)).collect();
        rng.shuffle(&mut centre);
        for ours in [Mark::X, Mark::O] {
            record.play(Engine::start(engine, SIZE), level, ours, centre[..2].to_vec(), &mut rng);
        }
    }
    record.print(level);
}

impl Record {
    fn play(
        &mut self,
        mut engine: Engine,
        level: Level,
        ours: Mark,
        mut moves: Vec<Cell>,
        rng: &mut Rng,
    ) {
        let empty = Position::new(Rules::new(SIZE, 5).unwrap());
        let mut position = moves.iter().copied().try_fold(empty, Position::play).unwrap();
        while position.outcome().is_none() {
            let cell = if position.turn() == ours {
                timed(&mut self.our_times, || choose(position, level, rng.u64(..))).unwrap()
            } else {
                let reply = engine.reply(&moves);
                self.its_times.push(reply.time);
                if let Some(marks) = reply.claim {
                    let (_, best) = timed(&mut self.analysis_times, || analyze(position))[0];
                    self.claims.push((marks, matches!(best, Worth::Win(_))));
                }
                reply.cell
            };
            moves.push(cell);
            position = position.play(cell).unwrap();
            if [4, 11, 20].contains(&moves.len()) {
                timed(&mut self.analysis_times, || analyze(position));
            }
        }
        let outcome = position.outcome().unwrap();
        if outcome != Outcome::Draw {
            timed(&mut self.review_times, || review(&moves));
        }
        self.points.push(points(outcome, ours));
    }

    fn print(&self, level: Level) {
        let count = |kind| self.points.iter().filter(|&&points| points == kind).count();
        let share = 100.0 * self.points.iter().sum::<f64>() / self.points.len() as f64;
        println!(
            "{level:?}: {} won, {} drawn, {} lost, {share:.1}%",
            count(1.0),
            count(0.5),
            count(0.0)
        );

        let unit = mean(&self.its_times);
        println!("The engine's mean time: {unit:.1?}");
        for (what, time) in [
            ("Mean move", mean(&self.our_times)),
            ("Slowest move", slowest(&self.our_times)),
            ("Slowest analysis", slowest(&self.analysis_times)),
            ("Slowest review", slowest(&self.review_times)),
        ] {
            println!("{what}: {time:.0?}, {:.1} times that", time.div_duration_f64(unit));
        }
        for least in [1, LONG_WIN] {
            let claims = self.claims.iter().filter(|&&(marks, _)| marks >= least);
            let proved = claims.clone().filter(|&&(_, is_proved)| is_proved).count();
            println!(
                "Claimed wins of {least} or more marks proved: {proved} of {}",
                claims.count()
            );
        }
    }
}

/// The review is not in the library, so this opens the program on the finished round.
fn review(moves: &[Cell]) {
    let names: Vec<_> =
        moves.iter().map(|it| format!("{},{}", it.row() + 1, it.column() + 1)).collect();
    let mut program = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    program.args(["--size", &SIZE.to_string(), "--moves", &names.join(" ")]).stdin(Stdio::null());
    assert!(program.output().unwrap().status.success());
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    times.push(start.elapsed());
    result
}

fn mean(times: &[Duration]) -> Duration {
    times.iter().sum::<Duration>() / times.len().max(1) as u32
}

fn slowest(times: &[Duration]) -> Duration {
    times.iter().copied().max().unwrap_or_default()
}
