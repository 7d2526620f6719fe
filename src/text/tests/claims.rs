//! What a sentence says that a move does, checked on the naive board.

use super::cells_in;
use crate::rules::{Cell, Mark, Position};
use crate::tests::naive::Board;

/// For each reason that `sentence` gives, whether it is true of playing `cell`. Its "there" is
/// `subject`, the cell that it was written about.
pub fn truths(sentence: &str, position: Position, subject: Cell, cell: Cell) -> Vec<bool> {
    let (ours, theirs) = (position.turn(), position.turn().other());
    let win = usize::from(position.rules().win());
    let (before, after) = (Board::of(position), Board::of(position).with(cell, ours));
    let block = after.free().into_iter().find(|&free| after.makes_line(free, ours));
    let blocked = block.map(|block| after.with(block, theirs));

    // Whether the line named at the start of `text` passes through the cell with so many marks.
    let holds = |text: &str, mark: Mark, counts: std::ops::RangeInclusive<usize>| {
        let words =
            text.split([' ', '.', ',']).filter(|word| !["in", "on", "a", "the"].contains(word));
        let text = words.collect::<Vec<_>>().join(" ");
        before.lines_through(cell).iter().any(|(name, line)| {
            text.starts_with(name)
                && before.open_count(line, mark).is_some_and(|n| counts.contains(&n))
        })
    };
    let named_fork =
        |rest: &str| if rest.starts_with("from") { cells_in(rest)[0] } else { subject };

    let mut truths = Vec::new();
    let mut check = |markers: &[&str], is_true: &dyn Fn(&str) -> bool| {
        let rests = markers.iter().flat_map(|marker| sentence.split(marker).skip(1));
        truths.extend(rests.map(is_true));
    };
    let gaps = if sentence.contains("threaten") { 2 } else { 1 };
    check(&[" complete ", " completed "], &|rest| holds(rest, ours, win - gaps..=win - gaps));
    let blocks = ["block", "blocks", "blocked"].map(|verb| format!(" {verb} {theirs}'s "));
    check(&blocks.each_ref().map(String::as_str), &|rest| match rest.split_once(" marks ") {
        None => holds(rest, theirs, win - 1..=win - 1),
        Some((count, place)) => {
            count == ["two", "three", "four"][win - 4]
                && holds(place, theirs, win - 2..=win - 2)
                && !before.forks(theirs).is_empty()
                && after.forks(theirs).is_empty()
        }
    });
    check(&[" in two places at once"], &|_| after.threats(ours) >= 2);
    check(&[" both "], &|rest| {
        let (one, other) = rest.split_once(" and ").unwrap();
        after.threats(ours) >= 2
            && [one, other].iter().all(|line| holds(line, ours, win - 2..=win - 2))
    });
    check(&[" double threat to come"], &|_| {
        blocked.iter().any(|next| {
            next.forks(ours).iter().any(|&fork| next.with(fork, ours).threats(theirs) == 0)
        })
    });
    check(&[" from threatening two lines at once ", " will play "], &|rest| {
        before.forks(theirs).contains(&named_fork(rest)) && after.forks(theirs).is_empty()
    });
    check(&[" block instead of threatening two lines at once "], &|rest| {
        let forks = after.forks(theirs);
        forks.contains(&named_fork(rest)) && block.is_some_and(|block| !forks.contains(&block))
    });
    check(&[" lies on the most lines"], &|_| {
        let lines = |cell| before.lines_through(cell).len();
        before.cells().all(|other| other == cell || lines(other) < lines(cell))
    });
    check(&[" build on ", " builds on ", " built on "], &|rest| {
        one_or_two(rest).all(|line| holds(line, ours, 1..=win))
    });
    check(&[&format!(" in {theirs}'s way ")], &|rest| {
        one_or_two(rest).all(|line| holds(line, theirs, 1..=win))
    });
    check(&[" start ", " starts ", " started "], &|rest| {
        let claimed = rest.split(' ').next().unwrap().parse().unwrap_or(1);
        let lines = before.lines_through(cell);
        lines.iter().filter(|(_, line)| before.open_count(line, ours) == Some(0)).count() >= claimed
    });
    truths
}

/// The line at the start of `text`, and a second one if "and" adds it.
fn one_or_two(text: &str) -> impl Iterator<Item = &str> {
    let is_a_line =
        |it: &&str| ["row", "column", "a ", "in ", "on "].iter().any(|word| it.starts_with(word));
    [text].into_iter().chain(text.split(" and ").nth(1).filter(is_a_line))
}
