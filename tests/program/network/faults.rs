//! Strangers, liars and broken links.

use std::io::Write;
use std::net::TcpListener;

use rustix::process::Signal;

use super::Host;
use crate::pipes::Piped;
use crate::pty::Pty;
use crate::wire::{Relay, Wire};
use crate::{assert_in_order, finish, piped, run};

/// A guest in line mode, and the bare socket that it has taken for its host.
fn guest_of_a_wire() -> (Piped, Wire) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let guest = piped(&["join", &listener.local_addr().unwrap().to_string(), "code"]);
    let mut wire = Wire::accept(&listener);
    wire.gets("join 1 code");
    (guest, wire)
}

#[test]
#[cfg(target_os = "linux")]
fn strangers_learn_nothing_cost_little_and_do_not_keep_the_guest_out() {
    let mut host = Host::start(&[]);
    let mut browser = Wire::connect(host.address);
    assert_eq!(browser.send("GET / HTTP/1.1\r\nHost: x\r\n\r").gets("error protocol").line(), None);
    let mut flood = Wire::connect(host.address);
    assert!(!(0..50).all(|_| flood.offer(&vec![b'a'; 1 << 20])), "the connection stayed open");

    let mut silent = Vec::new();
    for _ in 0..200 {
        silent.push(Wire::connect(host.address));
        assert!(host.pty.process.figure("status", "Threads") <= 5);
    }
    assert_eq!(silent[0].line(), None);
    let mut guest = host.guest(&[]);
    host.pty.sees("Your turn").send("1,3\r");
    guest.sees("X plays 1,3");
    Wire::connect(host.address).send("join 1 wrong").gets("error code");
    Wire::connect(host.address).send(&format!("join 2 {}", host.code)).gets("error version");
    guest.send("1,1\r");
    assert!(host.pty.sees("O plays 1,1").process.figure("status", "VmHWM") < 20_000);
    assert!(!super::transcript(&host.pty).contains("connection lost"));
}

#[test]
fn a_join_or_a_host_that_fails_names_the_cause() {
    let host = Host::start(&["--plain"]);
    let address = host.address.to_string();
    for (args, cause) in [
        (&["join", &address, "wrong"][..], "wrong code"),
        (&["host", "--listen", &address], "the port is taken"),
        (&["join", "127.0.0.1:0", "code"], "nobody there"),
    ] {
        let run = run(args, "");
        assert!(run.status == Some(1) && run.err.contains(cause), "{}", run.err);
    }
    for (answer, cause) in [
        ("error version 2 only", "another version"),
        ("SSH-2.0-OpenSSH", "not this game"),
        ("game 3 3 O 1,1 1,1", "impossible game"),
        ("game 3 3 X 1,1\ngame 3 3 X 1,1 2,2 3,3", "impossible game"),
        ("error \x1b]0;title\x07\u{9b}full", "refused: ]0;titlefull\n"),
    ] {
        let (guest, mut wire) = guest_of_a_wire();
        wire.send(answer);
        let run = finish(guest);
        assert!(run.status == Some(1) && run.err.contains(cause), "{answer}: {}", run.err);
    }
}

#[test]
fn a_name_or_an_error_never_reaches_the_terminal_as_control_codes() {
    let host = Host::start(&["--plain"]);
    host.wire("\x1b[2J").gets("error name");
    let (guest, mut wire) = guest_of_a_wire();
    wire.send("game 3 3 O\nmatch 2 0-0-0 fixed \x1b[2J,Bo\nerror \x1b[2Jno\nbye");
    let run = finish(guest);
    assert_in_order(&run.out, &["refused: [2Jno", "Player 1 has left"]);
    assert!(run.status == Some(0) && !run.out.contains('\x1b'));
}

#[test]
fn leaving_works_while_waiting_or_connecting_and_frees_the_port() {
    for (args, key) in [(&[][..], "q"), (&["--plain"], "\x03")] {
        let mut host = Host::start(args);
        assert_eq!(host.pty.send(key).finish().success(), key == "q");
        let silent = TcpListener::bind(host.address).unwrap();
        let mut guest = host.guest_by(silent.local_addr().unwrap(), args);
        guest.sees("Connecting").send(key).finish();
        assert!(guest.is_restored() && !guest.text().contains("error"), "{}", guest.text());
    }
}

#[test]
fn a_try_that_the_guest_gave_up_on_does_not_take_the_seat_from_its_latest() {
    let mut host = Host::start(&[]);
    let retry = |number| host.wire(&format!("Bo\nretry 7 {number}"));
    let mut latest = retry(2);
    latest.gets("game");
    assert_eq!(retry(1).line(), None);
    host.pty.sees("Your turn").send("1,3\r");
    latest.gets("game 3 3 O 1,3");
}

#[test]
fn a_retry_that_is_cut_after_its_join_line_is_not_taken_for_a_person() {
    let mut host = Host::start(&[]);
    host.wire("Bo\nguest 7").gets("game");
    host.pty.sees("connection lost");
    // One is cut once the host has stopped waiting for its second line, and one before that.
    host.wire("Bo").gets("game");
    host.pty.sees("connected again").sees("connection lost");
    let mut retry = host.wire("Bo\nretry 7 3");
    retry.gets("game");
    assert_eq!(host.wire("Bo").hang_up().line(), None);
    host.pty.send("1,3\r");
    retry.gets("game 3 3 O 1,3");
}

#[test]
#[cfg(target_os = "linux")]
fn a_crowd_with_the_right_code_gets_few_threads_and_does_not_keep_a_guest_out() {
    let mut host = Host::start(&[]);
    let mut crowd = Vec::new();
    for second_line in ["\nping", ""].repeat(200) {
        crowd.push(host.wire(second_line));
        assert!(host.pty.process.figure("status", "Threads") <= 30);
    }
    crowd.last_mut().unwrap().gets("game");
    host.wire("Bo").gets("game").send("bye");
    host.pty.sees("Bo has left");
}

#[test]
fn a_guest_that_is_killed_or_replaced_finds_its_seat_the_position_and_the_score() {
    // In line mode, and at its own prompt, where the host must still answer the door.
    let mut host = Host::start(&["--plain", "--score", "2-1-3", "--moves", "1,3"]);
    let mut killed = host.guest(&["--names", "Bo"]);
    killed.sees("Your turn").send("1,1\r").sees("Move Accepted").process.signal(Signal::KILL);
    host.pty.sees("connection lost");

    let mut earlier = host.guest(&[]);
    earlier.sees("2. O 1,1").sees("Bo · you").sees(" 3 │");
    let mut later = host.guest(&["--plain"]);
    assert_eq!(earlier.finish().exit_code(), 1);
    earlier.sees("taken over your seat");
    host.pty.send("2,2\r");
    later.sees("X plays 2,2").send("\x03").finish();
    assert!(host.pty.finish().success());
    host.pty.sees("Bo has left");
    later.sees("tictactoe --names \",Bo\" --score 2-1-3 --plain --moves \"1,3 1,1 2,2\"");
}

#[test]
#[cfg(target_os = "linux")]
fn a_guest_that_stops_reading_neither_holds_the_screen_nor_grows_the_host() {
    let mut host = Host::start(&[]);
    let mut deaf = host.wire("");
    let nonsense = "move 9,9\n".repeat(10_000);
    // A write can go on waiting after the host has hung up. The handle keeps our end open.
    let _flood = std::thread::spawn(move || {
        let _ = (0..1000).all(|_| deaf.offer(nonsense.as_bytes()));
        deaf
    });
    host.pty.sees("connection lost").send("1,3\r").sees("X plays 1,3");
    assert!(host.pty.process.figure("status", "VmHWM") < 20_000);
    assert!(host.pty.send("q").finish().success());
}

#[test]
fn a_suspended_host_does_not_hold_the_guests_screen() {
    let host = Host::start(&["--moves", "1,3"]);
    let mut guest: Pty = host.guest(&[]);
    guest.sees("Your turn");
    host.pty.process.signal(Signal::STOP);
    host.pty.process.until_stopped();
    assert!(guest.send("1,1\r").sees("Sending").send("q").finish().success());
}

#[test]
fn an_older_host_or_guest_gets_a_name_that_it_takes() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let guest = piped(&["join", &address, "code", "--names", "O’Neil"]);
    Wire::accept(&listener).gets("join 1 code O’Neil").send("error name is wrong");
    let mut second = Wire::accept(&listener);
    second.gets("join 1 code O'Neil").send("game 3 3 O\nbye");
    assert_eq!(finish(guest).status, Some(0));

    let host = Host::start(&["--names", "O’Neil"]);
    let first_lines = host.wire("").first_lines(3);
    assert_eq!(first_lines[1..], ["match 2 0-0-0 fixed O'Neil,", "match 2 0-0-0 fixed O’Neil,"]);
    host.guest(&["--plain"]).sees("O’Neil (X) is at the other machine");
}

#[test]
fn a_retry_does_not_throw_out_someone_who_has_joined_since() {
    let mut host = Host::start(&[]);
    let relay = Relay::to(host.address);
    let mut first = host.guest_by(relay.address, &[]);
    first.sees("Their turn");
    relay.set_stalled(true);
    let mut second = host.guest(&[]);
    second.sees("Their turn");

    // The same holds where the line that marks a retry comes in a packet of its own.
    let mut cut_in_two = host.wire("");
    cut_in_two.send("retry 7 1").gets("error seat").gets("bye");

    relay.cut();
    relay.set_stalled(false);
    assert_eq!(first.finish().exit_code(), 1);
    first.sees("taken over your seat");
    host.pty.send("1,3\r");
    second.sees("X plays 1,3");
}

#[test]
fn line_mode_tells_of_the_others_yes_and_of_a_move_made_during_a_break() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut guest =
        Pty::game(&["join", &listener.local_addr().unwrap().to_string(), "c", "--plain"]);
    let mut wire = Wire::accept(&listener);
    wire.gets("join").send("game 3 3 O 1,3 1,1 2,2 2,3 3,1\nready");
    guest.sees("Player 1 wants another round").send("y\r");
    wire.gets("again");
    drop(wire);
    let mut wire = Wire::accept(&listener);
    wire.gets("join").send("game 3 3 O 2,2");
    guest.sees("X plays 2,2").sees("(O), enter");
    assert_in_order(
        &super::transcript(&guest),
        &["New round", "\n. . .\n. . .\n. . .\nX plays 2,2"],
    );
}

#[test]
fn line_mode_says_whom_it_waits_for() {
    let (mut guest, mut wire) = guest_of_a_wire();
    guest.stdin.as_mut().unwrap().write_all(b"2,3\ny\n").unwrap();
    wire.send("game 3 3 O 1,3 1,1 2,2").gets("move 2,3").send("game 3 3 O 1,3 1,1 2,2 2,3");
    wire.send("game 3 3 O 1,3 1,1 2,2 2,3 3,1").gets("again").send("bye");
    let waiting = "\nWaiting for Player 1\n";
    assert_in_order(
        &finish(guest).out,
        &["O plays 2,3", waiting, "X plays 3,1", "play again", waiting, "has left"],
    );
}
