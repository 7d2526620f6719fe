use fastrand::Rng;
use tictactoe::engine::{Level, Worth, analyze, choose};
use tictactoe::rules::{Cell, Mark, Outcome, Position, Rules};

use crate::naive::{Board, Minimax, all_rules, forces, random_position, unfinished_positions};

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
    for rules in [Rules::new(5, 4), Rules::new(6, 5)].into_iter().flatten() {
        assert!(analyze(Position::new(rules)).iter().all(|&(_, worth)| worth == Worth::Draw));
    }
}

pub fn after(size: u8, win: u8, moves: &str) -> Position {
    let cell =
        |name: &str| Cell::new(name.as_bytes()[0] - b'1', name.as_bytes()[2] - b'1').unwrap();
    let empty = Position::new(Rules::new(size, win).unwrap());
    moves.split(' ').map(cell).try_fold(empty, Position::play).unwrap()
}

fn letter(worth: Worth) -> char {
    format!("{worth:?}").remove(0)
}

#[test]
fn analyze_proves_at_least_the_floor_and_keeps_its_order() {
    let lines: Vec<_> = include_str!("released_proofs.txt").lines().skip(2).collect();
    for &[game, proved] in lines.as_chunks().0.iter().chain([&["5 4 4,3 3,4", ""]]) {
        let [size, win] = [0, 2].map(|at| game.as_bytes()[at] - b'0');
        let moves = analyze(after(size, win, &game[4..]));
        for &(cell, worth) in &moves {
            let known = proved.chars().nth(usize::from(cell.row() * size + cell.column()));
            assert!(known.is_none_or(|known| known == '.' || known == letter(worth)), "{game}");
        }
        assert!(moves.is_sorted_by_key(|&(_, worth)| "WDUL".find(letter(worth))), "{game}");
    }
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
