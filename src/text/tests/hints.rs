//! Hints, and the best play that follows them.

use fastrand::Rng;

use super::claims::truths;
use super::{Cell, Game, Room, Rules, Voice, Words, ask, cells_in, game, moves_to, sampled_rounds};
use crate::engine::Worth;
use crate::rules::{Outcome, Position};
use crate::tests::naive::{Board, Minimax, unfinished_positions, worths_in_reach};

/// `rated` may leave unknown what the naive search cannot reach.
fn assert_hint(game: &mut Game, rated: &[(Cell, Worth)]) -> String {
    let (position, notice) = (game.position(), ask(game));
    let said = Words::new(game, Voice::Lines).report(&notice);
    let spoken = Words::new(game, Voice::Spoken).report(&notice);
    assert!(said.len() <= 140 && spoken.split_whitespace().count() <= 30, "{said}\n{spoken}");
    assert!(
        !Room::new(30, 2).offer(&Words::new(game, Voice::Screen).notice(&notice)).is_empty(),
        "{said}"
    );
    let context = format!("{said} in {position:?}");
    let named = cells_in(&said);
    assert!(
        named.iter().all(|cell| named.iter().filter(|&other| other == cell).count() == 1),
        "{context}"
    );

    let could = |cell, claim: fn(Worth) -> bool| {
        let &(_, worth) = rated.iter().find(|&&(rated, _)| rated == cell).unwrap();
        worth == Worth::Unknown || claim(worth)
    };
    let mut free = position.legal_moves();
    if said.starts_with(&format!("Hint: {} ", position.turn().other())) {
        assert!(free.all(|cell| could(cell, Worth::is_loss)), "{context}");
        assert_danger(&said, position);
        return said;
    }
    let recommended = cells_in(said.split(" from ").next().unwrap());
    if said.contains("all moves are as good") {
        assert!(
            position.legal_moves().all(|cell| could(cell, |worth| worth == Worth::Draw)),
            "{context}"
        );
    } else {
        assert!((1..=3).contains(&recommended.len()), "{context}");
    }
    if said.contains("Every other move loses") {
        assert!(
            free.all(|cell| recommended.contains(&cell) || could(cell, Worth::is_loss)),
            "{context}"
        );
    }
    let claims_a_win = said.contains("force a win") || said.contains("and win.");
    assert!(claims_a_win || !rated.iter().any(|(_, worth)| worth.is_win()), "{context}");
    for &cell in &recommended {
        let claim = if claims_a_win { Worth::is_win } else { |worth: Worth| !worth.is_loss() };
        assert!(could(cell, claim), "{context}");
        let truths = truths(&said, position, recommended[0], cell);
        assert!(!truths.contains(&false), "{context}");
        assert!(!truths.is_empty() || said.contains("the last free cell"), "no reason: {context}");
    }
    said
}

fn assert_danger(said: &str, position: Position) {
    let (board, winner, named) = (Board::of(position), position.turn().other(), cells_in(said));
    assert_eq!(
        board.threats(winner).min(2),
        if said.contains(" threatens ") { named.len() } else { 0 }
    );
    if said.contains("two lines at once") {
        assert!(board.forks(winner).contains(&named[0]), "{said} in {position:?}");
    } else {
        assert!(named.iter().all(|&cell| board.makes_line(cell, winner)), "{said} in {position:?}");
    }
}

/// Asks again after `hint`, and returns each move with the position before it.
fn assert_best_play(game: &mut Game, hint: &str) -> Vec<(Position, Cell)> {
    let (start, notice) = (game.position(), ask(game));
    let said = Words::new(game, Voice::Lines).report(&notice);
    assert!(
        !Room::new(30, 2).offer(&Words::new(game, Voice::Screen).notice(&notice)).is_empty(),
        "{said}"
    );
    assert_eq!(game.position(), start);
    assert_eq!(said.starts_with("Best play: "), hint.contains("Ask again"), "{hint}\n{said}");
    let is_lost = hint.starts_with(&format!("Hint: {} ", start.turn().other()));
    let claimed = match (is_lost, hint.contains("force a win") || hint.contains("and win.")) {
        (true, _) => Outcome::Win(start.turn().other()),
        (false, true) => Outcome::Win(start.turn()),
        (false, false) => Outcome::Draw,
    };
    let Some(moves) = said.strip_prefix("Best play: ") else {
        assert!(claimed == Outcome::Draw && start.legal_moves().len() > 12, "{hint}");
        return Vec::new();
    };

    let (mut position, mut line) = (start, Vec::new());
    for (mark, cell) in moves.split(' ').step_by(2).zip(cells_in(moves)) {
        let (board, ours) = (Board::of(position), position.turn());
        let is_urgent = board.threats(ours) + board.threats(ours.other()) > 0;
        let is_answer = board.makes_line(cell, ours) || board.makes_line(cell, ours.other());
        assert!(mark == ours.to_string() && is_urgent == is_answer, "{said} in {start:?}");
        line.push((position, cell));
        position = position.play(cell).unwrap();
    }
    assert_eq!(position.outcome(), Some(claimed), "{hint}\n{said} in {start:?}");
    assert!(
        is_lost || cells_in(hint).first().is_none_or(|&first| first == line[0].1),
        "{hint}\n{said}"
    );
    line
}

fn assert_every_move_is_best(line: &[(Position, Cell)], naive: &mut Minimax) {
    for &(position, cell) in line.iter().filter(|(it, _)| it.legal_moves().len() <= 9) {
        let rated = naive.analyze(position);
        assert!(rated.contains(&(cell, rated[0].1)), "{cell:?} in {position:?}");
    }
}

#[test]
fn in_every_position_of_3x3() {
    let mut naive = Minimax::default();
    for position in unfinished_positions() {
        let mut game = game(Rules::default(), &moves_to(position));
        let hint = assert_hint(&mut game, &naive.analyze(position));
        assert!(hint.starts_with("Hint: "), "{hint}");
        assert_every_move_is_best(&assert_best_play(&mut game, &hint), &mut naive);
    }
}

#[test]
fn in_samples_of_the_larger_boards() {
    let (mut rng, mut long_lines) = (Rng::with_seed(2), 0);
    for (rules, cells) in sampled_rounds() {
        let length = cells.len();
        for moves in [rng.usize(..length), length - rng.usize(1..=5)] {
            let mut game = game(rules, &cells[..moves]);
            let rated = worths_in_reach(game.position());
            let hint = assert_hint(&mut game, &rated);
            let line = assert_best_play(&mut game, &hint);
            assert_every_move_is_best(&line, &mut Minimax::default());
            long_lines += usize::from(rules.size() > 5 && line.len() >= 7);
        }
    }
    assert!(long_lines >= 10, "{long_lines}");
}
