use fastrand::Rng;
use tictactoe::engine::{Level, Worth, analyze, choose};
use tictactoe::rules::{Cell, Mark, Outcome, Position, Rules};

use crate::naive::{Board, Minimax, all_rules, random_position, unfinished_positions};

#[test]
fn every_3x3_position_agrees_with_naive_minimax() {
    let (positions, mut naive) = (unfinished_positions(), Minimax::default());
    assert_eq!(positions.len(), 4_520);
    for position in positions {
        assert_eq!(analyze(position), naive.analyze(position), "{position:?}");
    }
}

/// Random play seldom fills a large board without a short line, so this starts from a full board
/// that has none, with pairs of marks in staggered rows, and takes marks off.
fn emptied_position(rules: Rules, free: usize, rng: &mut Rng) -> Position {
    let mut cells: Vec<_> = Position::new(rules).legal_moves().collect();
    rng.shuffle(&mut cells);
    let marks = cells.len().saturating_sub(free);
    let (x, o): (Vec<_>, Vec<_>) =
        cells.iter().partition(|cell| (cell.column() / 2 + cell.row()) % 2 == 0);
    let turns = (0..marks).map(|turn| [&x, &o][turn % 2][turn / 2]);
    turns.fold(Position::new(rules), |position, cell| position.play(cell).unwrap())
}

#[test]
fn late_positions_on_every_board_agree_with_naive_minimax() {
    let mut rng = Rng::with_seed(2);
    for rules in all_rules().skip(1) {
        let mut positions = vec![emptied_position(rules, 9, &mut rng)];
        positions.extend(
            [6, 7, 8, 8, 9, 10].iter().flat_map(|&free| random_position(rules, free, &mut rng)),
        );
        for position in positions {
            assert_eq!(analyze(position), Minimax::default().analyze(position), "{position:?}");
        }
    }
}

#[test]
fn twelve_free_cells_or_a_4x4_board_leave_nothing_unknown() {
    let mut rng = Rng::with_seed(3);
    let mut positions: Vec<_> =
        all_rules().map(|rules| emptied_position(rules, 12, &mut rng)).collect();
    for (win, free) in [3, 4].into_iter().flat_map(|win| (13..=16).map(move |free| (win, free))) {
        positions.extend(random_position(Rules::new(4, win).unwrap(), free, &mut rng));
    }
    for position in positions {
        let moves = analyze(position);
        assert_eq!(moves.len(), Board::of(position).free().len());
        assert!(moves.iter().all(|&(_, worth)| worth != Worth::Unknown), "{position:?}");
    }
}

#[test]
fn the_known_values_of_empty_boards_come_out() {
    let value = |size, win| analyze(Position::new(Rules::new(size, win).unwrap()))[0].1;
    assert_eq!([value(3, 3), value(4, 4)], [Worth::Draw; 2]);
    assert!(matches!(value(4, 3), Worth::Win(_)));
    assert!(matches!(value(5, 4), Worth::Draw | Worth::Unknown));
}

/// Whether `winner` can force a line within `marks` more marks, by trying every sequence.
fn forces(board: &mut Board, winner: Mark, turn: Mark, marks: u8) -> bool {
    let free = board.free();
    if marks == 0 || free.is_empty() {
        return false;
    }
    if free.iter().any(|&cell| board.makes_line(cell, turn)) {
        return turn == winner;
    }
    let after = |cell: Cell| {
        board.set(cell, Some(turn));
        let forced = marks > 1 && forces(board, winner, turn.other(), marks - 1);
        board.set(cell, None);
        forced
    };
    if turn == winner { free.into_iter().any(after) } else { free.into_iter().all(after) }
}

#[test]
fn short_proofs_beyond_the_solved_range_hold_against_every_reply() {
    let (mut rng, mut proofs) = (Rng::with_seed(4), 0);
    for (size, free) in [(5, 19), (5, 20), (6, 29), (6, 30), (6, 31), (7, 43)] {
        let position = random_position(Rules::new(size, 4).unwrap(), free, &mut rng).unwrap();
        let mover = position.turn();
        for (cell, worth) in analyze(position) {
            let (winner, marks) = match worth {
                Worth::Win(marks @ 2..=5) => (mover, marks),
                Worth::Loss(marks @ ..=6) => (mover.other(), marks),
                _ => continue,
            };
            let mut board = Board::of(position.play(cell).unwrap());
            assert!(forces(&mut board, winner, mover.other(), marks - 1), "{position:?} {cell:?}");
            proofs += 1;
        }
    }
    assert!(proofs >= 30, "only {proofs} proofs were checked");
}

#[test]
fn a_finished_round_has_no_moves() {
    let play =
        |position: Position, _| position.play(position.legal_moves().next().unwrap()).unwrap();
    let finished = (0..7).fold(Position::default(), play);
    assert_eq!(finished.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!((analyze(finished), choose(finished, Level::Easy, 0)), (vec![], None));
}
