//! What the coach claims, against a naive reading of the board. Its sentences are pinned in `text`.

mod doubles;

use std::mem;

use fastrand::Rng;

use super::{Danger, Fork, Hint, Mistake, Others, Reason, Review, Rule, Tactic, Track, Verdict};
use super::{best_play, worth_of};
use crate::engine::node::{Lines, Node};
use crate::engine::{Budget, Cancel, Limits, Task, Worth, survey};
use crate::rules::{Cell, Mark, Move, Outcome, Position, Rules};
use crate::tests::naive::{Board, Minimax, forces, unfinished_positions, worths_in_reach};
use crate::tests::{patience, random_rounds_on_3x3, round, sampled_rounds};

type Rated = Vec<(Cell, Worth)>;

fn budget(task: Task) -> Budget {
    patience::watch_this_test();
    Budget::new(task, Limits::SMALL, &Cancel::default())
}

#[test]
fn the_rules_choose_only_best_moves_in_the_known_numbers_of_positions() {
    let (lines, mut naive, mut counts) =
        (Lines::new(Rules::default()), Minimax::default(), [0; 10]);
    for position in unfinished_positions() {
        let rated = naive.analyze(position);
        let first = Rule::first(&Node::new(&lines, position));
        counts[first.map_or(0, |(rule, _)| rule.number().into())] += 1;
        for cell in first.map_or(position.free(), |(_, cells)| cells) {
            assert!(rated.contains(&(cell, rated[0].1)), "{first:?} in {position:?}");
        }
    }
    assert_eq!(counts, [20, 2358, 1484, 192, 70, 104, 108, 101, 6, 77]);
}

/// Whether a line through `cell` lies along `track`, with so many of `mark` and none of the other.
fn lies(
    board: &Board,
    cell: Cell,
    track: Track,
    mark: Mark,
    count: impl Fn(usize) -> bool,
) -> bool {
    let name = match track {
        Track::Row(row) => format!("row {}", row + 1),
        Track::Column(column) => format!("column {}", column + 1),
        Track::Diagonal => "diagonal".into(),
    };
    let mut lines = board.lines_through(cell).into_iter();
    lines.any(|(it, line)| it == name && board.open_count(&line, mark).is_some_and(&count))
}

fn is_fork(board: &Board, Fork { cell, open_row }: Fork, mark: Mark, win: usize) -> bool {
    let after = board.with(cell, mark);
    // Both ends are free where one line starts with its gap, and the next ends with its own.
    let lines = board.lines_through(cell);
    let gap_at = |line: &[Cell], at: usize| {
        after.open_count(line, mark) == Some(win - 1) && after.free().contains(&line[at])
    };
    let is_open = lines.windows(2).any(|pair| {
        pair[0].1[1..] == pair[1].1[..win - 1]
            && gap_at(&pair[0].1, 0)
            && gap_at(&pair[1].1, win - 1)
    });
    after.threats(mark) >= 2
        && is_open == open_row.is_some()
        && open_row.is_none_or(|track| lies(board, cell, track, mark, |it| it == win - 2))
}

fn is_true(tactic: Tactic, position: Position, cell: Cell) -> bool {
    let (ours, theirs) = (position.turn(), position.turn().other());
    let win = usize::from(position.rules().win());
    let (before, after) = (Board::of(position), Board::of(position).with(cell, ours));
    let block = after.free().into_iter().find(|&free| after.makes_line(free, ours));
    let has = |track, mark, count| lies(&before, cell, track, mark, |it| it == count);
    match tactic {
        Tactic::Completes(track) => has(track, ours, win - 1),
        Tactic::Blocks(track) => has(track, theirs, win - 1),
        Tactic::Forks(fork) => fork.cell == cell && is_fork(&before, fork, ours, win),
        Tactic::ThreatensThenForks(track) => {
            let Some(next) = block.map(|block| after.with(block, theirs)) else { return false };
            let is_safe = |&fork: &Cell| next.with(fork, ours).threats(theirs) == 0;
            has(track, ours, win - 2) && next.forks(ours).iter().any(is_safe)
        }
        Tactic::StopsFork(fork) => {
            is_fork(&before, fork, theirs, win) && after.forks(theirs).is_empty()
        }
        Tactic::KeepsThemBusy => {
            !before.forks(theirs).is_empty()
                && block.is_some_and(|block| after.with(block, theirs).threats(theirs) < 2)
        }
        Tactic::Threatens(track) => has(track, ours, win - 2),
        Tactic::SetsUpFork(fork) => {
            before.forks(ours).is_empty() && is_fork(&after, fork, ours, win)
        }
        Tactic::StartsALine => before
            .lines_through(cell)
            .iter()
            .any(|(_, line)| before.open_count(line, ours) == Some(0)),
        Tactic::Builds(track) => lies(&before, cell, track, ours, |it| it > 0),
        Tactic::Hinders(track) => lies(&before, cell, track, theirs, |it| it > 0),
    }
}

/// `rated` may leave unknown what the naive search cannot reach.
fn assert_hint(position: Position, last: Option<Move>, rated: &Rated) -> Hint {
    let hint = Hint::find(position, &[], &budget(Task::Hint)).unwrap().against(last);
    let context = format!("{hint:?} in {position:?}");
    let could = |cell, claim: &dyn Fn(Worth) -> bool| {
        worth_of(rated, cell).is_some_and(|worth| worth == Worth::Unknown || claim(worth))
    };
    assert!(hint.cells.is_empty() || hint.cells.has(hint.first), "{context}");
    assert!(hint.worth.is_win() || !rated.iter().any(|(_, worth)| worth.is_win()), "{context}");
    if hint.worth.is_loss() {
        assert!(position.legal_moves().all(|cell| could(cell, &Worth::is_loss)), "{context}");
        assert_danger(&hint, position, last);
        return hint;
    }
    let losing = rated.iter().filter(|(_, worth)| worth.is_loss()).count();
    if position.rules().size() > 3 && 2 * losing > rated.len() {
        assert!(hint.danger.is_some(), "{context}");
    }
    if hint.danger.is_some() {
        assert_danger(&hint, position, last);
    }
    if hint.worth == Worth::Unknown {
        for cell in hint.cells {
            let after = survey::analyze(position.play(cell).unwrap(), &budget(Task::Survey));
            assert!(!after[0].1.is_win(), "{context}");
        }
        assert!(!hint.is_certain() || hint.cells.len() == 1, "{context}");
    }
    let mut others = position.free() - hint.cells;
    match hint.others() {
        Others::AreAsGood => {
            assert!(others.all(|it| could(it, &|worth| worth == Worth::Draw)), "{context}")
        }
        Others::Lose => assert!(others.all(|it| could(it, &Worth::is_loss)), "{context}"),
        Others::AreNoBetter => assert!(!hint.cells.is_empty(), "{context}"),
        Others::MayBeBetter => assert!(!hint.is_certain(), "{context}"),
    }
    for cell in hint.cells {
        assert!(
            could(cell, &|worth| worth.is_win() == hint.worth.is_win() && !worth.is_loss()),
            "{context}"
        );
        if let Some(Reason::Tactic(tactic)) = hint.reason {
            let is_filler =
                matches!(tactic, Tactic::Builds(_) | Tactic::Hinders(_) | Tactic::StartsALine);
            assert!(!is_filler || hint.others() == Others::MayBeBetter, "{context}");
            assert!(hint.cells.len() <= 3 && is_true(tactic, position, cell), "{context}");
        }
    }
    hint
}

fn assert_danger(hint: &Hint, position: Position, last: Option<Move>) {
    let (board, winner) = (Board::of(position), position.turn().other());
    let has_way_out = !hint.worth.is_loss();
    let mut blocked = hint.cells.map(|cell| board.with(cell, position.turn()));
    let win = position.rules().win().into();
    let last_double = last.filter(|it| Board::of(it.before).is_double(it.cell, winner));
    let is_true = match hint.danger {
        Some(Danger::Threats(mut cells)) => {
            cells.len() == board.threats(winner)
                && (has_way_out || cells.len() > 1 || hint.cells == cells)
                && cells.all(|cell| board.makes_line(cell, winner))
        }
        Some(Danger::Fork(fork)) => {
            board.threats(winner) == 0
                && last_double.is_none()
                && is_fork(&board, fork, winner, win)
                && (has_way_out || !hint.cells.is_empty())
                && (has_way_out
                    || hint.cells == fork.cell.into()
                    || blocked.all(|after| after.forks(winner).is_empty()))
        }
        Some(Danger::Double(double)) => {
            doubles::assert_prongs(double, &board, winner, win);
            last_double.is_some_and(|last| last.cell == double.cell)
        }
        Some(Danger::DoubleToCome(double)) => board.is_double(double.cell, winner),
        Some(Danger::ForcedWin(cell)) => {
            // Any win is within the naive search's reach only where few cells are free.
            let free = board.free().len() as u8;
            board.threats(winner) == 0
                && board.forks(winner).is_empty()
                && (free > 11
                    || forces(&mut board.with(cell, winner), winner, position.turn(), free))
        }
        None => {
            board.threats(winner) == 0 && board.forks(winner).is_empty() && hint.cells.is_empty()
        }
    };
    assert!(is_true, "{hint:?} in {position:?}");
}

/// Returns how many moves it has.
fn assert_best_play(start: Position, hint: &Hint, naive: &mut Minimax) -> usize {
    if !hint.has_best_play() {
        assert!(!hint.worth.is_win() && !hint.worth.is_loss() && start.legal_moves().len() > 12);
        return 0;
    }
    let line = best_play(start, Some(hint.first), &budget(Task::BestPlay)).unwrap();
    assert_eq!(line[0], Move { before: start, cell: hint.first });
    for (earlier, &Move { before, cell }) in line.iter().zip(&line[1..]) {
        let (board, ours) = (Board::of(before), before.turn());
        let is_urgent = board.threats(ours) + board.threats(ours.other()) > 0;
        let is_answer = board.makes_line(cell, ours) || board.makes_line(cell, ours.other());
        assert!(before == earlier.after() && is_urgent == is_answer, "{line:?}");
        if before.legal_moves().len() <= 9 {
            let rated = naive.analyze(before);
            assert!(rated.contains(&(cell, rated[0].1)), "{cell:?} in {before:?}");
        }
    }
    let claimed = match hint.worth {
        Worth::Win(_) => Outcome::Win(start.turn()),
        Worth::Loss(_) => Outcome::Win(start.turn().other()),
        Worth::Draw | Worth::Unknown => Outcome::Draw,
    };
    assert_eq!(line.last().unwrap().after().outcome(), Some(claimed), "{line:?}");
    line.len()
}

#[test]
fn hints_and_best_play_in_every_position_of_3x3() {
    let mut naive = Minimax::default();
    for position in unfinished_positions() {
        let rated = naive.analyze(position);
        let hint = assert_hint(position, None, &rated);
        assert_best_play(position, &hint, &mut naive);
        assert!(hint.worth == rated[0].1 && hint.others() != Others::MayBeBetter);
        // Unless any move would do, the words warn of a fork. Some move must then lose to one.
        let warns = [Rule::TakeTheirFork, Rule::SpoilTheirForks, Rule::KeepThemBusy];
        if warns.iter().any(|&rule| hint.reason == Some(Reason::Rule(rule)))
            && hint.others() != Others::AreAsGood
        {
            assert!(rated.iter().any(|&(_, worth)| worth == Worth::Loss(4)), "{position:?}");
        }
    }
}

#[test]
fn hints_and_best_play_in_samples_of_the_larger_boards() {
    let (mut rng, mut long_lines, mut kinds) = (Rng::with_seed(2), 0, Vec::new());
    for (rules, cells) in sampled_rounds() {
        for moves in [rng.usize(..cells.len()), cells.len() / 2, cells.len() - rng.usize(1..=5)] {
            let round = round(rules, &cells[..moves]);
            let (position, last) = (round.position(), round.moves().last().copied());
            let hint = assert_hint(position, last, &worths_in_reach(position));
            let length = assert_best_play(position, &hint, &mut Minimax::default());
            long_lines += usize::from(rules.size() > 5 && length >= 7);
            if let Some(Reason::Tactic(tactic)) = hint.reason
                && !kinds.contains(&mem::discriminant(&tactic))
            {
                kinds.push(mem::discriminant(&tactic));
            }
        }
    }
    assert!(long_lines >= 10 && kinds.len() >= 8, "{long_lines}, {kinds:?}");
}

/// These have too many cells free to be solved, so the loser goes by the prover, whose wins are not
/// always the quickest. It may therefore miss the best defence, but seldom.
#[test]
fn the_loser_in_a_long_best_play_outlasts_five_marks_where_it_can() {
    let (mut could, mut did) = (0, 0);
    for (rules, cells) in
        sampled_rounds().into_iter().filter(|(it, _)| Rules::new(5, 4) == Some(*it))
    {
        for moves in 2..cells.len().min(8) {
            let start = round(rules, &cells[..moves]).position();
            let line = best_play(start, None, &budget(Task::BestPlay)).unwrap_or_default();
            let Some(Outcome::Win(winner)) = line.last().and_then(|it| it.after().outcome()) else {
                continue;
            };
            for &Move { before, cell } in line[1..].iter().filter(|it| it.mark() != winner) {
                let board = Board::of(before);
                let lasts =
                    |cell| !forces(&mut board.with(cell, winner.other()), winner, winner, 5);
                if board.threats(winner) == 0 && before.legal_moves().any(lasts) {
                    could += 1;
                    did += usize::from(lasts(cell));
                }
            }
        }
    }
    assert!(could >= 10 && did * 10 >= could * 8, "{did} of {could}");
}

#[test]
fn where_every_unproved_cell_falls_the_position_is_lost_and_has_best_play() {
    let cells = [(3, 4), (4, 4), (3, 3), (4, 3), (3, 5), (3, 2), (4, 5), (6, 5), (3, 6)];
    let cells = cells.map(|(row, column)| Cell::new(row, column).unwrap());
    let position = round(Rules::with_size(9).unwrap(), &cells).position();
    assert_eq!(survey::analyze(position, &budget(Task::Survey))[0].1, Worth::Unknown);
    let hint = assert_hint(position, None, &worths_in_reach(position));
    assert!(hint.worth.is_loss() && hint.is_certain(), "{hint:?}");
    assert!(assert_best_play(position, &hint, &mut Minimax::default()) > 4);
}

#[test]
fn a_hint_leads_with_the_reviews_cell_and_never_offers_one_that_was_blamed() {
    let position = Position::new(Rules::with_size(9).unwrap());
    let hint = |blamed: &[Mistake]| Hint::find(position, blamed, &budget(Task::Hint)).unwrap();
    let mistake = |cell, better| {
        let played = Move { before: position, cell };
        Mistake { played, better, worth: Worth::Unknown, reason: None, forking_block: None }
    };
    let (usual, other) = (hint(&[]).first, Cell::new(3, 3).unwrap());
    assert_eq!(hint(&[mistake(usual, other)]).cells.only(), Some(other));
    let third = hint(&[mistake(usual, other), mistake(other, usual)]).cells.only().unwrap();
    assert!(third != usual && third != other);
}

fn assert_mistake(mistake: Mistake, rated: &Rated) {
    let Mistake { played, better, worth, reason, forking_block } = mistake;
    let (board, loser, winner) = (Board::of(played.before), played.mark(), played.mark().other());
    let after = board.with(played.cell, loser);
    let backfires = |&block: &Cell| {
        board.threats(loser) + board.threats(winner) == 0
            && after.threats(loser) == 1
            && after.makes_line(block, loser)
            && after.with(block, winner).threats(winner) > 1
    };
    assert_eq!(forking_block, after.free().into_iter().find(backfires), "{played:?}");
    let context = format!("{better:?}, {worth:?}, {reason:?} for {played:?}");
    match worth_of(rated, better).unwrap() {
        Worth::Unknown => {}
        Worth::Win(marks) => {
            assert!(worth.is_win() && (marks == 1) == (worth == Worth::Win(1)), "{context}")
        }
        truth => assert!(truth == Worth::Draw && worth == truth, "{context}"),
    }
    match reason {
        Some(Reason::Rule(rule)) => {
            let lines = Lines::new(Rules::default());
            let (first, cells) = Rule::first(&Node::new(&lines, played.before)).unwrap();
            assert!(rule == first && cells.has(better) && !cells.has(played.cell), "{context}");
        }
        Some(Reason::Tactic(tactic)) => {
            assert!(
                !matches!(tactic, Tactic::Builds(_) | Tactic::Hinders(_) | Tactic::StartsALine),
                "{context}"
            );
            assert!(is_true(tactic, played.before, better), "{context}");
            assert!(!is_true(tactic, played.before, played.cell), "{context}");
        }
        None => assert!(played.before.rules().size() > 3 && better != played.cell, "{context}"),
    }
}

fn assert_review(rules: Rules, cells: &[Cell], mut rate: impl FnMut(Position) -> Rated) -> Verdict {
    let round = round(rules, cells);
    let (moves, loser) = (round.moves(), round.position().turn());
    let review = Review::of(moves, &[], &budget(Task::Review)).unwrap();
    let threats = |played: &Move, mark| Board::of(played.before).threats(mark);
    let lost_after = match review.verdict {
        Verdict::Mistake(mistake, reply) => {
            let number = mistake.played.number();
            assert!(
                mistake.played.mark() == loser
                    && moves[number - 1] == mistake.played
                    && moves[number].cell == reply
            );
            let rated = rate(mistake.played.before);
            assert_mistake(mistake, &rated);
            assert!(matches!(
                worth_of(&rated, mistake.played.cell),
                Some(Worth::Loss(_) | Worth::Unknown)
            ));
            number
        }
        Verdict::ForcedFrom(reply) => reply.number(),
        Verdict::LostFromTheStart => {
            assert!(loser == Mark::O && rules.size() >= [4, 6, 9][usize::from(rules.win()) - 3]);
            0
        }
        Verdict::MissedWin(mistake) => {
            assert_mistake(mistake, &rate(mistake.played.before));
            assert_eq!(
                (round.position().outcome(), mistake.worth),
                (Some(Outcome::Draw), Worth::Win(1))
            );
            moves.len()
        }
        Verdict::FairDraw => {
            assert!(moves.iter().all(|played| threats(played, played.mark()) == 0), "{cells:?}");
            moves.len()
        }
    };
    let mut left_a_lone_threat = false;
    for later in moves[lost_after..].iter().filter(|later| later.mark() == loser) {
        let could_save = |&(_, worth): &(Cell, Worth)| worth.is_win() || worth == Worth::Draw;
        assert!(!rate(later.before).iter().any(could_save), "{review:?} of {cells:?}");
        let blocks = Board::of(later.before).makes_line(later.cell, loser.other());
        left_a_lone_threat |= threats(later, loser.other()) == 1 && !blocks;
    }
    assert_eq!(review.unblocked.is_some(), left_a_lone_threat, "{review:?} of {cells:?}");
    review.verdict
}

#[test]
fn reviews_of_random_rounds_on_3x3() {
    let (mut naive, mut counts) = (Minimax::default(), [0; 3]);
    for cells in random_rounds_on_3x3(3000) {
        match assert_review(Rules::default(), &cells, |it| naive.analyze(it)) {
            Verdict::Mistake(..) => counts[0] += 1,
            Verdict::MissedWin(_) => counts[1] += 1,
            Verdict::FairDraw => counts[2] += 1,
            other => panic!("{other:?} of {cells:?}"),
        }
    }
    assert!(counts.iter().all(|&count| count >= 20), "{counts:?}");
}

#[test]
fn reviews_of_samples_of_the_larger_boards_most_of_which_name_a_move_on_9x9() {
    let (mut won, mut named) = (0, 0);
    for (rules, cells) in sampled_rounds() {
        let verdict = assert_review(rules, &cells, worths_in_reach);
        if rules.size() == 9 && !matches!(verdict, Verdict::MissedWin(_) | Verdict::FairDraw) {
            won += 1;
            named += usize::from(matches!(verdict, Verdict::Mistake(..)));
        }
    }
    assert!(won >= 7 && named * 10 >= won * 8, "{named} of {won}");
}

#[test]
fn a_review_that_runs_out_says_from_where_the_win_was_forced() {
    let cells = [(2, 0), (0, 0), (2, 1), (0, 5), (2, 2), (5, 0), (2, 3)];
    let round = round(Rules::with_size(6).unwrap(), &cells.map(|(r, c)| Cell::new(r, c).unwrap()));
    let spent = budget(Task::Review);
    spent.share(u32::MAX).spend(spent.left()).unwrap();
    let review = Review::of(round.moves(), &[], &spent).unwrap();
    assert_eq!(review.verdict, Verdict::ForcedFrom(round.moves()[6]));
}
