//! The cells that a step says would win or fork are those that the board marks.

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

fn is_true(step: Step, said: &str, (cell, kind): (Cell, char)) -> bool {
    let (before, after) = (Board::of(step.played.before), Board::of(step.played.after()));
    let (we, they) = (step.played.mark(), step.played.mark().other());
    let forks = |board: &Board, mark| board.with(cell, mark).threats(mark) > 1;
    if kind == 'w' {
        let is_theirs = said.contains("can still win") || said.contains(" open, ");
        after.makes_line(cell, if is_theirs { they } else { we })
    } else if said.contains("led to") {
        let later = step.story.moves.iter().find(|it| it.cell == cell && it.mark() == they);
        later.is_some_and(|later| forks(&Board::of(later.before), they))
    } else if said.contains("Even after a block") {
        let gap = after.free().into_iter().find(|&it| after.makes_line(it, they)).unwrap();
        forks(&before.with(gap, we), they)
    } else {
        forks(&after, if said.contains("prepares a fork") { we } else { they })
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
        let named = named(&said);
        assert!(named.iter().all(|&claim| is_true(step, &said, claim)), "{said} of {step:?}");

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
fn at_every_step_of_every_won_round_on_3x3() {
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
