//! The board marks the cells that a step says would win or fork, where they would on that board.

use std::collections::BTreeMap;

use super::{Driver, Event};
use crate::engine::Step;
use crate::rules::{Cell, Rules};
use crate::tests::naive::Board;
use crate::tests::{rounds_with_doubles, sampled_rounds, stories_on_3x3};
use crate::tui::app::{Console, Screen};
use crate::tui::event::{Arrow, Key};

/// Each cell that follows "at", with the first letter of what is said of it: win or fork.
fn named(said: &str) -> Vec<(Cell, char)> {
    let (words, mut named, mut kind) = (said.split(' ').collect::<Vec<_>>(), Vec::new(), 'w');
    for pair in words.windows(2) {
        match pair[0].trim_end_matches(',') {
            "win" | "won" => kind = 'w',
            "fork" => kind = 'f',
            // It is the move itself.
            "block" if said.contains("'s block at") => kind = '-',
            "block" => kind = 'f',
            "at" if kind != '-' => {
                let [row, _, column] = pair[1].as_bytes()[..3].try_into().unwrap();
                named.push((Cell::new(row - b'1', column - b'1').unwrap(), kind));
            }
            _ => {}
        }
    }
    named
}

/// Whether the side that is spoken of would win or fork there, if it moved on the board in view.
fn holds_now(step: Step, said: &str, (cell, kind): (Cell, char)) -> bool {
    let board = Board::of(step.played.after());
    let (we, they) = (step.played.mark(), step.played.mark().other());
    if kind == 'w' {
        let is_theirs = said.contains("can still win") || said.contains(" open, ");
        board.makes_line(cell, if is_theirs { they } else { we })
    } else {
        board.makes_two_threats(cell, if said.contains("prepares a fork") { we } else { they })
    }
}

/// Returns how many cells were marked.
fn assert_every_step(rules: Rules, cells: &[Cell]) -> usize {
    let least_height = u16::from(rules.size()) + 7;
    let mut driver = Driver::after(rules, cells).resize(30, least_height).think().keys("!");
    let mut marks = 0;
    while let Screen::Game(Console::Story(_, Some(step)), _) = driver.app.screen() {
        let (said, grid, backend) =
            (driver.app.words().step(step).full, driver.grid(), driver.render());
        let (named, not_now): (Vec<_>, Vec<_>) =
            named(&said).into_iter().partition(|&claim| holds_now(step, &said, claim));
        // These speak of another board, and the test of the sentences judges them by that.
        let is_of_another_board = said.contains("led to") || said.contains("Even after a block");
        assert!(not_now.iter().all(|&(_, kind)| kind == 'f' && is_of_another_board), "{said}");

        let text_in = |cell| -> String {
            grid.cell_area(cell).positions().map(|at| backend.buffer()[at].symbol()).collect()
        };
        let tag =
            |cell| Some((cell, text_in(cell).to_lowercase().chars().find(|c| "wf".contains(*c))?));
        let marked: BTreeMap<_, _> = rules.cells().filter_map(tag).collect();
        // A win outranks a fork, and the better cell keeps its own tag.
        let mut expected: BTreeMap<_, _> = named.iter().copied().filter(|it| it.1 == 'f').collect();
        expected.extend(named.iter().copied().filter(|it| it.1 == 'w'));
        expected.retain(|&cell, _| step.mistake().is_none_or(|it| it.better != cell));
        assert_eq!(marked, expected, "{said}\n{}", driver.screen());

        let is_shaded = rules.cells().any(|cell| text_in(cell).contains('░'));
        assert_eq!(is_shaded, said.contains("is a fork") || said.contains("two forks"), "{said}");
        marks += marked.len();
        if step.is_last() {
            break;
        }
        driver = driver.event(Event::Key(Key::Arrow(Arrow::Right)));
    }
    marks
}

#[test]
fn a_fork_that_came_later_is_named_but_not_tagged() {
    let first_step = |moves: &str| Driver::new().keys(moves).think().keys("!");
    let later = first_step("1,2\r2,2\r3,2\r1,1\r3,3\r3,1\r2,1\r1,3\r");
    later.shows("led to O's fork at 3,1.").lacks("  fork  ");
    first_step("1,1\r2,2\r3,3\r1,3\r3,1\r2,1\r3,2\r").shows("  fork  ");
}

#[test]
fn at_every_step_of_each_story_on_3x3_up_to_symmetry() {
    let stories = stories_on_3x3();
    let marks: usize = stories.iter().map(|(it, _)| assert_every_step(Rules::default(), it)).sum();
    assert!(marks > stories.len(), "{marks}");
}

#[test]
fn at_every_step_of_seeded_rounds_on_larger_boards() {
    let rounds = [sampled_rounds(), rounds_with_doubles()].concat();
    let marks: usize = rounds.iter().map(|(rules, cells)| assert_every_step(*rules, cells)).sum();
    assert!(marks >= 150, "{marks}");
}
