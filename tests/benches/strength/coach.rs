//! How long hints and best play take, and how often best play is found, on every board.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use fastrand::Rng;
use tictactoe::engine::{Level, choose};
use tictactoe::rules::{Position, Rules};

const PAIRINGS: [[Level; 2]; 4] = [
    [Level::Easy, Level::Medium],
    [Level::Medium, Level::Medium],
    [Level::Hard, Level::Medium],
    [Level::Medium, Level::Hard],
];

struct Sample {
    hint: Duration,
    /// If the hint offered it: how long it took, and whether it was shown.
    best_play: Option<(Duration, bool)>,
}

pub fn report() {
    let samples: Vec<_> = PAIRINGS.into_iter().flat_map(on_every_board).collect();
    let offered: Vec<_> = samples.iter().filter_map(|sample| sample.best_play).collect();
    let shown = offered.iter().filter(|&&(_, is_shown)| is_shown).count();
    let hint = samples.iter().map(|sample| sample.hint).max().unwrap();
    let best_play = offered.iter().map(|&(time, _)| time).max().unwrap();
    println!("{} positions; best play is shown in {shown} of {}", samples.len(), offered.len());
    println!(
        "slowest hint {hint:.0?}, slowest best play {best_play:.0?}: {:.1} times as long",
        best_play.div_duration_f64(hint)
    );
}

fn on_every_board(levels: [Level; 2]) -> Vec<Sample> {
    let (mut rng, mut samples) = (Rng::with_seed(1), Vec::new());
    for rules in (3..=9).flat_map(|size| (3..=size).flat_map(move |win| Rules::new(size, win))) {
        let (mut position, mut moves) = (Position::new(rules), Vec::new());
        while let Some(cell) = choose(position, levels[moves.len() % 2], rng.u64(..)) {
            samples.push(sample(rules, &moves.join(" ")));
            moves.push(format!("{},{}", cell.row() + 1, cell.column() + 1));
            position = position.play(cell).unwrap();
        }
    }
    samples
}

/// The coach is not in the library, so this asks the program.
fn sample(rules: Rules, moves: &str) -> Sample {
    let mut program = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    program.args(["--size", &rules.size().to_string(), "--win", &rules.win().to_string()]);
    program.args(["--moves", moves]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = program.spawn().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut enter = |line: &str| {
        let start = Instant::now();
        child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        let said: String = output.by_ref().take_while(|line| !line.contains("give up")).collect();
        (start.elapsed(), said)
    };
    enter("");
    let (hint, said) = enter("!\n");
    let best_play = said.contains("Ask again").then(|| enter("!\n"));
    let best_play = best_play.map(|(time, said)| (time, said.starts_with("Best play: ")));
    child.wait().unwrap();
    Sample { hint, best_play }
}
