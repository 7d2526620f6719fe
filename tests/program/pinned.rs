//! The same seed gives the same game in every release.

use std::io::{BufRead, BufReader};

use crate::piped;

/// The moves of one round. The program is stopped at the result, before it spends time on a review.
fn moves(arguments: &str, earlier_rounds: usize) -> String {
    let arguments = format!("{arguments} --score 0-0-{earlier_rounds}");
    let mut child = piped(&arguments.split(' ').collect::<Vec<_>>());
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let round = lines.take_while(|line| !line.contains("has won") && !line.contains("Draw match"));
    let cells: Vec<_> =
        round.filter_map(|line| Some(line.split_once(" plays ")?.1.to_owned())).collect();
    cells.join(" ")
}

fn assert_games_are_unchanged(size: &str) {
    let games = include_str!("pinned_games.txt").split("\n\n").skip(1);
    let games: Vec<_> = games.filter(|game| game.contains(&format!("--size {size}"))).collect();
    assert_eq!(games.len(), 6);
    for game in games {
        let (arguments, rounds) = game.split_once('\n').unwrap();
        assert_eq!([0, 1].map(|earlier| moves(arguments, earlier)).join("\n"), rounds.trim_end());
    }
}

#[test]
fn on_3x3() {
    assert_games_are_unchanged("3");
}

#[test]
fn on_5x5() {
    assert_games_are_unchanged("5");
}

#[test]
fn on_9x9() {
    assert_games_are_unchanged("9");
}
