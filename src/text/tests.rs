//! Every sentence of the coach is true of its position, as far as a naive search can see.

use fastrand::Rng;

use super::{Voice, Words};
use crate::command::Command;
use crate::engine::{Cancel, Level, Limits, Worth, choose};
use crate::game::{self, Controller, Game, Notice, Score, Setup};
use crate::rules::{Cell, Outcome, Position, Rules};
use crate::tests::naive::{Board, worths_in_reach};

struct Round {
    /// Each move with the position before it.
    moves: Vec<(Position, Cell)>,
    outcome: Outcome,
}

impl Round {
    fn between(levels: [Level; 2], rules: Rules, rng: &mut Rng) -> Self {
        let (mut position, mut moves) = (Position::new(rules), Vec::new());
        while let Some(cell) = choose(position, levels[moves.len() % 2], rng.u64(..)) {
            moves.push((position, cell));
            position = position.play(cell).unwrap();
        }
        Self { moves, outcome: position.outcome().unwrap() }
    }

    /// What line mode says after so many moves: a hint, or at the end the result and the review.
    fn said(&self, moves: usize) -> String {
        let rules = self.moves[0].0.rules();
        let mut round = game::Round::new(rules);
        self.moves[..moves].iter().for_each(|&(_, cell)| _ = round.play(cell).unwrap());
        let mut game = Game::new(Setup { rules, ..Setup::default() }, Score::default(), round);
        let _ = game.obey(Controller::Keyboard, Command::Hint);
        let question = game.question().unwrap();
        game.accept(&question, question.answer_within(Limits::SMALL, &Cancel::default()).unwrap());
        let words = Words::new(&game, Voice::Lines);
        if game.is_over() { words.standing() } else { words.report(&Notice::Hint) }
    }
}

fn cells_in(text: &str) -> Vec<Cell> {
    let cell = |three: &[u8]| match *three {
        [row @ b'1'..=b'9', b',', column @ b'1'..=b'9'] => Cell::new(row - b'1', column - b'1'),
        _ => None,
    };
    text.as_bytes().windows(3).filter_map(cell).collect()
}

/// Checks what follows "by" in a sentence about playing `cell`.
fn assert_tactic(sentence: &str, position: Position, cell: Cell) {
    let Some((_, tactic)) = sentence.split_once(" by ").or(sentence.split_once(" has ")) else {
        return;
    };
    let (ours, theirs) = (position.turn(), position.turn().other());
    let (before, mut after) = (Board::of(position), Board::of(position));
    after.set(cell, Some(ours));
    let lines = before.lines_through(cell);
    let mut named: Vec<_> = lines.iter().filter(|(name, _)| tactic.contains(name)).collect();
    let mut keep_those_with = |mark, counts: std::ops::RangeFrom<usize>| {
        named
            .retain(|(_, line)| before.open_count(line, mark).is_some_and(|n| counts.contains(&n)));
        assert!(!named.is_empty(), "{sentence} in {position:?}");
    };
    let win = usize::from(position.rules().win());
    if tactic.starts_with("completing") {
        keep_those_with(ours, win - 1..);
    } else if tactic.starts_with("threatening") {
        keep_those_with(ours, win - 2..);
        let is_double = [" and ", "twice", "both"].iter().any(|word| tactic.contains(word));
        assert!(after.threats(ours) > usize::from(is_double), "{sentence} in {position:?}");
    } else if tactic.starts_with("stopping") {
        let fork = cells_in(tactic)[0];
        assert!(
            before.forks(theirs).contains(&fork) && after.forks(theirs).is_empty(),
            "{sentence}"
        );
    } else if tactic.contains(" in a ") {
        keep_those_with(theirs, win - 2..);
        assert!(
            tactic.contains(["two", "three", "four", "five", "six", "seven"][win - 4]),
            "{sentence}"
        );
        assert!(!before.forks(theirs).is_empty() && after.forks(theirs).is_empty(), "{sentence}");
    } else {
        assert!(tactic.starts_with(&format!("blocking {theirs}'s")), "{sentence}");
        keep_those_with(theirs, 1..);
    }
}

fn assert_hint(round: &Round, moves: usize) {
    let (out, position) = (round.said(moves), round.moves[moves].0);
    let (_, hint) = out.split_once("Hint: ").or(out.split_once("Suggestion: ")).unwrap();
    let mut listed = cells_in(hint);
    listed.sort();
    listed.dedup();
    assert!(listed.len() <= 12, "{hint}");

    let hint = hint.lines().next().unwrap();
    let rated = worths_in_reach(position);
    let best = cells_in(hint.split(" by ").next().unwrap());
    for &(cell, worth) in &rated {
        let is_true = match worth {
            Worth::Unknown if !best.contains(&cell) => true,
            Worth::Unknown if !hint.contains("wins now") && !hint.contains("two threats") => true,
            _ if !best.contains(&cell) && !hint.contains("any move") => {
                matches!(worth, Worth::Loss(_)) || !hint.contains(" lose")
            }
            _ if hint.contains("wins now") => worth == Worth::Win(1),
            _ if hint.contains("two threats") => {
                Board::of(position).forks(position.turn()).contains(&cell)
            }
            _ if hint.contains("forces a win") => matches!(worth, Worth::Win(_)),
            _ if hint.contains("holds the draw") => worth == Worth::Draw,
            _ if hint.contains("blocks a line") => {
                Board::of(position).makes_line(cell, position.turn().other())
            }
            _ => matches!(worth, Worth::Loss(_)) == hint.contains("all moves lose"),
        };
        assert!(is_true, "{hint} of {cell:?} in {position:?}");
    }
    if let Some(&first) = best.first() {
        assert_tactic(hint, position, first);
    }
}

/// Returns whether the review named a move.
fn assert_review(round: &Round) -> bool {
    let out = round.said(round.moves.len());
    let review = out.split_once("has won the game\n").unwrap().1.lines().next().unwrap();
    let rules = round.moves[0].0.rules();
    if review.contains("from the start") {
        assert!(review.starts_with('O') && rules.size() >= [4, 6, 9][usize::from(rules.win()) - 3]);
    }
    if !review.contains(" lost the round") {
        assert!(
            review.contains("from the start") || review.contains("forced from move"),
            "{review}"
        );
        return false;
    }
    let index = round.moves.iter().position(|&(_, cell)| cell == cells_in(review)[0]).unwrap();
    let (before, played) = round.moves[index];
    let [named, better, ..] = cells_in(review)[..] else { panic!("{review}") };
    assert_eq!((named, round.outcome), (played, Outcome::Win(before.turn().other())), "{review}");

    let rated = worths_in_reach(before);
    let worth = |cell| rated.iter().find(|&&(rated, _)| rated == cell).unwrap().1;
    let phrase = match worth(better) {
        Worth::Win(_) => "would have won",
        Worth::Draw => "would have held the draw",
        Worth::Unknown => " have ",
        Worth::Loss(_) => panic!("{review} in {before:?}"),
    };
    assert!(review.contains(phrase) && better != played, "{review} in {before:?}");
    assert!(matches!(worth(played), Worth::Loss(_) | Worth::Unknown), "{review} in {before:?}");
    assert_tactic(review, before, better);
    true
}

fn assert_coach(sizes: &[(u8, u8)], rounds_each: usize) -> (usize, usize) {
    let (mut rng, mut won, mut named) = (Rng::with_seed(1), 0, 0);
    for &(size, win) in sizes {
        let pairings =
            [[Level::Medium, Level::Easy], [Level::Medium; 2], [Level::Easy, Level::Medium]];
        for levels in pairings.into_iter().cycle().take(rounds_each) {
            let round = Round::between(levels, Rules::new(size, win).unwrap(), &mut rng);
            let length = round.moves.len();
            for moves in [rng.usize(..length), length - rng.usize(1..=5)] {
                assert_hint(&round, moves);
            }
            if round.outcome != Outcome::Draw {
                won += 1;
                named += usize::from(assert_review(&round));
            }
        }
    }
    (won, named)
}

#[test]
fn on_small_boards() {
    let (won, _) = assert_coach(&[(3, 3), (4, 3), (4, 4), (5, 3), (5, 4), (5, 5)], 12);
    assert!(won >= 30, "{won}");
}

#[test]
fn on_middling_boards() {
    let (won, _) = assert_coach(&[(6, 4), (6, 5), (7, 4), (7, 5), (8, 5), (8, 6)], 3);
    assert!(won >= 10, "{won}");
}

#[test]
fn on_9x9_where_most_reviews_name_a_move() {
    let (won, named) = assert_coach(&[(9, 5)], 10);
    assert!(won >= 7 && named * 10 >= won * 8, "{named} of {won}");
}
