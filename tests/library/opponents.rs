use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use tictactoe::engine::{Level, Worth, analyze, choose};
use tictactoe::rules::{Cell, Mark, Outcome, Position, Rules};

use crate::naive::{
    self, Board, Minimax, all_rules, play_on, random_position, unfinished_positions,
};

/// The moves that `level` makes in `position` over many seeds.
fn choices(position: Position, level: Level) -> HashSet<Cell> {
    (0..24).map(|seed| choose(position, level, seed).unwrap()).collect()
}

fn completions(position: Position, mark: Mark) -> Vec<Cell> {
    let board = Board::of(position);
    board.free().into_iter().filter(|&cell| board.makes_line(cell, mark)).collect()
}

#[test]
fn hard_and_expert_keep_the_value_and_take_the_fastest_win_everywhere() {
    let mut naive = Minimax::default();
    for (seed, position) in (0..).zip(unfinished_positions()) {
        let moves = naive.analyze(position);
        for level in [Level::Hard, Level::Expert] {
            let chosen = choose(position, level, seed).unwrap();
            assert!(moves.contains(&(chosen, moves[0].1)), "{position:?}");
        }
    }
}

/// The chance that `hard` beats uniformly random play, with the least lucky of its own choices.
/// Every sequence of replies is walked, and none may beat it.
fn odds(position: Position, hard: Mark, known: &mut HashMap<Position, f64>) -> f64 {
    if let Some(outcome) = position.outcome() {
        assert_ne!(outcome, Outcome::Win(hard.other()), "{position:?}");
        return f64::from(outcome == Outcome::Win(hard));
    }
    if let Some(&odds) = known.get(&position) {
        return odds;
    }
    let after = |cell| odds(naive::after(position, cell), hard, known);
    let odds = if position.turn() == hard {
        choices(position, Level::Hard).into_iter().map(after).fold(1.0, f64::min)
    } else {
        position.legal_moves().map(after).sum::<f64>() / position.legal_moves().len() as f64
    };
    known.insert(position, odds);
    odds
}

#[test]
fn hard_never_loses_and_traps_random_play() {
    let [x, o] =
        [Mark::X, Mark::O].map(|mark| odds(Position::default(), mark, &mut HashMap::new()));
    println!("hard beats random play in {x:.4} of games as X and {o:.4} as O");
    assert!((0.99..=191.0 / 192.0 + 1e-9).contains(&x), "{x}");
    assert!((0.91..=866.0 / 945.0 + 1e-9).contains(&o), "{o}");
}

#[test]
fn all_levels_take_a_win_and_all_but_easy_block_on_every_board() {
    let (mut rng, mut checked) = (Rng::with_seed(5), [0; 2]);
    for rules in all_rules().flat_map(|rules| [rules; 20]) {
        let free = rng.usize(2..usize::from(rules.size()).pow(2));
        let Some(position) = random_position(rules, free, &mut rng) else { continue };
        let [wins, blocks] =
            [position.turn(), position.turn().other()].map(|m| completions(position, m));
        let (cells, levels) = match (&wins[..], &blocks[..]) {
            ([], []) => continue,
            ([], _) => (&blocks, &[Level::Medium, Level::Hard, Level::Expert][..]),
            _ => (&wins, &[Level::Easy, Level::Medium, Level::Hard, Level::Expert][..]),
        };
        for &level in levels {
            assert!(cells.contains(&choose(position, level, rng.u64(..)).unwrap()), "{position:?}");
        }
        checked[usize::from(wins.is_empty())] += 1;
    }
    assert!(checked.iter().all(|&count| count >= 20), "{checked:?}");
}

#[test]
fn hard_makes_a_double_threat_on_large_boards() {
    let mut rng = Rng::with_seed(6);
    for rules in (5..=9).filter_map(Rules::with_size) {
        let forks = |position: Position, cell| {
            let after = position.play(cell).unwrap();
            completions(after, position.turn()).len() > 1
                && completions(after, after.turn()).is_empty()
        };
        let free = usize::from(rules.size()).pow(2) * 2 / 3;
        let mut positions = (0..2000).flat_map(|_| random_position(rules, free, &mut rng));
        let quiet = |&position: &Position| completions(position, position.turn()).is_empty();
        let position =
            positions.find(|p| quiet(p) && p.legal_moves().any(|cell| forks(*p, cell))).unwrap();
        assert!(forks(position, choose(position, Level::Hard, 0).unwrap()), "{position:?}");
    }
}

/// The wins of each level over 200 games, with the sides swapped for half.
fn duel(levels: [Level; 2]) -> [u32; 2] {
    let (mut wins, mut rng) = ([0; 2], Rng::with_seed(7));
    for game in 0..200 {
        let player = |mark| (mark as usize + game) % 2;
        let (_, position) = play_on(Position::default(), |position| {
            choose(position, levels[player(position.turn())], rng.u64(..))
        });
        if let Some(Outcome::Win(mark)) = position.outcome() {
            wins[player(mark)] += 1;
        }
    }
    wins
}

#[test]
fn each_level_outscores_the_one_below() {
    let [hard, medium] = duel([Level::Hard, Level::Medium]);
    assert!(hard >= 20 && medium == 0, "{hard} to {medium}");
    let [medium, easy] = duel([Level::Medium, Level::Easy]);
    assert!(medium > 2 * easy, "{medium} to {easy}");
}

#[test]
fn every_level_varies_with_its_seed() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        assert!(choices(Position::default(), level).len() >= 4, "{level:?}");
    }
}

#[test]
fn expert_wins_the_boards_that_are_known_to_be_won() {
    for (size, win) in [(4, 3), (6, 4)] {
        let start = Position::new(Rules::new(size, win).unwrap());
        assert_eq!(against_hard(Level::Expert, start), Some(Outcome::Win(Mark::X)), "{start:?}");
    }
}

/// How the round ends if `level` is to move.
fn against_hard(level: Level, start: Position) -> Option<Outcome> {
    let (_, end) = play_on(start, |position| {
        choose(position, if position.turn() == start.turn() { level } else { Level::Hard }, 1)
    });
    end.outcome()
}

#[test]
fn expert_converts_a_long_win_that_hard_does_not_see() {
    let start = crate::engine::after(9, 5, "5,5 6,5 6,6 4,4 5,6 5,4 7,6 4,6 8,6 9,6 4,5 3,4 6,4");
    let won = Some(Outcome::Win(start.turn()));
    assert!(matches!(analyze(start)[0].1, Worth::Win(11..)));
    assert_eq!(against_hard(Level::Expert, start), won);
    assert_ne!(against_hard(Level::Hard, start), won);
}
