//! Every sentence of see why, against a naive reading of the board.

use fastrand::Rng;

use super::{game, why};
use crate::engine::{Deed, Step, Story};
use crate::rules::{Cell, Mark, Move, Position, Rules};
use crate::tests::naive::{Board, play_on};
use crate::tests::{rounds_with_doubles, sampled_rounds, stories_on_3x3};
use crate::text::{Room, Voice, Words};

fn name(cell: Cell) -> String {
    format!("{},{}", cell.row() + 1, cell.column() + 1)
}

fn wins(board: &Board, mark: Mark) -> Vec<Cell> {
    board.free().into_iter().filter(|&cell| board.makes_line(cell, mark)).collect()
}

fn at(cells: &[Cell]) -> String {
    cells.iter().map(|&cell| format!("at {}", name(cell))).collect::<Vec<_>>().join(" or ")
}

/// The names of the lines through `cell` that lack one more of `mark`.
fn threats_through(cell: Cell, board: &Board, mark: Mark) -> Vec<String> {
    let lines = board.lines_through(cell).into_iter();
    let threats = lines.filter(|(_, line)| board.open_count(line, mark) == Some(line.len() - 1));
    threats.map(|(name, _)| name).collect()
}

fn first_fork(moves: &[Move]) -> Option<Move> {
    let (last, earlier) = moves.split_last()?;
    let mut by_the_winner = earlier.iter().copied().filter(|it| it.mark() == last.mark());
    by_the_winner.find(|it| Board::of(it.before).makes_two_threats(it.cell, it.mark()))
}

/// The forks that the step's move takes away, if the move before was a double.
fn stopped_forks(step: Step) -> Vec<Cell> {
    let Some(last) = step.story.moves[..step.index].last() else { return Vec::new() };
    if !Board::of(last.before).is_double(last.cell, last.mark()) {
        return Vec::new();
    }
    let left = Board::of(step.played.after()).forks(last.mark());
    Board::of(last.after()).forks(last.mark()).into_iter().filter(|it| !left.contains(it)).collect()
}

/// Whether it leaves no fork in a row or a column that the step before has named.
fn stops_a_named_line(words: Words, step: Step) -> bool {
    let Some(last) = step.story.steps().take(step.index).last() else { return false };
    let (said, cell) = (words.step(last).full, last.played.cell);
    let left = Board::of(step.played.after()).forks(last.played.mark());
    let is_named = |line: &str| said.contains("two forks, ") && said.contains(line);
    (is_named("in row") && left.iter().all(|fork| fork.row() != cell.row()))
        || (is_named("in column") && left.iter().all(|fork| fork.column() != cell.column()))
}

fn assert_step(words: Words, step: Step) {
    let (Move { before, cell }, is_first) = (*step.played, step.index == 0);
    let (we, they) = (before.turn(), before.turn().other());
    let (before, after) = (Board::of(before), Board::of(step.played.after()));
    let (could_win, can_win, open) = (wins(&before, we), wins(&after, we), wins(&after, they));
    let (is_block, fork) = (before.makes_line(cell, they), first_fork(step.story.moves));

    let said = words.step(step).full.replace("Bo", "O");
    let says = |part: &str| assert!(said.contains(part), "no {part:?} in {said:?} of {step:?}");
    let names_a_line = |cell, board, mark| {
        let lines = threats_through(cell, board, mark);
        assert!(lines.iter().any(|name| said.contains(name)), "{said:?} of {step:?}");
    };
    says(&name(cell));
    let is_the_fork = fork == Some(*step.played);
    assert_eq!(said.contains("is a fork"), is_the_fork, "{said}");
    assert_eq!(matches!(step.deed(), Deed::Forks(..)), is_the_fork, "{said}");
    let is_double = before.is_double(cell, we);
    assert_eq!(said.contains("prepares two forks"), is_double, "{said}");
    assert_eq!(said.contains("One move cannot stop"), is_double, "{said}");
    let stopped = if could_win.is_empty() && !is_block { stopped_forks(step) } else { Vec::new() };
    if could_win.contains(&cell) {
        says("wins");
        names_a_line(cell, &before, we);
    } else if is_the_fork {
        says(&format!("Now {we} can win {}.", at(&can_win)));
        assert_eq!(said.contains("could have won"), !could_win.is_empty(), "{said}");
        assert_eq!(said.contains("block"), is_block && could_win.is_empty(), "{said}");
    } else if !could_win.is_empty() {
        says(&format!("{we} could have won {}.", at(&could_win)));
    } else if let ([gap], false) = (&open[..], is_block) {
        says(&format!("open, so {they} can win at {}.", name(*gap)));
        names_a_line(*gap, &after, they);
        let is_too_late = !is_first && step.index.is_multiple_of(2);
        let blocked = before.with(*gap, we);
        let is_safe = |&it: &Cell| it != cell && blocked.with(it, they).threats(we) == 0;
        let fork = blocked.forks(they).into_iter().find(is_safe).filter(|_| is_too_late);
        assert_eq!(said.contains("put off the end"), is_too_late && fork.is_none(), "{said}");
        assert_eq!(said.contains("Even after a block"), fork.is_some(), "{said}");
        says(&fork.map_or(String::new(), |it| format!("{they} could fork at {}.", name(it))));
    } else if !open.is_empty() {
        says(&format!("{they} can still win {}.", at(&open)));
        assert_eq!(said.contains("blocks nothing"), !is_block, "{said}");
    } else if let ([gap], true) = (&can_win[..], is_first && !is_block)
        && after.with(*gap, they).threats(they) > 1
    {
        says(&format!("is a threat, but {they} can block at {} and make a fork.", name(*gap)));
    } else if is_first {
        says(&fork.map_or("force a win".into(), |it| format!("fork at {}.", name(it.cell))));
    } else if said.contains("can still fork") {
        assert!(!stopped.is_empty(), "{said}");
    } else if is_block || !can_win.is_empty() {
        assert_eq!(said.contains("blocks"), is_block, "{said}");
        assert_eq!(
            said.ends_with(&format!("threatens to win {}.", at(&can_win))),
            !can_win.is_empty()
        );
        if is_block {
            names_a_line(cell, &before, they);
        }
    } else {
        let forks = after.forks(they);
        assert!(!stops_a_named_line(words, step), "{said}");
        let names_one =
            forks.iter().any(|&it| said.contains(&format!("{they}'s fork at {}", name(it))));
        assert!(names_one != forks.is_empty() && !said.contains("win"), "{said}");
    }

    let (mut room, note) = (Room::new(26, 3), words.after_the_step(step));
    let rows = room.offer_both(&words.step(step), note.as_ref().unwrap_or(&"".into())).join(" ");
    assert!(rows.contains(&name(cell)) || rows.contains("could have won"), "{said}");
    assert!(
        note.is_none_or(|note| rows.contains(note.shortest()) || rows.contains(&note.full)),
        "{rows}"
    );
}

fn assert_story(words: Words, story: Story) {
    story.steps().for_each(|step| assert_step(words, step));
    let first = story.moves[0];
    let missed_it = Board::of(first.before).threats(first.mark())
        + Board::of(first.after()).threats(first.mark().other());
    let leaves_open = |it: &&Move| Board::of(it.after()).threats(it.mark().other()) > 0;
    let expected = match (missed_it, first_fork(story.moves)) {
        (1.., _) => first,
        (0, Some(fork)) => fork,
        (0, None) => *story.moves.iter().step_by(2).find(leaves_open).unwrap(),
    };
    assert_eq!(*story.decider().unwrap().played, expected);
}

#[test]
fn every_step_of_each_story_on_3x3_up_to_symmetry() {
    for (cells, losing) in stories_on_3x3() {
        let game = game(Rules::default(), &cells, None);
        assert_eq!(why(&game).unwrap().moves, &game.moves()[losing..]);
        assert_story(Words::new(&game, Voice::Screen), why(&game).unwrap());
    }
}

/// With so short a line, careless players leave a dozen cells that win.
#[test]
fn every_step_of_random_rounds_of_three_in_a_row_on_9x9() {
    let (rules, mut rng, mut most) = (Rules::new(9, 3).unwrap(), Rng::with_seed(1), 0);
    for _ in 0..40 {
        let (cells, _) = play_on(Position::new(rules), |it| rng.choice(it.legal_moves()));
        let game = game(rules, &cells, None);
        let Some(story) = why(&game) else { continue };
        assert_story(Words::new(&game, Voice::Screen), story);
        most = most.max(Board::of(story.moves[0].before).threats(story.moves[0].mark()));
    }
    assert!(most >= 10, "{most}");
}

#[test]
fn every_step_of_samples_of_the_larger_boards() {
    let mut stories = 0;
    for (rules, cells) in [sampled_rounds(), rounds_with_doubles()].concat() {
        let game = game(rules, &cells, None);
        if let Some(story) = why(&game) {
            assert_story(Words::new(&game, Voice::Screen), story);
            stories += 1;
        }
    }
    assert!(stories >= 30, "{stories}");
}
