//! Names, turns to start, the score, and rounds that nobody can win.

use crate::arguments::assert_wrong;
use crate::{assert_in_order, play, run};

const WON: &str = "1,3\n1,1\n2,2\n2,3\n3,1\n";

#[test]
fn the_players_start_in_turn_and_the_score_follows_them() {
    let out = play(&["--names", "Ann, Bo", "--alternate"], format!("{WON}y\n{WON}y\n{WON}n\n"));
    assert_in_order(
        &out,
        &[
            "Ann (X), enter",
            "Ann has won the game",
            "Bo is X",
            "Ann (O), enter",
            "Bo has won the game",
            "Score: Ann (O) 1, Bo (X) 1, Draws 0",
            "\ntictactoe --names \"Ann,Bo\" --alternate --score 2-1-0\n",
        ],
    );
    assert!(!out.contains("Player"), "{out}");
}

#[test]
fn an_odd_number_of_earlier_rounds_gives_player_2_the_x_only_with_alternate() {
    assert_in_order(&play(&["--score", "2-1-2", "--alternate"], ""), &["Player 2 (X), enter"]);
    assert_in_order(&play(&["--score", "2-1-3", "--alternate"], ""), &["Player 1 (X), enter"]);
    assert_in_order(&play(&["--score", "2-1-2"], ""), &["Player 1 (X), enter"]);
    let out = play(&["--score", "0-0-1", "--alternate", "-o", "hard"], "");
    assert_in_order(&out, &["X plays", "Player 1 (O), enter"]);
}

#[test]
fn one_finished_round_has_its_resume_command() {
    let out = play(&["--names", "Ann,Bo"], format!("{WON}n\n"));
    assert_in_order(&out, &["\ntictactoe --names \"Ann,Bo\" --score 1-0-0\n", "Thank you"]);
}

#[test]
fn names_of_any_script_are_taken_and_either_may_be_left_out() {
    let with_signs =
        ["O’Neil", "ジョン・ドウ", "Gal·la", "山田\u{3000}花", "علی\u{200c}رضا", "ශ්\u{200d}රී"];
    for name in ["Zoë O'Neil-Ay._2", "Zoe\u{308}", "漢字漢字漢字漢字", "हिन्दी", "مريم", "-x"]
        .into_iter()
        .chain(with_signs)
    {
        let out = run(&["--names", &format!(",{name}")], "1,1\n").out;
        assert_in_order(&out, &["Player 1 (X)", &format!("{name} (O)")]);
    }
    assert_in_order(&play(&["--names", "Ann"], "1,1\n"), &["Ann (X)", "Player 2 (O)"]);
}

#[test]
fn a_name_that_is_not_allowed_is_refused_with_the_cause() {
    let heavy = format!("a{}", "\u{301}".repeat(32));
    for (names, cause) in [
        ("a$b", "cannot have $"),
        ("Moves: 1", "cannot have :"),
        ("give up)", "cannot have )"),
        ("play again?", "cannot have ?"),
        ("Ann,\"Bo\"", "cannot have \""),
        ("\x1b[2J", "U+001B"),
        ("a\u{202e}b", "U+202E"),
        ("a\u{200d}", "U+200D"),
        ("a \u{200c}b", "U+200C"),
        ("1\u{200c}2", "U+200C"),
        ("“a”", "U+201C"),
        ("😀", "U+1F600"),
        ("\u{301}", "visible"),
        ("abcdefghijklmnopq", "16 columns"),
        ("漢字漢字漢字漢字a", "16 columns"),
        ("ｶﾞｶﾞｶﾞｶﾞｶﾞｶﾞｶﾞｶﾞｶ", "16 columns"),
        (&heavy, "64 bytes"),
        ("a,b,c", "two names"),
    ] {
        assert_wrong(&["--names", names], &["--names", cause]);
    }
}

#[test]
fn a_wrong_or_absurd_score_is_refused_and_the_largest_does_not_overflow() {
    let absurd = "18446744073709551615-1-1";
    for score in ["", "1", "1-2", "1-2-3-4", "-1-2-3", "a-b-c", "+1-0-0", "1000000000-0-0", absurd]
    {
        assert_wrong(&["--score", score], &["--score", "2-1-3"]);
    }
    let most = "999999999-999999999-999999999";
    assert_in_order(
        &play(&["--score", most], format!("{WON}n\n")),
        &[&format!("--score {most}\n")],
    );
}

#[test]
fn a_dead_round_is_announced_once_and_can_be_played_out() {
    let args = ["--size", "4", "--moves", "1,1 1,2 2,3 2,4 3,2 3,1 4,4 4,3 1,4 2,2 1,3"];
    let out = play(&args, "=\n4,1\n3,3\ndraw\n<\nq\n");
    let ending = ["Not every line", "Nobody can win", "plays 3,3", "Draw match", "1,3 4,1 3,3\"\n"];
    assert_in_order(&out, &ending);
    assert_eq!(out.split("Draw match").next().unwrap().matches("Nobody can win").count(), 1);
    let dead_3x3 = ["--moves", "1,1 2,2 1,2 1,3 3,1 2,1 2,3 3,2"];
    assert_in_order(&play(&dead_3x3, "=\n"), &["larger than 3 by 3"]);
}

/// The one open line needs two moves of O, who has one left.
#[test]
fn a_line_that_nobody_has_time_to_complete_is_not_called_a_possible_win() {
    let moves = "1,1 1,2 1,3 1,4 2,2 2,1 3,1 3,3 4,2 4,4 2,4 2,3 3,4 4,3";
    for mode in ["--plain", "--spoken"] {
        let out = play(&[mode, "--size", "4", "--moves", moves], "draw\nq\n");
        let refusal = "\nNot every line is blocked yet, so keep playing.\n";
        assert_in_order(&out, &[refusal, &format!("--moves \"{moves}\"")]);
    }
}

#[test]
fn the_mark_tells_two_of_one_name_apart() {
    assert_in_order(&play(&["--names", "Kim,Kim"], WON), &["Kim has won the game as X\n"]);
    assert_in_order(&play(&["--names", "Player 2"], WON), &["Player 2 has won the game as X\n"]);
    assert_in_order(&play(&["--names", "Kim,Kim", "--spoken"], WON), &["Kim as X has 1 win,"]);
}
