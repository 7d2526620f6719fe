use std::collections::HashSet;

use tictactoe::rules::{Cell, IllegalMove, Mark, Outcome, Position, Rules};

use crate::naive::{self, Board, all_rules};

/// The last position of every game from `position`, and every position on the way.
fn walk(position: Position, ends: &mut Vec<Position>, seen: &mut HashSet<Position>) {
    seen.insert(position);
    if position.outcome().is_some() {
        ends.push(position);
    }
    for cell in position.legal_moves() {
        walk(naive::after(position, cell), ends, seen);
    }
}

fn tally<'a>(positions: impl Iterator<Item = &'a Position> + Clone) -> [usize; 3] {
    [Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Draw]
        .map(|outcome| positions.clone().filter(|end| end.outcome() == Some(outcome)).count())
}

#[test]
fn the_game_tree_has_the_known_counts() {
    let (mut games, mut positions) = (Vec::new(), HashSet::new());
    walk(Position::default(), &mut games, &mut positions);

    assert_eq!((games.len(), tally(games.iter())), (255_168, [131_184, 77_904, 46_080]));
    assert_eq!((positions.len(), tally(positions.iter())), (5_478, [626, 316, 16]));
    games.retain(|&end| Board::of(end).free().is_empty());
    assert_eq!(tally(games.iter()), [81_792, 0, 46_080]);
}

#[test]
fn wins_agree_with_a_naive_scan_on_every_board() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rules in all_rules().flat_map(|rules| [rules; 60]) {
        let mut position = Position::new(rules);
        let (mut board, mut mark) = (Board::of(position), Mark::X);
        while let Some(cell) = rng.choice(position.legal_moves()) {
            position = naive::after(position, cell);
            board.set(cell, Some(mark));
            let line = board.cells_in_lines();
            let outcome = match line[..] {
                [] => board.free().is_empty().then_some(Outcome::Draw),
                _ => Some(Outcome::Win(mark)),
            };
            assert_eq!(position.outcome(), outcome);
            assert_eq!(position.winning_cells().collect::<Vec<_>>(), line);
            mark = mark.other();
        }
    }
}

fn after(rules: Rules, moves: &[(u8, u8)]) -> Result<Position, IllegalMove> {
    let mut cells = moves.iter().map(|&(row, column)| Cell::new(row, column).unwrap());
    cells.try_fold(Position::new(rules), Position::play)
}

#[test]
fn no_line_wraps_round_an_edge() {
    for size in 4..=9 {
        let edge = size - 1;
        let along_a_row = [(0, edge - 1), (0, edge), (1, 0)];
        let down_to_the_right = [(0, edge - 1), (1, edge), (3, 0)];
        let down_to_the_left = [(0, 1), (1, 0), (1, edge)];
        for [a, b, c] in [along_a_row, down_to_the_right, down_to_the_left] {
            let position = after(Rules::new(size, 3).unwrap(), &[a, (2, 1), b, (2, 2), c]);
            assert_eq!(position.unwrap().outcome(), None);
        }
    }
}

#[test]
fn illegal_moves_say_why() {
    let play = |moves| after(Rules::default(), moves);
    assert_eq!(play(&[(0, 3)]), Err(IllegalMove::OffBoard));
    assert_eq!(play(&[(1, 1), (1, 1)]), Err(IllegalMove::Taken(Mark::X)));
    let one_too_many = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (1, 2)];
    assert_eq!(play(&one_too_many), Err(IllegalMove::RoundOver));
}

#[test]
fn sizes_and_lengths_have_their_ranges_and_defaults() {
    let usual: Vec<_> = (0..=255).filter_map(Rules::with_size).map(Rules::win).collect();
    assert_eq!(usual, [3, 4, 4, 4, 5, 5, 5]);
    assert_eq!([Rules::new(4, 2), Rules::new(4, 5), Rules::new(10, 5)], [None; 3]);
    assert_eq!([Cell::new(9, 0), Cell::new(0, 9), Cell::new(255, 255)], [None; 3]);
}
