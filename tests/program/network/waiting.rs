//! Lines that a person types in line mode while the other machine keeps them waiting.

use super::{Host, transcript};

const WON: &str = "1,3 1,1 2,2 2,3 3,1";

#[test]
fn each_line_is_answered_at_once_and_none_is_kept() {
    for (mode, board, move_made) in
        [("--plain", "\nO . X\n", "O plays 2,3"), ("--spoken", "Row 1: O in", "O plays row 2")]
    {
        let mut host = Host::start(&[mode, "--moves", "1,3 1,1 2,2"]);
        let mut wire = host.wire("Bo");
        let pty = host.pty.sees("Waiting for Bo");
        pty.send("3,1\r").sees("not your turn").send("\r").sees("few inputs");
        pty.output.clear();
        pty.send("board\r").until(|pty| transcript(pty).contains(board));
        pty.send("help\r").until(|pty| transcript(pty).contains("X starts."));
        wire.gets("game").send("move 2,3").gets("game 3 3 O 1,3 1,1 2,2 2,3");
        pty.sees(move_made).send("3,2\r").sees("Move Accepted").send("q\r");
        assert!(pty.finish().success());
        wire.gets("game 3 3 O 1,3 1,1 2,2 2,3 3,2").gets("bye");
    }
}

#[test]
fn after_ones_own_yes_no_stray_line_ends_the_game() {
    let mut host = Host::start(&["--plain", "--moves", WON]);
    let mut wire = host.wire("Bo");
    let pty = host.pty.sees("play again").send("y\r").sees("Waiting for Bo");
    pty.send("\rn\r1,1\rundo\rhelp\r").sees("Take a corner");
    wire.send("again");
    pty.sees("New round").send("2,2\r").sees("X plays 2,2");
    assert!(!transcript(pty).contains("no undo"));
    pty.send("undo\r").sees("no undo");
}

#[test]
fn before_the_guest_has_come_no_line_is_a_move() {
    let mut host = Host::start(&["--plain"]);
    host.pty.send("1,1\r").sees("not started").send("board\r").sees(". . .");
    let mut wire = host.wire("");
    host.pty.sees("give up):").send("2,2\r");
    assert_eq!(wire.gets("game 3 3 O").line().unwrap(), "game 3 3 O 2,2");
}
