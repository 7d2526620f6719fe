//! Doubles, against their definition.

use fastrand::Rng;

use super::{assert_hint, lies};
use crate::engine::{Danger, Double};
use crate::rules::{Cell, Mark, Move, Rules};
use crate::tests::naive::{Board, all_rules, random_position, worths_in_reach};
use crate::tests::{round, rounds_with_doubles};

/// Each fork is where it is said to be, and just the replies that are said to stop it do.
pub fn assert_prongs(double: Double, after: &Board, mark: Mark, win: usize) {
    let forks = after.forks(mark);
    for prong in double.prongs {
        assert!(lies(after, double.cell, prong.track, mark, |marks| marks == win - 2));
        assert!(forks.contains(&prong.fork) && prong.lines.has(prong.fork));
        let is_its_own = |fork: &Cell| {
            if double.is_on_one_line() { *fork == prong.fork } else { prong.lines.has(*fork) }
        };
        for reply in after.free() {
            let answered = after.with(reply, mark.other());
            let mut own = forks.iter().copied().filter(is_its_own);
            let is_left = own.any(|it| it != reply && answered.with(it, mark).threats(mark) > 1);
            assert_eq!(prong.stoppers.has(reply), !is_left, "{reply:?} against {double:?}");
        }
    }
}

#[test]
fn every_double_is_found_and_no_other_move_is_on_any_board() {
    let (mut rng, mut doubles) = (Rng::with_seed(1), 0);
    for rules in all_rules() {
        let cells = usize::from(rules.size()).pow(2);
        for _ in 0..800 / cells {
            let marks = rng.usize(..cells.min(usize::from(rules.win()).pow(2)));
            let Some(before) = random_position(rules, cells - marks, &mut rng) else { continue };
            let (board, mark) = (Board::of(before), before.turn());
            for cell in before.legal_moves() {
                let double = Double::made_by(Move { before, cell });
                assert_eq!(double.is_some(), board.is_double(cell, mark), "{cell:?} in {before:?}");
                let Some(double) = double else { continue };
                assert_prongs(double, &board.with(cell, mark), mark, rules.win().into());
                doubles += 1;
            }
        }
    }
    assert!(doubles >= 200, "{doubles}");
}

#[test]
fn a_hint_against_a_double_tells_of_that_double() {
    let mut told = 0;
    for (rules, cells) in rounds_with_doubles() {
        let round = round(rules, &cells);
        let is_double = |it: &&Move| Board::of(it.before).is_double(it.cell, it.mark());
        for &last in round.moves().iter().filter(is_double) {
            let hint = assert_hint(last.after(), Some(last), &worths_in_reach(last.after()));
            told += usize::from(matches!(hint.danger, Some(Danger::Double(_))));
        }
    }
    assert!(told >= 10, "{told}");
}

/// Too rare for the samples: about one double in ten thousand.
#[test]
fn both_forks_can_lie_on_one_line() {
    let cells = [(3, 3), (3, 4), (4, 1), (2, 3), (0, 1), (3, 5), (5, 0), (3, 2), (0, 0), (2, 5)];
    let cells = cells.map(|(row, column)| Cell::new(row, column).unwrap());
    let played = round(Rules::new(6, 4).unwrap(), &cells).moves()[9];
    let double = Double::made_by(played).unwrap();
    assert!(Board::of(played.before).is_double(played.cell, Mark::O) && double.is_on_one_line());
    assert_prongs(double, &Board::of(played.after()), Mark::O, 4);
}
