//! The same seed gives the same game in every release.

use crate::play;

fn moves(round: &str) -> String {
    let cells = round.lines().filter_map(|line| line.split_once(" plays "));
    cells.map(|(_, cell)| cell).collect::<Vec<_>>().join(" ")
}

fn assert_games_are_unchanged(size: &str) {
    let games = include_str!("pinned_games.txt").split("\n\n").skip(1);
    let games: Vec<_> = games.filter(|game| game.contains(&format!("--size {size}"))).collect();
    assert_eq!(games.len(), 6);
    for game in games {
        let (arguments, rounds) = game.split_once('\n').unwrap();
        let out = play(&arguments.split(' ').collect::<Vec<_>>(), "y\nn\n");
        let played: Vec<_> = out.split("New round").map(moves).collect();
        assert_eq!(played, rounds.lines().collect::<Vec<_>>(), "{arguments}");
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
