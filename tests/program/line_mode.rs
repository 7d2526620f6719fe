use std::io::{BufRead, BufReader, Write};

use crate::{REFERENCE_ROUND, assert_in_order, finish, piped, play};

const WON: &str = "1,3\n1,1\n2,2\n2,3\n3,1\n";

#[test]
fn the_reference_round() {
    let typed: String = REFERENCE_ROUND.iter().map(|(line, _)| format!("{line}\n")).collect();
    let out = play(&[], typed + "n\n");
    assert_in_order(&out, &REFERENCE_ROUND.map(|(_, seen)| seen).concat());
    assert_in_order(
        &out,
        &[
            "Welcome to Tic Tac Toe",
            "\n. . .\n. . .\n. . .\n",
            "\nX plays 1,3\n. . X\n. . .\n. . .\n",
            "\nO plays 1,1\nO . X\n. . .\n. . .\n",
            "\nX plays 2,2\nO . X\n. X .\n. . .\n",
            "\nO plays 2,3\nO . X\n. X O\n. . .\n",
            "\nX plays 3,1\nO . X\n. X O\nX . .\n",
            "Thank you for playing",
        ],
    );
}

#[test]
fn a_move_is_accepted_however_it_is_typed() {
    let other_scripts = ["١،٣\n", "۱,۳\n", "१,३\n", "১,৩\n", "๑,๓\n", "၁,၃\n", "១,៣\n", "𞥑,𞥓\n"];
    for line in
        ["1,3\n", " 1 , 3 \n", "01,3\n", "１，３\n", "１、３\n", "1,3\r\n", "\u{feff}1,3\n", "1,3"]
            .into_iter()
            .chain(other_scripts)
    {
        assert_in_order(&play(&[], line), &["Move Accepted", "X plays 1,3\n. . X\n"]);
    }
}

#[test]
fn a_refusal_names_its_cause_and_keeps_the_board_and_the_turn() {
    let refused = |line: &[u8], message: &str| {
        let out = play(&[], [b"2,2\n", line, b"\n1,1\n"].concat());
        assert_in_order(&out, &[message, "Player 2", "O plays 1,1\nO . .\n. X .\n. . .\n"]);
    };
    let huge = format!("{},1", "9".repeat(40));
    let table: [(&[&str], &str); 8] = [
        (&["quit", "Exit"], "Too many/few inputs. To give up, type q"),
        (&["", "1", "1,2,3", "hello", "\x1b[2J"], "Too many/few inputs"),
        (&["13", "1 3", "1;3", "1.3"], "Too many/few inputs. Type it as 1,3."),
        (
            &[
                "hello, world",
                "1,",
                ",",
                "1,q",
                "1.0,2",
                "+1,2",
                "²,1",
                "①,1",
                "Ⅰ,1",
                "½,1",
                "1 0,2",
                "9,x",
            ],
            "not numerical",
        ),
        (&["(1,3)"], "not numerical. Type it as 1,3."),
        (&["0,1", "4,1", "-1,2", "100,10000", "257,1"], "out of range. Use numbers from 1 to 3"),
        (&[&huge], "out of range"),
        (&["2,2"], "already taken by Player 1 (X)"),
    ];
    for (lines, message) in table {
        lines.iter().for_each(|line| refused(line.as_bytes(), message));
    }
    refused(b"1\xff,2", "not numerical");
}

#[test]
fn a_line_may_be_4_kib_and_no_more() {
    for ending in ["\n", "\r\n"] {
        let padded = |length: usize| play(&[], format!("{:length$}{ending}2,2\n", "1,3"));
        assert_in_order(&padded(4096), &["X plays 1,3", "O plays 2,2"]);
        for length in [4097, 4098, 4099, 20_000] {
            assert_in_order(&padded(length), &["too long", "X plays 2,2"]);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_hundred_megabytes_with_no_newline_take_no_memory() {
    let mut child = piped(&[]);
    let megabyte = vec![b'1'; 1 << 20];
    (0..100).for_each(|_| child.stdin.as_mut().unwrap().write_all(&megabyte).unwrap());
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id)).unwrap();
    let peak_kb = crate::pty::figure(&status, "VmHWM");
    assert_eq!(finish(child).out.matches("too long").count(), 1);
    assert!(peak_kb < 16_000, "{peak_kb} kB");
}

#[test]
fn giving_up_names_no_winner_and_prints_a_command_that_resumes() {
    for quit in ["q", " Q "] {
        let out = play(&["--column-first"], format!("1,3\n2,1\n{quit}\n2,2\n"));
        assert!(
            !["has won", "Draw match", "play again", "plays 2,2"].iter().any(|s| out.contains(s))
        );
        assert_in_order(&out, &["\ntictactoe --column-first --moves \"1,3 2,1\"\n", "Thank you"]);
    }
    let resumed = play(&["--column-first", "--moves", "1,3 2,1"], "");
    assert_in_order(&resumed, &["\n. O .\n. . .\nX . .\n", "Player 1"]);
}

#[test]
fn rounds_are_scored_and_a_line_on_the_last_cell_is_a_win() {
    let draw = "1,1\n2,2\n1,2\n1,3\n3,1\n2,1\n2,3\n3,2\n3,3\n";
    let last_cell_wins = "1,1\n1,2\n1,3\n2,1\n2,2\n2,3\n3,2\n3,1\n3,3\n";
    let out = play(&[], format!("{WON}y\n{draw} Y \r\n{last_cell_wins}\n1,1\n"));
    assert_eq!(out.matches("Draw match").count(), 1);
    assert_in_order(&out, &["Draw match", "has won", "(X) 2, Player 2 (O) 0, Draws 1"]);
    assert!(out.ends_with("Thank you for playing\n"));
}

#[test]
fn undo_redo_and_help_work_mid_round_and_at_the_offer() {
    let out = play(&[], format!("?\n{WON}?\n<\n<\n>\nq\n"));
    assert_in_order(
        &out,
        &[
            "Rules",
            "\n< or undo ",
            "\nboard ",
            "play again",
            "Rules",
            "Took back X's 3,1.\nO . X\n. X O\n. . .\n",
            "Put back O's 2,3",
            "(X) 0,",
        ],
    );
}

#[test]
fn a_closed_output_pipe_is_a_quiet_exit() {
    let mut child = piped(&[]);
    child.stdout = None;
    let _ = child.stdin.as_mut().unwrap().write_all(WON.as_bytes());
    let run = finish(child);
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
}

#[test]
fn a_larger_board_has_labels_and_its_own_range_and_line() {
    let out = play(&["--size", "4", "--win", "3"], "5,1\n4,4\n1,1\n3,3\n1,2\n2,2\n");
    let board = "\n   1 2 3 4\n1  O O . .\n2  . X . .\n3  . . X .\n4  . . . X\n";
    assert_in_order(&out, &["3 in a row", "from 1 to 4", board, "Player 1 has won the game"]);
}

#[test]
fn a_finished_round_above_3x3_leaves_its_moves() {
    let (args, moves) = (["--size", "4", "--win", "3", "--column-first"], "4,4 1,1 3,3 1,2 2,2");
    let out = play(&args, moves.replace(' ', "\n"));
    assert_in_order(&out, &["has won", &format!("\nMoves: {moves}\n"), "play again"]);
    assert!(!play(&args, "1,1\nq\n").contains("Moves:") && !play(&[], WON).contains("Moves:"));
}

#[test]
fn lines_are_read_however_they_were_saved() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = format!("\u{feff}1,1{ending}２、２{ending}");
        let little: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            let out = play(&[], bytes);
            assert_in_order(&out, &["X plays 1,1", "O plays 2,2"]);
            assert!(!out.contains("Too many"), "{out}");
        }
    }
    assert_in_order(&play(&[], b"\xff\n1,1\n"), &["Too many/few inputs", "X plays 1,1"]);
}

#[test]
fn a_first_line_of_two_bytes_is_answered_at_once() {
    let mut child = piped(&[]);
    child.stdin.as_mut().unwrap().write_all(b"1\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("Too many/few inputs")));
    drop(lines);
    finish(child);
}

#[test]
fn commands_have_words_and_at_the_offer_those_that_do_not_apply_are_ignored() {
    let out =
        play(&[], format!("2,2\nUNDO\n Redo\nboard\nhint\nundo\n{WON}>\nredo\nboard\nhelp\ny\n"));
    let centre = "\n. . .\n. X .\n. . .\n";
    assert_in_order(&out, &["Took back", "Put back", centre, centre, "Hint", "play again"]);
    assert_in_order(&out, &["play again", "\nO . X\n. X O\nX . .\n", "Rules", "New round"]);
    assert!(!["no move to", "Arrows", "click"].iter().any(|text| out.contains(text)), "{out}");
}

#[test]
fn a_scripts_answer_to_the_offer_is_y_or_else_it_exits() {
    let beaten = ["-o", "hard", "--moves", "1,1 2,2 1,2 1,3 3,3"];
    for answer in ["yes", "retry", "2,1"] {
        let out = play(&beaten, format!("{answer}\ny\n"));
        assert!(out.matches("play again").count() == 1 && out.contains("Thank you"), "{out}");
    }
}
