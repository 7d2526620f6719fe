//! `hard` against the `hard` of another build of the program, and against this one's `expert`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use fastrand::Rng;
use tictactoe::rules::{Cell, Mark, Outcome, Position, Rules};

const OURS: &str = env!("CARGO_BIN_EXE_tictactoe");
/// Size, length and the number of openings, each of which is played from both sides.
const BOARDS: [(u8, u8, u64); 7] =
    [(3, 3, 20), (4, 4, 20), (5, 4, 30), (6, 4, 30), (7, 5, 30), (8, 5, 50), (9, 5, 100)];
const OPENINGS_AGAINST_EXPERT: u64 = 25;

/// A program, the level that it plays at, and how long each of its replies took.
struct Player<'a> {
    program: &'a str,
    level: &'a str,
    times: Vec<Duration>,
}

pub fn report(other: &str) {
    let player = |program, level| Player { program, level, times: Vec::new() };
    let mut both = [player(OURS, "hard"), player(other, "hard")];
    for (size, win, openings) in BOARDS {
        let result = play_match(Rules::new(size, win).unwrap(), openings, &mut both);
        println!("{size}x{size}, {win} in a row, against the other hard: {result}");
    }
    for Player { program, times, .. } in &both {
        let (mean, slowest) =
            (times.iter().sum::<Duration>() / times.len() as u32, times.iter().max());
        println!("{program}: mean reply {mean:.2?}, slowest {:.2?}", slowest.unwrap());
    }
    let both = &mut [player(OURS, "hard"), player(OURS, "expert")];
    let result = play_match(Rules::with_size(9).unwrap(), OPENINGS_AGAINST_EXPERT, both);
    println!("9x9, 5 in a row, against expert: {result}");
}

/// The first player's result.
fn play_match(rules: Rules, openings: u64, players: &mut [Player; 2]) -> String {
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    for (seed, ours) in (0..openings).flat_map(|seed| [(seed, Mark::X), (seed, Mark::O)]) {
        let mut moves = opening(rules, seed);
        let start = Position::new(rules);
        let mut position = moves.iter().fold(start, |position, &cell| position.play(cell).unwrap());
        while position.outcome().is_none() {
            let cell = players[usize::from(position.turn() != ours)].reply(rules, &moves, seed);
            moves.push(cell);
            position = position.play(cell).unwrap();
        }
        match position.outcome() {
            Some(Outcome::Win(winner)) if winner == ours => won += 1,
            Some(Outcome::Win(_)) => lost += 1,
            _ => drawn += 1,
        }
    }
    let score = 100.0 * (f64::from(won) + f64::from(drawn) / 2.0) / (2 * openings) as f64;
    format!("{won} won, {drawn} drawn, {lost} lost, {score:.1}%")
}

/// Two random moves in the middle five rows and columns.
fn opening(rules: Rules, seed: u64) -> Vec<Cell> {
    let is_central = |index: u8| (2 * index + 1).abs_diff(rules.size()) <= 4;
    let cells = Position::new(rules).legal_moves();
    let central = cells.filter(|cell| is_central(cell.row()) && is_central(cell.column()));
    let mut cells: Vec<_> = central.collect();
    Rng::with_seed(seed).shuffle(&mut cells);
    cells[..2].to_vec()
}

impl Player<'_> {
    fn reply(&mut self, rules: Rules, moves: &[Cell], seed: u64) -> Cell {
        let side = ["-x", "-o"][moves.len() % 2];
        let moves: Vec<_> =
            moves.iter().map(|cell| format!("{},{}", cell.row() + 1, cell.column() + 1)).collect();
        let mut program = Command::new(self.program);
        program.args([side, self.level, "--seed", &seed.to_string(), "--moves", &moves.join(" ")]);
        program.args(["--size", &rules.size().to_string(), "--win", &rules.win().to_string()]);
        let mut child = program.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        // From its welcome, so that starting the process does not count.
        lines.next();
        let start = Instant::now();
        let played = lines.find(|line| line.contains(" plays ")).unwrap();
        self.times.push(start.elapsed());
        // It need not review a round that it has ended.
        child.kill().and_then(|()| child.wait()).unwrap();
        let [row, _, column] = played.as_bytes()[played.len() - 3..].try_into().unwrap();
        Cell::new(row - b'1', column - b'1').unwrap()
    }
}
