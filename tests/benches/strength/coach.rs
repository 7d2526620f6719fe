//! How long hints and best play take on every board, and whether they hold.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use fastrand::Rng;
use tictactoe::engine::{Level, Worth, analyze, choose};
use tictactoe::rules::{Cell, Position, Rules};

const PAIRINGS: [[Level; 2]; 4] = [
    [Level::Easy, Level::Medium],
    [Level::Medium, Level::Medium],
    [Level::Hard, Level::Medium],
    [Level::Medium, Level::Hard],
];

struct Sample {
    position: Position,
    hint: String,
    time: Duration,
    /// If the hint offered it: how long it took, and whether it was shown.
    best_play: Option<(Duration, bool)>,
}

/// `rival` is another build of the program, which is asked in turn with this one.
pub fn report(rival: Option<&str>) {
    let programs: Vec<_> = [env!("CARGO_BIN_EXE_tictactoe")].into_iter().chain(rival).collect();
    let mut samples: Vec<Vec<_>> = programs.iter().map(|_| Vec::new()).collect();
    for (turn, (position, moves)) in PAIRINGS.into_iter().flat_map(on_every_board).enumerate() {
        // Whichever goes first finds the caches cold, so they take turns at that.
        for index in (turn..turn + programs.len()).map(|index| index % programs.len()) {
            samples[index].push(sample(programs[index], position, &moves));
        }
    }
    let analyses: Vec<_> = samples[0].iter().map(|sample| analyze(sample.position)).collect();
    for (program, samples) in programs.iter().zip(&samples) {
        println!("{program}, in {} positions", samples.len());
        let whose_moves = |are_meant: fn(&[(Cell, Worth)]) -> bool| -> Vec<_> {
            let meant = samples.iter().zip(&analyses).filter(|(_, moves)| are_meant(moves));
            meant.map(|(sample, _)| sample).collect()
        };
        report_times(samples);
        report_undecided(&whose_moves(|moves| moves[0].1 == Worth::Unknown));
        report_dangers(&whose_moves(|moves| {
            2 * moves.iter().filter(|it| matches!(it.1, Worth::Loss(_))).count() > moves.len()
        }));
    }
}

fn report_times(samples: &[Sample]) {
    for (boards, largest) in [("all boards", 9), ("3x3 and 4x4", 4)] {
        let on_them = samples.iter().filter(|it| it.position.rules().size() <= largest);
        let mut times: Vec<_> = on_them.map(|sample| sample.time).collect();
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!("  hints on {boards}: median {median:.2?}, slowest {slowest:.2?}");
    }
    let offered: Vec<_> = samples.iter().filter_map(|sample| sample.best_play).collect();
    let shown = offered.iter().filter(|&&(_, is_shown)| is_shown).count();
    let slowest = offered.iter().map(|&(time, _)| time).max().unwrap();
    println!("  best play: shown in {shown} of {}, slowest {slowest:.0?}", offered.len());
}

fn report_dangers(mostly_lost: &[&Sample]) {
    let larger: Vec<_> = mostly_lost.iter().filter(|it| it.position.rules().size() > 3).collect();
    let told = larger.iter().filter(|sample| starts_with_a_danger(sample)).count();
    println!("  where most cells lose, {told} of {} hints start with the danger", larger.len());
}

fn report_undecided(undecided: &[&Sample]) {
    let refuted = undecided.iter().filter(|sample| offers_a_refuted_cell(sample)).count();
    let ran_out = undecided.iter().filter(|sample| sample.hint.contains("no safe move")).count();
    println!(
        "  of {} hints in undecided positions, {refuted} offer a cell that analyze then refutes, \
         and {ran_out} find no safe move",
        undecided.len()
    );
}

fn starts_with_a_danger(sample: &Sample) -> bool {
    let first = sample.hint.split('.').next().unwrap();
    let names_a_cell =
        first.as_bytes().windows(2).any(|it| it[0] == b',' && it[1].is_ascii_digit());
    first.contains(&format!(": {} ", sample.position.turn().other())) && names_a_cell
}

fn offers_a_refuted_cell(sample: &Sample) -> bool {
    let hint = sample.hint.replace(". Play ", ": play ");
    let Some((_, advice)) = hint.split_once(": play ") else { return false };
    let mut offered = advice.split('.').next().unwrap().split(" or ").map(|name| {
        let [row, _, column] = name.as_bytes()[..3].try_into().unwrap();
        Cell::new(row - b'1', column - b'1').unwrap()
    });
    offered.any(|cell| matches!(analyze(sample.position.play(cell).unwrap())[0].1, Worth::Win(_)))
}

/// Each position of a game on each board, with the moves that lead to it.
fn on_every_board(levels: [Level; 2]) -> Vec<(Position, String)> {
    let (mut rng, mut positions) = (Rng::with_seed(1), Vec::new());
    for rules in (3..=9).flat_map(|size| (3..=size).flat_map(move |win| Rules::new(size, win))) {
        let (mut position, mut moves) = (Position::new(rules), Vec::new());
        while let Some(cell) = choose(position, levels[moves.len() % 2], rng.u64(..)) {
            positions.push((position, moves.join(" ")));
            moves.push(format!("{},{}", cell.row() + 1, cell.column() + 1));
            position = position.play(cell).unwrap();
        }
    }
    positions
}

/// The coach is not in the library, so this asks the program.
fn sample(program: &str, position: Position, moves: &str) -> Sample {
    let (mut program, rules) = (Command::new(program), position.rules());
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
    let (time, hint) = enter("!\n");
    let best_play = hint.contains("Ask again").then(|| enter("!\n"));
    let best_play = best_play.map(|(time, said)| (time, said.starts_with("Best play: ")));
    child.wait().unwrap();
    Sample { position, hint, time, best_play }
}
