//! The computer in line mode.

use std::collections::HashSet;

use crate::{assert_in_order, play};

#[test]
fn its_moves_are_announced_and_undo_returns_to_the_person() {
    let out = play(&["-o", "hard"], "1,1\n1,2\n3,3\n<\n");
    assert_in_order(
        &out,
        &[
            "Player 2 (O) is the computer, on hard",
            "\nO plays 2,2\nX . .\n. O .\n. . .\n",
            "\nO plays 3,1\n",
            "Player 2 has won the game",
            "\nX X O\n. O .\n. . .\nPlayer 1",
        ],
    );
}

#[test]
fn two_computers_play_each_round_to_the_offer() {
    let out = play(&["-x", "hard", "-o", "hard"], "y\nn\n");
    assert_in_order(&out, &["Draw match", "play again", "Draw match", "Draws 2", "Thank you"]);
}

#[test]
fn a_seed_repeats_at_every_level_and_where_the_search_runs_out_of_budget() {
    for (x, o, size) in [("easy", "medium", "3"), ("hard", "expert", "5"), ("medium", "hard", "9")]
    {
        let game = || play(&["-x", x, "-o", o, "--size", size, "--seed", "7"], "");
        let (one, other) = (game(), game());
        assert!(one == other && one.contains("Game Over"), "{one}\n{other}");
    }
}

#[test]
fn a_seed_repeats_a_game_and_without_one_games_vary() {
    let game =
        |seed: &[&str]| play(&[&["-x", "easy", "-o", "hard", "--size", "4"], seed].concat(), "y\n");
    let seeded = game(&["--seed", "1"]);
    assert_eq!(game(&["--seed", "1"]), seeded);
    assert_ne!(game(&["--seed", "2"]), seeded);
    assert!((0..4).map(|_| game(&[])).collect::<HashSet<_>>().len() > 1);

    let (first, second) = seeded.split_once("New round").unwrap();
    let moves =
        |round: &str| round.lines().filter(|line| line.contains("plays")).collect::<String>();
    assert_ne!(moves(first), moves(second));
}
