use crate::{assert_in_order, play, run};

#[track_caller]
fn assert_wrong(args: &[&str], message: &[&str]) {
    let run = run(args, "");
    assert_eq!((run.status, run.out.as_str()), (Some(2), ""), "{args:?}");
    assert_in_order(&run.err, message);
    assert!(!run.err.contains(|c: char| c.is_control() && c != '\n'), "{:?}", run.err);
}

#[test]
fn wrong_moves_are_named_with_their_cause() {
    assert_wrong(&["--moves", "1,1 2,2 1,1"], &["move 3", "1,1", "already taken"]);
    assert_wrong(&["--moves", "-1,2"], &["move 1", "-1,2", "out of range"]);
    assert_wrong(&["--moves", "1,1 q"], &["move 2", "q", "Too many/few inputs"]);
    assert_wrong(&["--moves", "1,3 1,1 2,2 2,3 3,1 3,3"], &["move 6", "3,3", "already over"]);
}

#[test]
fn an_argument_never_reaches_the_terminal_as_control_codes() {
    assert_wrong(&["--moves", "\x1b[2J,1"], &["[2J,1", "not numerical"]);
    assert_wrong(&["--\x1b]0;title\x07\u{9b}"], &["unexpected argument"]);
}

#[test]
fn moves_that_finish_the_round_open_on_the_offer() {
    let out = play(&["--moves", "1,3 1,1 2,2 2,3 3,1"], "y\n");
    assert_in_order(&out, &["Player 1 has won the game", "play again", "\n. . .\n. . .\n. . .\n"]);
}

#[test]
fn the_version_is_printed() {
    assert_eq!(play(&["--version"], ""), format!("tictactoe {}\n", env!("CARGO_PKG_VERSION")));
}
