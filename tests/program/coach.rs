//! What the coach says, against naive minimax.

use tictactoe::engine::Worth;
use tictactoe::rules::{Cell, Outcome, Position, Rules};

use crate::naive::{Board, Minimax, merit};
use crate::{assert_in_order, play};

pub fn name(cell: Cell) -> String {
    format!("{},{}", cell.row() + 1, cell.column() + 1)
}

/// Seeded random rounds on 3×3: each move with the position before it, and the outcome.
fn rounds() -> Vec<(Vec<(Position, Cell)>, Outcome)> {
    let round = |seed| {
        let (mut rng, mut moves) = (fastrand::Rng::with_seed(seed), Vec::new());
        let mut position = Position::new(Rules::default());
        while let Some(cell) = rng.choice(position.legal_moves()) {
            moves.push((position, cell));
            position = position.play(cell).unwrap();
        }
        (moves, position.outcome().unwrap())
    };
    (0..400).map(round).collect()
}

/// The lines that hold `phrase`, when all rounds are played with `prefix` before each move.
fn said(prefix: &str, phrase: &str) -> Vec<String> {
    let typed = |(moves, _): (Vec<(Position, Cell)>, _)| {
        moves.iter().map(|&(_, cell)| format!("{prefix}{}\n", name(cell))).collect::<String>()
            + "y\n"
    };
    let out = play(&[], rounds().into_iter().map(typed).collect::<String>());
    out.lines().filter(|line| line.contains(phrase)).map(String::from).collect()
}

#[test]
fn hints_name_the_best_moves_with_a_true_reason() {
    let (mut naive, mut hints) = (Minimax::default(), said("!\n", "Hint: ").into_iter());
    for (position, _) in rounds().into_iter().flat_map(|(moves, _)| moves) {
        let (hint, moves) = (hints.next().unwrap(), naive.analyze(position));
        let (board, mark, top) = (Board::of(position), position.turn(), moves[0].1);
        let advice = hint.split(" by ").next().unwrap();
        for &(cell, worth) in &moves {
            assert_eq!(
                advice.contains(&name(cell)) || hint.contains("any move"),
                worth == top,
                "{hint}"
            );
            let after = Board::of(position.play(cell).unwrap());
            let reasons = [
                ("wins now", board.makes_line(cell, mark)),
                ("blocks a line", board.makes_line(cell, mark.other()) && merit(top) >= 0),
                ("makes two threats", after.threats(mark) >= 2),
                ("forces a win", matches!(top, Worth::Win(_))),
                ("holds the draw", top == Worth::Draw),
                ("all moves lose", matches!(top, Worth::Loss(_))),
            ];
            let is_true = reasons.iter().any(|&(reason, holds)| hint.contains(reason) && holds);
            assert!(is_true || worth != top, "{hint} in {position:?}");
        }
    }
}

#[test]
fn the_losing_move_is_the_last_that_gave_the_round_away() {
    let (mut naive, mut lessons) = (Minimax::default(), said("", " lost the round").into_iter());
    for (moves, outcome) in rounds() {
        let Outcome::Win(winner) = outcome else { continue };
        let expected = moves.iter().rev().find_map(|&(position, cell)| {
            let rated = naive.analyze(position);
            let lost = rated.iter().any(|&(played, worth)| played == cell && merit(worth) < 0);
            let gain = if rated[0].1 == Worth::Draw { "held the draw" } else { "won" };
            let (loser, better) = (winner.other(), name(rated[0].0));
            (position.turn() == loser && lost && merit(rated[0].1) >= 0).then(|| {
                format!(
                    "{loser}'s {} lost the round. Playing {better} would have {gain}",
                    name(cell)
                )
            })
        });
        let lesson = lessons.next().unwrap();
        assert_eq!(lesson.split(", by ").next(), expected.as_deref());
    }
    assert_eq!(lessons.next(), None);
}

#[test]
fn the_reference_round_was_lost_at_2_3() {
    let out = play(&["--moves", "1,3 1,1 2,2 2,3"], "3,1\n");
    assert_in_order(
        &out,
        &[
            "has won",
            "O's 2,3 lost the round. Playing 3,1 would have held the draw, by blocking X's diagonal.",
            "play again",
        ],
    );
}

#[test]
fn line_mode_gives_every_cells_worth() {
    let out = play(&["--moves", "1,1 2,1 1,2 2,2"], "!\n");
    assert_in_order(
        &out,
        &["1,3 wins now", "a win in 1 at 1,3; a draw at 2,3; a loss in 2 at 3,1 3,2 3,3"],
    );
}

#[test]
fn what_is_unproved_is_a_suggestion() {
    let out = play(&["--size", "9", "--moves", "5,5"], "!\n");
    assert!(out.contains("Suggestion: ") && !out.contains("Hint: "), "{out}");
}

#[test]
fn an_open_three_gets_one_short_hint() {
    let out = play(&["--size", "9", "--moves", "5,5 4,4 5,6 5,4 4,6 6,4"], "!\n");
    let hint = "Hint: O has three in a row in column 4, which must be blocked at ";
    assert_in_order(&out, &[hint, "3,4", "Every other move loses\nPlayer 1"]);
}

#[test]
fn a_review_goes_back_past_the_last_block_that_was_missed() {
    let out = play(&["--size", "9", "--moves", "5,1 4,4 5,2 9,9 5,3 6,6 5,4 1,1 5,5"], "");
    assert_in_order(&out, &["has won", "O's ", " lost the round", "by blocking X's row 5"]);
    let out = play(&["--moves", "1,1 2,1 1,2 2,2 1,3"], "");
    assert_in_order(&out, &["O's 2,1 lost the round. Playing 2,2 would have held the draw"]);
    let out = play(&["--size", "4", "--win", "3", "--moves", "2,2 1,1 2,3 2,1 2,4"], "!\nn\n");
    assert_in_order(&out, &["O was lost from the start", "play again", "play again", "Thank you"]);
}

#[test]
fn the_loser_can_go_back_to_the_losing_move() {
    let out = play(&["--moves", "1,1 2,1 1,2 2,2 1,3"], "hint\n>\nq\n");
    let back = "This is where O played 2,1. Try another cell.\nX . .\n. . .\n. . .\nPlayer 2";
    assert_in_order(&out, &["! to see why", back, "Put back O's 2,1", "(X) 0,"]);
    let computer_lost = play(&["-o", "easy", "--moves", "1,1 2,1 1,2 2,2 1,3"], "!\n");
    assert!(!computer_lost.contains("see why") && !computer_lost.contains("This is where"));
}
