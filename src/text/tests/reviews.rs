//! Reviews.

use fastrand::Rng;

use super::claims::truths;
use super::{Cell, Room, Rules, Voice, Words, cells_in, game, sampled_rounds, think};
use crate::engine::Worth;
use crate::rules::{Move, Position};
use crate::tests::naive::{Minimax, worths_in_reach};

/// Returns the review, if the round was won.
fn assert_review(
    rules: Rules,
    cells: &[Cell],
    mut rate: impl FnMut(Position) -> Vec<(Cell, Worth)>,
) -> Option<String> {
    let mut game = game(rules, cells);
    think(&mut game);
    let review = Words::new(&game, Voice::Lines).review()?;
    assert!(!Room::new(26, 1).offer(&review).is_empty(), "{}", review.full);
    let (said, loser) = (review.full, game.position().turn());
    if said.contains("from the start") {
        assert!(said.contains("X can") && rules.size() >= [4, 6, 9][usize::from(rules.win()) - 3]);
    }
    let [named, better, ..] = cells_in(&said)[..] else { return Some(said) };
    let index = cells.iter().position(|&cell| cell == named).unwrap();
    let Move { before, .. } = game.moves()[index];
    let context = format!("{said} in {before:?}");
    assert!(
        said.starts_with(&format!("{loser}'s")) && before.turn() == loser && better != named,
        "{context}"
    );

    for later in game.moves()[index..].iter().step_by(2) {
        let rated = rate(later.before);
        let could_save = |&(cell, worth): &(Cell, Worth)| {
            (later.before != before || cell == named) && (worth.is_win() || worth == Worth::Draw)
        };
        assert!(!rated.iter().any(could_save), "{context}");
    }
    let (_, worth) = rate(before).into_iter().find(|&(cell, _)| cell == better).unwrap();
    let ending = match worth {
        Worth::Win(_) => " won.",
        Worth::Draw => " kept the draw.",
        Worth::Unknown => ".",
        Worth::Loss(_) => panic!("{context}"),
    };
    assert!(said.ends_with(ending), "{context}");
    assert!(!truths(&said, before, better, better).contains(&false), "{context}");
    let of_the_move_played = truths(&said, before, better, named);
    assert!(of_the_move_played.is_empty() || of_the_move_played.contains(&false), "{context}");
    assert!(!of_the_move_played.is_empty(), "no reason: {context}");
    if worth == Worth::Win(3) {
        assert!(said.contains("threatened"), "{context}");
    }
    Some(said)
}

#[test]
fn of_random_rounds_on_3x3() {
    let (mut rng, mut naive, mut won) = (Rng::with_seed(1), Minimax::default(), 0);
    for _ in 0..3000 {
        let (mut position, mut cells) = (Position::default(), Vec::new());
        while let Some(cell) = rng.choice(position.legal_moves()) {
            cells.push(cell);
            position = position.play(cell).unwrap();
        }
        if let Some(said) = assert_review(Rules::default(), &cells, |it| naive.analyze(it)) {
            assert!(said.contains("lost the round"), "{said}");
            won += 1;
        }
    }
    assert!(won >= 2500, "{won}");
}

#[test]
fn of_samples_of_the_larger_boards_most_of_which_name_a_move_on_9x9() {
    let (mut won, mut named) = (0, 0);
    for (rules, cells) in sampled_rounds() {
        if let Some(said) = assert_review(rules, &cells, worths_in_reach)
            && rules.size() == 9
        {
            won += 1;
            named += usize::from(said.contains("lost the round"));
        }
    }
    assert!(won >= 7 && named * 10 >= won * 8, "{named} of {won}");
}
