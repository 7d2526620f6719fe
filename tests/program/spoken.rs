//! Line mode for the ear.

use crate::{assert_in_order, play};

/// The output up to any resume command, checked to be words, digits and sentence punctuation.
#[track_caller]
fn spoken(args: &[&str], input: &str) -> String {
    let out = play(&[&["--spoken"], args].concat(), input);
    for line in out.lines().take_while(|line| !line.starts_with("To resume")) {
        assert!(line.chars().all(|c| c.is_ascii_alphanumeric() || " .,:;?'".contains(c)), "{line}");
        assert!(line.ends_with(['.', '?']), "{line}");
        assert!(line.match_indices(',').all(|(at, _)| line[at..].starts_with(", ")), "{line}");
    }
    out
}

#[test]
fn a_whole_round_with_every_refusal_and_command_is_words() {
    let refused = "hello, world\n100,10000\n1\n1 3\nquit\nundo\nredo\n";
    let round = "1,3\n1,3\n1,1\nundo\nredo\nhint\nhelp\n2,2\nhint\n2,3\nhint\n3,1\nboard\ny\nq\n";
    assert_in_order(
        &spoken(&[], &format!("{refused}{round}")),
        &[
            "Welcome to Tic Tac Toe",
            "not numerical",
            "out of range",
            "Type it as 1 comma 3.",
            "Move Accepted.\nX plays row 1, column 3.\nPlayer 2, your move as O",
            "already taken",
            "Player 1 has won the game",
            "row 2, column 3",
            "play again",
            "\ntictactoe --score 1-0-0 --spoken",
        ],
    );
}

#[test]
fn a_turn_against_the_computer_takes_30_words_or_fewer() {
    let before = spoken(&["-o", "medium", "--size", "9"], "");
    let turn = &spoken(&["-o", "medium", "--size", "9"], "5,5\n")[before.len()..];
    assert_in_order(turn, &["X plays row 5, column 5.", "O plays row ", "Player 1", "give up"]);
    assert!(turn.split_whitespace().count() <= 30, "{turn}");
}

#[test]
fn the_board_is_read_on_request_a_row_to_a_line() {
    let out = spoken(&["--size", "4", "--moves", "1,4 1,1 3,2"], "board\n");
    let board = "Row 1: O in column 1, X in column 4.\nRow 2: empty.\nRow 3: X in column 2.\nRow 4: empty.\n";
    let rest = "The last move was X at row 3, column 2.\nScore: Player 1 has 0 wins";
    assert_in_order(&out, &["give up", board, rest]);
    assert_eq!(out.matches("Row 1").count(), 1);
}

#[test]
fn a_win_names_its_line() {
    for (moves, line) in [
        ("2,1 1,1 2,2 1,2 2,3", "is in row 2, from column 1 to column 3.\n"),
        ("1,1 1,3 2,1 2,3 2,2 3,3", "is in column 3, from row 1 to row 3.\n"),
        ("1,3 1,1 2,2 2,3 3,1", "diagonal from row 1, column 3 to row 3, column 1.\n"),
        ("1,2 2,2 1,3 2,3 2,1 3,2 3,1 3,3 1,1", "to column 3.\nAnother is in column 1,"),
    ] {
        assert_in_order(&spoken(&["--moves", moves], ""), &["has won", "The winning line", line]);
    }
}

#[test]
fn the_offer_takes_yes_and_retry_and_says_what_else_does() {
    let out = spoken(&["--moves", "1,3 1,1 2,2 2,3 3,1"], "Retry\n2,3\n3,1\nYes\n");
    assert_in_order(
        &out,
        &[
            "yes",
            "retry",
            "Any other answer exits",
            "\nO's move at row 2, column 3 leaves a diagonal open, so X can win at row 3, column 1.",
            "X's point is taken back. The board is as it was before O's move at row 2, column 3.",
            "New round",
        ],
    );
}

#[test]
fn a_round_that_two_computers_end_again_has_its_result_again() {
    let out = spoken(&["-x", "easy", "-o", "easy", "--seed", "1"], "<\nn\n");
    assert_in_order(&out, &["has won", "Took back", "X plays", "has won", "Score", "play again"]);
}

#[test]
fn a_review_says_by_a_rule_of_the_better_move_and_against_it_of_a_mistake() {
    let out = spoken(&["-o", "easy", "--moves", "1,1 2,1 1,2 2,2"], "1,3\n");
    assert_in_order(&out, &[", by rule 7.\n", "Later, O left row 1 unblocked, against rule 2.\n"]);
}

#[test]
fn a_fork_is_told_with_the_cells_that_win() {
    let out = spoken(&["--moves", "1,1 2,2 3,3 1,3 3,1 2,1 3,2"], "retry\n");
    let fork = "happened one move later.\nX's block at row 3, column 1 is a fork. ";
    let wins = "Now X can win at row 2, column 1, or at row 3, column 2.\nX's point";
    assert_in_order(&out, &[fork, wins]);
}

#[test]
fn help_names_the_words_of_the_offer_and_reads_the_rules_only_when_asked_twice_in_a_row() {
    let once = spoken(&[], "help\nboard\nhelp\n");
    assert_in_order(&once, &["Type retry to see why", "Type yes to play again", "Type help again"]);
    assert!(!once.contains("Rule 1"), "{once}");
    let twice = spoken(&[], "help\nhelp\n");
    assert_in_order(&twice, &["Type help again", "A fork is", "\nRule 1: Win", "\nRule 9: Take"]);
    assert!(!spoken(&["--size", "4"], "help\nhelp\n").contains("nine rules"));
}

#[test]
fn a_cell_typed_as_it_is_said_is_refused_with_how_to_type_it() {
    assert_in_order(&spoken(&[], "row 1, column 2\n"), &["not numerical. Type it as 1 comma 2."]);
    let turned = spoken(&["--column-first"], "row 1, column 2\nthis, that\n");
    assert_in_order(&turned, &["Type it as 2 comma 1.", "not numerical", "like 1 comma 3."]);
}

#[test]
fn undo_and_redo_tell_of_the_computers_reply() {
    assert_in_order(
        &spoken(&["-o", "hard"], "1,1\nundo\nredo\n"),
        &[
            "Took back your move at row 1, column 1, and the computer's reply.\n",
            "Put back your move at row 1, column 1, and the computer's at row 2, column 2.\n",
        ],
    );
}
