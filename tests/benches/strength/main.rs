//! Seeded matches of `hard` on larger boards: `cargo bench --bench strength`.
//!
//! With `-- ENGINE [expert|hard [OPENINGS [SEED]]]`, a level plays that Gomocup engine instead.
//! With `-- build PROGRAM`, it plays the `hard` of that other build, and then `expert`.
//! With `-- reviews`, it counts the reviews that name a move.
//! With `-- coach [PROGRAM]`, it times and checks hints and best play, beside that other build.

mod builds;
mod coach;
mod gomocup;
mod mcts;
mod reviews;
mod yardstick;

use std::{env, fs};

use fastrand::Rng;
use tictactoe::engine::{Level, choose};
use tictactoe::rules::{Mark, Outcome, Position, Rules};

#[derive(Clone, Copy, Debug)]
enum Rival {
    Easy,
    Medium,
    Mcts,
}

fn game(rules: Rules, hard: Mark, rival: Rival, rng: &mut Rng) -> Outcome {
    let mut position = Position::new(rules);
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        let cell = match rival {
            _ if position.turn() == hard => choose(position, Level::Hard, rng.u64(..)),
            Rival::Easy => choose(position, Level::Easy, rng.u64(..)),
            Rival::Medium => choose(position, Level::Medium, rng.u64(..)),
            Rival::Mcts => mcts::choose(position, rng.u64(..)),
        };
        position = position.play(cell.unwrap()).unwrap();
    }
}

fn report(size: u8, win: u8, rival: Rival, hard: Mark, games: u64) -> String {
    let rules = Rules::new(size, win).unwrap();
    let play = |seed| mcts::points(game(rules, hard, rival, &mut Rng::with_seed(seed)), hard);
    let points: Vec<_> = (0..games).map(play).collect();
    let [won, drawn, lost] =
        [1.0, 0.5, 0.0].map(|kind| points.iter().filter(|&&p| p == kind).count());
    let score = 100.0 * points.iter().sum::<f64>() / games as f64;
    format!(
        "{size}x{size}, {win} in a row, as {hard} against {rival:?}: {won} won, {drawn} drawn, {lost} lost, {score:.1}%"
    )
}

fn main() {
    let args: Vec<_> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let Some(engine) = args.first() else { return against_our_own_rivals() };
    match engine.as_str() {
        "coach" => return coach::report(args.get(1).map(String::as_str)),
        "build" => return builds::report(args.get(1).expect("which build?")),
        "reviews" => return reviews::report(),
        _ => {}
    }
    let level = match args.get(1).map(String::as_str) {
        None | Some("expert") => Level::Expert,
        Some("hard") => Level::Hard,
        Some(other) => panic!("{other} is neither expert nor hard"),
    };
    let number = |index: usize, usual| args.get(index).map_or(usual, |it| it.parse().unwrap());
    let engine = fs::canonicalize(engine).expect("no such engine");
    yardstick::report(&engine, level, number(2, 50) as usize, number(3, 1000));
}

fn against_our_own_rivals() {
    for (size, win, rival, games) in [
        (5, 4, Rival::Easy, 50),
        (5, 4, Rival::Medium, 50),
        (5, 4, Rival::Mcts, 100),
        (6, 4, Rival::Mcts, 40),
        (9, 5, Rival::Mcts, 40),
    ] {
        let sides = [Mark::X, Mark::O]
            .map(|hard| std::thread::spawn(move || report(size, win, rival, hard, games)));
        sides.into_iter().for_each(|side| println!("{}", side.join().unwrap()));
    }
}
