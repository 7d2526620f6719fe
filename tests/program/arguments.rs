use crate::{assert_in_order, play, run};

#[track_caller]
pub fn assert_wrong(args: &[&str], message: &[&str]) {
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
fn moves_may_be_spelled_as_at_the_prompt() {
    for moves in ["1, 3 2, 2", " 1 ,3  02 , 2 ", "１、３\u{3000}２， ２", "1,3\n2,2\r\n"] {
        assert_in_order(&play(&["--moves", moves], "q\n"), &["--moves \"1,3 2,2\"\n"]);
    }
}

#[test]
fn the_version_is_printed() {
    assert_eq!(play(&["--version"], ""), format!("tictactoe {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_wrong_size_or_length_is_told_its_range() {
    for size in ["2", "10", "-1", "300", "big", ""] {
        assert_wrong(&["--size", size], &["--size", "3 to 9"]);
    }
    for win in ["2", "6", "-4", "x"] {
        assert_wrong(&["analyze", "--size", "5", "--win", win], &["--win", "3 to 5"]);
    }
    assert_wrong(&["--win", "4"], &["3x3", "3 to 3"]);
    assert_wrong(&["-o", "master"], &["master", "human, easy, medium, hard, expert"]);
}

#[test]
fn the_resume_command_keeps_every_flag() {
    let flags = "-x easy --seed 7 --size 6 --win 5 --column-first --plain --ascii --moves";
    let args: Vec<_> = flags.split(' ').chain(["6,1"]).collect();
    assert_in_order(&play(&args, "q\n"), &[&format!("\ntictactoe {flags} \"6,1\"\n")]);
}

#[test]
fn analyze_prints_each_move_best_first() {
    let out = play(&["analyze", "--moves", "1,1 2,1 1,2 2,2"], "");
    assert_eq!(out, "1,3\twin\t1\n2,3\tdraw\t-\n3,1\tloss\t2\n3,2\tloss\t2\n3,3\tloss\t2\n");
    let out = play(&["--column-first", "analyze", "--moves", "1,1 1,2 2,1 2,2"], "");
    assert!(out.starts_with("3,1\twin\t1\n3,2\tdraw\t-\n"), "{out}");
}

#[test]
fn analyze_refuses_a_flag_that_it_would_ignore_on_either_side_of_the_word() {
    for flag in [&["-o", "hard"][..], &["--seed", "1"], &["--names", "Bo"], &["--spoken"]] {
        for args in [[flag, &["analyze"]].concat(), [&["analyze"], flag].concat()] {
            assert_wrong(&args, &["analyze does not take ", flag[0]]);
        }
    }
    let help = play(&["analyze", "--help"], "");
    assert!(help.contains("--moves") && !help.contains("--seed"), "{help}");
}

#[test]
fn analyze_admits_what_it_has_not_proved() {
    let out = play(&["analyze", "--size", "9"], "");
    assert_eq!(out.lines().filter(|line| line.ends_with("\tunknown\t-")).count(), 81);
}

#[test]
fn analyze_of_a_finished_round_says_why_it_prints_nothing() {
    let run = run(&["analyze", "--moves", "1,3 1,1 2,2 2,3 3,1"], "");
    assert_eq!((run.status, run.out.as_str()), (Some(0), ""));
    assert_in_order(&run.err, &["round is over", "Player 1 has won the game"]);
}
