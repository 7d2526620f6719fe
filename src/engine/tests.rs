//! The prover against the exact search, which shares none of its shortcuts and is itself checked
//! against naive minimax.

use fastrand::Rng;

use super::limits::{Budget, Limits, Task};
use super::node::{Lines, Node};
use super::prover::{Prover, Role, chase};
use super::search::{Horizon, Search, Window};
use super::survey::Survey;
use super::{Cancel, Level, Worth, choose, survey, symmetry};
use crate::rules::{Cell, Outcome, Position, Rules};
use crate::tests::naive::play_on;
use crate::tests::round;

/// The unfinished positions of a game in which each move is `easy`'s or `medium`'s.
fn positions(rules: Rules, rng: &mut Rng) -> Vec<Position> {
    let mut positions = vec![];
    play_on(Position::new(rules), |position| {
        if position.outcome().is_some() {
            return None;
        }
        positions.push(position);
        let level = if rng.u8(..3) == 0 { Level::Easy } else { Level::Medium };
        choose(position, level, rng.u64(..))
    });
    positions
}

#[test]
fn what_the_prover_claims_the_exact_search_confirms() {
    let (mut rng, cancel, mut long_proofs) = (Rng::with_seed(1), Cancel::default(), 0);
    for (size, win) in [(4, 3), (5, 4), (6, 4), (7, 5)].repeat(30) {
        let rules = Rules::new(size, win).unwrap();
        let lines = Lines::new(rules);
        let start = Node::new(&lines, Position::new(rules));
        let budget = Budget::new(Task::Review, Limits::ANALYSIS, &cancel);
        let (mut prover, mut search) = (Prover::new(&start), Search::new(&start, budget.limits));
        for position in positions(rules, &mut rng) {
            let node = Node::new(&lines, position);
            for cell in (node.free - node.wins(&node.mover)).take(4) {
                for role in [Role::Attacker, Role::Defender] {
                    let proof = prover.prove(&node.play(cell), role, &mut budget.share(3_000));
                    let Ok(Some(claimed)) = proof else { continue };
                    let share = &mut budget.share(20_000);
                    let Ok(exact) =
                        search.value_of_move(&node, cell, Horizon::End, Window::FULL, share)
                    else {
                        continue;
                    };
                    match (role, exact.decided(node.free.len())) {
                        (Role::Attacker, Some(Worth::Loss(marks)))
                        | (Role::Defender, Some(Worth::Win(marks))) => {
                            assert!(marks <= claimed + 1)
                        }
                        (_, exact) => panic!("{cell:?} is {exact:?} in {position:?}"),
                    }
                    long_proofs += usize::from(claimed >= 7);
                }
            }
        }
    }
    assert!(long_proofs >= 100, "{long_proofs}");
}

#[test]
fn no_defence_outside_a_chases_zone_stops_it() {
    let (mut rng, cancel, mut chases) = (Rng::with_seed(2), Cancel::default(), 0);
    let budget = Budget::new(Task::Review, Limits::ANALYSIS, &cancel);
    let mut share = budget.share(budget.left());
    for rules in [Rules::new(7, 4), Rules::new(9, 5)].repeat(150).into_iter().flatten() {
        let lines = Lines::new(rules);
        for position in positions(rules, &mut rng) {
            let node = Node::new(&lines, position);
            if !(node.wins(&node.mover) | node.wins(&node.opponent)).is_empty() {
                continue;
            }
            let Some(chase) = chase::find(&node.pass(), &mut share).unwrap() else { continue };
            for defence in node.free - chase.zone {
                let still = chase::find(&node.play(defence), &mut share).unwrap();
                assert!(still.is_some(), "{defence:?} in {position:?}");
            }
            chases += usize::from(chase.marks >= 5);
        }
    }
    assert!(chases >= 100, "{chases}");
}

/// A survey keeps no proof, so it must find the win again at each move, here on a small budget.
#[test]
fn surveys_convert_the_long_wins_that_they_prove() {
    let (mut rng, cancel, mut converted) = (Rng::with_seed(8), Cancel::default(), 0);
    let budget = || Budget::new(Task::Survey, Limits::SMALL, &cancel);
    let rules = Rules::new(9, 5).unwrap();
    let lines = Lines::new(rules);
    for _ in 0..300 {
        let mut opening = [Level::Medium, Level::Easy].into_iter().chain([Level::Medium; 6]);
        let (_, start) =
            play_on(Position::new(rules), |it| choose(it, opening.next()?, rng.u64(..)));
        let Worth::Win(11..) = survey::analyze(start, &budget())[0].1 else { continue };
        let (_, end) = play_on(start, |position| match position.outcome() {
            Some(_) => None,
            None if position.turn() == start.turn() => {
                Survey::in_order_of_promise(&Node::new(&lines, position), &budget()).choice()
            }
            None => choose(position, Level::Hard, rng.u64(..)),
        });
        assert_eq!(end.outcome(), Some(Outcome::Win(start.turn())));
        converted += 1;
        if converted == 4 {
            return;
        }
    }
    panic!("only {converted} long wins were proved");
}

#[test]
fn no_share_outlasts_its_budget() {
    let budget = Budget::new(Task::Survey, Limits::HARD, &Cancel::default());
    let visits = (0..200_000).take_while(|_| budget.share(u32::MAX).spend(1).is_ok()).count();
    assert_eq!((visits, budget.left()), (40_000 + 80_000, 0));
}

/// The defender here has no threat to make, and each of its blocks leaves another fork.
#[test]
fn the_prover_shows_that_a_defender_is_lost() {
    let cells = [(4, 3), (0, 0), (4, 4), (0, 8), (2, 5), (8, 0), (3, 5), (8, 8), (4, 5)];
    let position =
        round(Rules::new(9, 5).unwrap(), &cells.map(|(r, c)| Cell::new(r, c).unwrap())).position();
    let (lines, budget) = (
        Lines::new(position.rules()),
        Budget::new(Task::Survey, Limits::SMALL, &Cancel::default()),
    );
    let node = Node::new(&lines, position);
    let proof = Prover::new(&node).prove(&node, Role::Defender, &mut budget.share(budget.left()));
    assert_eq!(proof, Ok(Some(4)));
}

#[test]
fn a_proof_holds_for_a_cells_twins_and_for_no_other() {
    let rules = Rules::with_size(5).unwrap();
    let (lines, cell) = (Lines::new(rules), |row, column| Cell::new(row, column).unwrap());
    // An empty square has eight symmetries, and a mark on its diagonal leaves two.
    for (marks, twins) in [(&[][..], 8), (&[cell(1, 1)], 2), (&[cell(1, 0)], 1)] {
        let root = Node::new(&lines, round(rules, marks).position());
        let mut moves: Vec<_> = root.free.map(|cell| (cell, Worth::Unknown)).collect();
        symmetry::rate_alike(&root, &mut moves, cell(0, 1), Worth::Draw);
        assert_eq!(moves.iter().filter(|&&(_, worth)| worth == Worth::Draw).count(), twins);
    }
}
