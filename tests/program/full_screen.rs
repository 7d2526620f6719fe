//! Playing on a real pseudo-terminal.

use crate::pty::{GAME, Pty};
use crate::{REFERENCE_ROUND, assert_in_order};

#[test]
fn the_reference_round_at_every_promised_size() {
    for size in [(30, 10), (40, 12), (80, 24), (120, 40), (200, 60)] {
        let mut pty = Pty::spawn(&[GAME], size);
        pty.sees("Welcome to Tic Tac Toe");
        for (typed, seen) in REFERENCE_ROUND {
            pty.send(typed).send("\r");
            seen.iter().for_each(|phrase| _ = pty.sees(phrase));
        }
        assert!(pty.resize(80, 24).send("n").finish().success() && pty.is_restored());
        let farewell = [
            "O . X\n. X O\nX . .\n",
            "Player 1 has won the game",
            "(X) 1",
            "\ntictactoe --score 1-0-0\n",
            "Thank you for playing",
        ];
        assert_in_order(&pty.text(), &farewell);
    }
}

#[test]
fn a_round_with_no_move_leaves_the_score_and_no_board() {
    let last_words = |keys| {
        let mut pty = Pty::game(&["--moves", "1,3 1,1 2,2 2,3 3,1"]);
        assert!(pty.sees("play again").send(keys).finish().success());
        pty.text()
    };
    let (empty, begun) = (last_words("yq"), last_words("y2,2\rq"));
    for part in ["unfinished", ". . ."] {
        assert!(begun.contains(part) && !empty.contains(part), "{empty}{begun}");
    }
    assert_in_order(&empty, &["(X) 1", " --score 1-0-0", "Thank you"]);
}

#[test]
fn arrows_clicks_pastes_and_undo_arrive_as_terminals_send_them() {
    let mut pty = Pty::game(&[]);
    pty.sees("give up")
        .send("\x1b[A\x1b[A\x1bOC")
        .sees("row 1, column 3")
        .send("\r")
        .sees("X plays 1,3");
    let text = pty.until(|pty| pty.text().contains("3,1")).text();
    let (y, line) = text.lines().enumerate().find(|(_, line)| line.contains("3,1")).unwrap();
    let x = line[..line.find("3,1").unwrap()].chars().count();
    pty.send(&format!("\x1b[<0;0;0M\x1b[<0;{};{}M", x + 1, y + 1)).sees("O plays 3,1");
    pty.send("<").sees("Took back O's 3,1").send(">").sees("Put back O's 3,1");
    pty.send("\x1b[200~q\r2,2\r\x1b[201~").sees("│ q2,2 ").send("\r").sees("not numerical");
    pty.send("?").sees("Rules").send("\x1b").sees("Player 1 (X)");
}

#[test]
fn both_backspaces_and_all_three_enters_act_once() {
    let mut pty = Pty::game(&[]);
    pty.sees("Welcome").send("1,33\x08\r1,11\x7f\n2,2\r\n").sees("Move Accepted: X plays 2,2");
    pty.send("2,3\r\n3,1\r\n").sees("Game Over").send("y").sees("New round");
}

#[test]
fn esc_and_a_letter_in_one_read_both_act() {
    assert!(
        Pty::game(&[]).sees("Welcome").send("abc").sees("abc").send("\x1bq").finish().success()
    );
}

#[test]
fn wide_characters_keep_the_caret_in_its_column() {
    let mut pty = Pty::game(&[]);
    pty.sees("Welcome").send("ş漢😀e\u{301}x\x7f\x7f|").sees("ş漢😀|");
    let text = pty.text();
    let (row, line) = text.lines().enumerate().find(|(_, line)| line.contains('ş')).unwrap();
    let start = line.chars().position(|c| c == 'ş').unwrap();
    pty.until(|pty| pty.screen().cursor_position() == (row as u16, start as u16 + 6));
}

#[test]
fn a_burst_of_keys_is_handled_with_no_further_key() {
    Pty::game(&[]).sees("Welcome").send(&("x\x7f".repeat(1500) + "2,2\r")).sees("X plays 2,2");
}

#[test]
fn the_round_goes_on_at_any_size() {
    let mut pty = Pty::spawn(&[GAME], (1, 1));
    pty.until(|pty| pty.screen().alternate_screen());
    pty.resize(80, 24).sees("Welcome").send("1,3\r").sees("X plays 1,3");
    pty.resize(20, 5).sees("too small").resize(80, 24).sees("X plays 1,3");
    assert!(pty.resize(1, 1).resize(0, 0).send("q").finish().success() && pty.is_restored());
}

#[test]
fn no_move_is_played_behind_the_notice_of_too_small_a_window() {
    let mut pty = Pty::game(&["--moves", "1,1 3,3", "--score", "2-1-0"]);
    pty.sees("give up").resize(20, 6).sees("too small").send("\x1b[A\r2,2\r\t\x1b[C\rq");
    assert!(pty.finish().success());
    let output = String::from_utf8_lossy(&pty.output);
    assert_in_order(&output, &["tictactoe --score 2-1-0 --moves \"1,1 3,3\"\r\n"]);
}

#[test]
fn a_terminal_of_unknown_size_gets_columns_and_lines_or_else_80x24() {
    Pty::script("stty rows 0 cols 0; unset COLUMNS LINES; exec \"$0\"").sees("Score");
    let mut small = Pty::script("stty rows 0 cols 0; COLUMNS=30 LINES=10 exec \"$0\"");
    assert!(!small.sees("give up").text().contains("Score"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_sequence_that_arrives_in_pieces_is_still_one_key() {
    let mut pty = Pty::game(&["--moves", "1,3 1,1 2,2 2,3 3,1"]);
    pty.sees("play again").send("\x1b\x1b[A\x1b\x1b[<35;20;5M<").sees("Took back");
    pty.send_and_await_its_reading("\x1b")
        .send("[A")
        .sees("row 1, column 2")
        .send("\x1b")
        .until(|pty| !pty.text().contains("row 1, column 2"));
}

#[test]
fn no_color_sets_no_colour_and_keeps_the_emphasis() {
    let mut pty = Pty::script("NO_COLOR=1 \"$0\" --moves '1,3 1,1 2,2 2,3 3,1'");
    let screen = pty.sees("n No").screen();
    let cells: Vec<_> =
        (0..24 * 80).flat_map(|index| screen.cell(index / 80, index % 80)).collect();
    assert!(cells.iter().all(|cell| cell.fgcolor() == vt100::Color::Default));
    assert!(cells.iter().filter(|cell| cell.inverse()).count() >= 3 * 11 * 5);
}

#[test]
fn the_flag_or_the_locale_chooses_ascii() {
    for (command, ascii) in [
        ("\"$0\" --ascii", true),
        ("env LANG=de_DE.ISO-8859-1 \"$0\"", true),
        ("env LC_ALL=C \"$0\"", true),
        ("env LANG=C LC_CTYPE=sr_RS.utf8@latin \"$0\"", false),
        ("env LANG= \"$0\"", false),
    ] {
        assert_eq!(Pty::script(command).sees("give up").output.is_ascii(), ascii, "{command}");
    }
}

#[test]
fn the_computer_replies_and_the_coach_speaks() {
    let mut pty = Pty::game(&["-o", "hard"]);
    pty.sees("hard").send("1,1\r").sees("O plays 2,2").send("!").sees("Hint: ");
    pty.send("1,2\r").sees("O plays 1,3").send("3,3\r").sees("Player 2 has won the game");
    pty.sees("X's 3,3 lost the round")
        .send("<")
        .sees("Took back your move at 3,3")
        .sees("Player 1 (X)");
}

/// Two computers pause before each move, so there is always a search to interrupt.
#[test]
fn undo_resize_and_q_act_while_the_computer_thinks() {
    let mut pty = Pty::game(&["-x", "hard", "-o", "hard", "--size", "9", "--moves", "5,5 4,4"]);
    pty.sees("Thinking").send("1,1\r").sees("not your turn").send("<").sees("Took back");
    pty.resize(20, 5).sees("too small").resize(80, 24).sees("5 in a row");
    assert!(pty.send("q").finish().success() && pty.is_restored());
    assert!(pty.text().contains("tictactoe -x hard -o hard --size 9"));
}

#[test]
fn two_computers_play_on_to_the_offer() {
    let mut pty = Pty::game(&["-x", "hard", "-o", "hard", "--moves", "1,1 2,2 1,2 1,3 3,1 2,1"]);
    pty.sees("X plays 2,3").sees("Draw match").sees("play again").send("y").sees("New round");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_stays_flat_over_ten_thousand_rounds() {
    let mut pty = Pty::game(&[]);
    let mut resident_after = |rounds: std::ops::RangeInclusive<u32>| {
        for played in rounds.step_by(100) {
            pty.sees("Player 1").send(&"1,3\r1,1\r2,2\r2,3\r3,1\ry".repeat(100));
            pty.sees(&format!(" {played} │")).output.clear();
        }
        pty.process.figure("status", "RssAnon")
    };
    let (early, late) = (resident_after(100..=1000), resident_after(1100..=10_000));
    assert!(late < early + 512, "from {early} kB to {late} kB");
}

#[test]
#[cfg(target_os = "linux")]
fn a_storm_of_undo_and_redo_keeps_to_one_worker() {
    let moves = "5,5 4,4 5,6";
    let mut pty =
        Pty::game(&["-x", "hard", "-o", "hard", "--size", "9", "--win", "6", "--moves", moves]);
    pty.sees("Thinking");
    for _ in 0..100 {
        pty.send("<").sees("Took back").send(">").sees("Put back");
        assert!(pty.process.figure("status", "Threads") <= 6);
    }
    assert!(pty.sees(" plays ").process.figure("status", "VmHWM") < 64_000);
}

#[test]
fn with_nothing_to_bring_back_the_farewell_is_the_thanks_alone() {
    for keys in ["q", "1,1\r<q"] {
        let mut pty = Pty::game(&[]);
        pty.sees("Welcome").send(keys).finish();
        assert_eq!(pty.text().trim(), "Thank you for playing");
    }
    Pty::game(&["--size", "4"]).sees("Welcome").send("q").sees("tictactoe --size 4");
}

#[test]
fn a_finished_round_above_3x3_leaves_its_moves_on_the_ordinary_screen() {
    let mut pty = Pty::game(&["--size", "4", "--win", "3", "--moves", "4,4 1,1 3,3 1,2"]);
    pty.sees("Welcome").send("2,2\rn").finish();
    assert_in_order(&pty.text(), &["has won", "\nMoves: 4,4 1,1 3,3 1,2 2,2\n", "Thank you"]);
}
