//! Liars, other programs and broken links.

use std::io::Write;
use std::net::TcpListener;

use rustix::process::Signal;

use super::{Host, guest_and_its_call, guest_of_a_wire};
use crate::pty::Pty;
use crate::wire::Wire;
use crate::{assert_in_order, finish, run};

const MATCH: &str = "match 2 0-0-0 fixed ,";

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
        ("error version 1 is the only one here", &["version", "the host's is older"][..]),
        ("error version 3 is the only one here", &["version", "yours is older"]),
        ("SSH-2.0-OpenSSH", &["not this game"]),
        ("game 3 3 O", &["not this game"]),
    ] {
        let (guest, mut wire) = guest_and_its_call();
        wire.gets("join 2 41").send(answer);
        let run = finish(guest);
        assert_eq!((run.status, wire.line()), (Some(1), None));
        assert_in_order(&run.err, cause);
    }
}

#[test]
fn a_guest_leaves_a_host_that_breaks_the_rules() {
    for (answer, cause) in [
        ("game 3 3 O", "impossible game"),
        ("match 2 0-0-0 fixed \x1b[2J,Bo\ngame 3 3 O", "impossible game"),
        (&format!("{MATCH}\ngame 3 3 O 1,1 1,1"), "impossible game"),
        (&format!("{MATCH}\ngame 3 3 X 1,1\ngame 3 3 X 1,1 2,2 3,3"), "impossible game"),
        ("ping\nbye", "the host has left"),
        ("error name \x1b]0;title\x07\u{9b}no", "refused: ]0;titleno\n"),
    ] {
        let (guest, mut wire) = guest_of_a_wire();
        wire.send(answer);
        let run = finish(guest);
        assert!(run.status == Some(1) && run.err.contains(cause), "{answer}: {}", run.err);
    }
}

#[test]
fn an_error_never_reaches_the_terminal_as_control_codes() {
    let (guest, mut wire) = guest_of_a_wire();
    wire.send(&format!("chat\n{MATCH}\nping\ngame 3 3 O\nerror refused \x1b[2Jno\nbye"));
    let run = finish(guest);
    assert_in_order(&run.out, &["refused: [2Jno", "Player 1 has left"]);
    assert!(run.status == Some(0) && !run.out.contains('\x1b'));
}

#[test]
fn leaving_works_while_waiting_or_connecting_and_frees_the_port() {
    for (args, key) in [(&[][..], "q"), (&["--plain"], "q\r"), (&["--plain"], "\x03")] {
        let mut host = Host::start(args);
        assert_eq!(host.pty.send(key).finish().success(), key != "\x03");
        let silent = TcpListener::bind(host.address).unwrap();
        let mut guest = host.guest_by(silent.local_addr().unwrap(), args);
        guest.sees("Connecting").send(key).finish();
        assert!(guest.is_restored() && !guest.text().contains("error"), "{}", guest.text());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_guest_that_stops_reading_neither_holds_the_screen_nor_grows_the_host() {
    let mut host = Host::start(&[]);
    let mut deaf = host.wire("");
    // The door closes on it after 10 seconds, whatever the game's loop is doing.
    let bystander = Wire::connect(host.address);
    let nonsense = "move 9,9\n".repeat(10_000);
    // A write can go on waiting after the host has hung up. The handle keeps our end open.
    let _flood = std::thread::spawn(move || {
        let _ = (0..1000).all(|_| deaf.offer(&nonsense));
        deaf
    });
    host.pty.sees("connection lost").send("1,3\r").sees("X plays 1,3");
    // A host that waited for the write would be frozen until that timed out, after 12 seconds.
    assert!(bystander.is_open_and_silent(), "the screen was held for over 10 seconds");
    assert!(host.pty.process.figure("status", "VmHWM") < 20_000);
    assert!(host.pty.send("q").finish().success());
}

/// The program's own pings are the clock: one every 4 seconds, and 12 of silence break the link.
#[test]
fn each_side_pings_before_it_gives_up_on_a_silent_one_and_a_silent_handshake_ends_sooner() {
    let host = Host::start(&[]);
    let (stranger, (unanswered, mut call)) = (Wire::connect(host.address), guest_and_its_call());
    call.gets("join 2");
    let mut as_guest = host.wire("");
    as_guest.gets("game");
    let (_guest, mut as_host) = guest_of_a_wire();
    as_host.send(MATCH).send("game 3 3 O");
    for mut wire in [as_guest, as_host] {
        let heard: Vec<_> = std::iter::from_fn(|| wire.message()).take(5).collect();
        assert!(heard == ["ping"; 2] || heard == ["ping"; 3], "{heard:?}");
    }
    assert!(!stranger.is_open_and_silent() && !call.is_open_and_silent());
    assert_in_order(&finish(unanswered).err, &["no answer"]);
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
fn line_mode_tells_of_the_others_yes_and_of_a_move_made_during_a_break() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut guest =
        Pty::game(&["join", &listener.local_addr().unwrap().to_string(), "c", "--plain"]);
    let mut wire = Wire::accept(&listener).into_host("c");
    let hello = wire.line().unwrap();
    wire.send(MATCH).send("game 3 3 O 1,3 1,1 2,2 2,3 3,1\nready");
    guest.sees("Player 1 wants another round").send("y\r");
    wire.gets("again");
    drop(wire);
    // An error in the clear could be anyone's, so it does not end the retries.
    Wire::accept(&listener).gets("join 2").send("error code no");
    let mut wire = Wire::accept(&listener).into_host("c");
    wire.gets(&hello.replace(" 0 ", " 2 ")).send("match 2 1-0-0 fixed ,\ngame 3 3 O 2,2");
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
    wire.send(MATCH)
        .send("game 3 3 O 1,3 1,1 2,2")
        .gets("move 2,3")
        .send("game 3 3 O 1,3 1,1 2,2 2,3");
    wire.send("game 3 3 O 1,3 1,1 2,2 2,3 3,1").gets("again").send("bye");
    let waiting = "\nWaiting for Player 1\n";
    assert_in_order(
        &finish(guest).out,
        &["O plays 2,3", waiting, "X plays 3,1", "play again", waiting, "has left"],
    );
}
