//! Who gets the guest's seat, among those who have the code.

use rustix::process::Signal;

use super::{Host, bells, transcript};
use crate::pty::Pty;
use crate::relay::Relay;
use crate::run;

#[test]
fn nobody_displaces_a_connected_guest() {
    let mut host = Host::start(&["--plain"]);
    let mut bo = host.guest(&["--names", "Bo"]);
    assert_eq!(bells(host.pty.sees("Bo has joined")), 1);
    let cy = run(&["join", &host.address.to_string(), &host.code, "--names", "Cy"], "");
    assert_eq!(cy.status, Some(1));
    assert!(cy.err.contains("already playing") && cy.err.contains("15 seconds"), "{}", cy.err);

    host.pty.send("1,3\r");
    bo.sees("X plays 1,3").send("1,1\r");
    let undisturbed = transcript(host.pty.sees("O plays 1,1"));
    assert!(!undisturbed.contains("Cy") && !undisturbed.contains("connect"), "{undisturbed}");
    drop(bo);
    host.pty.sees("connection lost");
    let _cy = host.guest(&["--names", "Cy"]);
    assert_eq!(bells(host.pty.sees("Cy has joined")), 2);
}

#[test]
fn the_full_screen_rings_for_a_guest_also_when_it_is_the_guests_move() {
    let mut host = Host::start(&["--moves", "1,3"]);
    let _guest = host.wire("Bo");
    assert_eq!(bells(host.pty.sees("Bo has joined")), 1);
}

#[test]
fn a_first_message_that_will_not_do_gets_no_seat() {
    let host = Host::start(&[]);
    for (message, error) in [
        ("guest 7 0 \x1b[2J", "error name"),
        ("guest 7", "error protocol"),
        ("guest 18446744073709551616 0", "error protocol"),
        ("move 1,1", "error protocol"),
        ("guest 7 1", "error seat"),
    ] {
        assert_eq!(host.knock(message).gets(error).line(), None);
    }
    host.knock("guest 18446744073709551615 0 Bo Jr.").gets("match 2 0-0-0 fixed ,Bo Jr.");
}

#[test]
fn a_later_try_replaces_its_own_connection_and_an_earlier_one_is_dropped() {
    let mut host = Host::start(&[]);
    let mut first = host.wire("Bo");
    let mut latest = host.knock("guest 7 2 Bo");
    latest.gets("match").gets("game 3 3 O");
    assert_eq!(first.gets("game").line(), None);
    assert_eq!(host.knock("guest 7 1 Bo").line(), None);
    host.pty.sees("Your turn").send("1,3\r");
    latest.gets("game 3 3 O 1,3");
}

#[test]
#[cfg(target_os = "linux")]
fn a_crowd_with_the_right_code_gets_few_threads_and_one_seat() {
    use crate::patience::poll;
    use crate::wire::Wire;

    let mut host = Host::start(&["--plain"]);
    let threads = |host: &Host| host.pty.process.figure("status", "Threads");
    // Ctrl-S stops its output, so the host sticks at the first guest and turns nobody away.
    host.pty.send("\x13");
    let shake_hands = |_| Wire::connect(host.address).into_guest(&host.code);
    let mut crowd: Vec<_> = (0..20).map(shake_hands).collect();
    let before = threads(&host);
    for (id, wire) in crowd.iter_mut().enumerate() {
        wire.send(&format!("guest {id} 0"));
    }
    // Once a later stranger has had to make room, all of the crowd have been looked at.
    let mut strangers: Vec<_> = (0..129).map(|_| Wire::connect(host.address)).collect();
    assert_eq!(strangers[0].line(), None);
    // Eight are relayed, with two threads each.
    poll(|| Some(threads(&host)).filter(|&now| now >= before + 16));
    assert_eq!(threads(&host), before + 16);

    host.pty.send("\x11");
    let answers: Vec<_> = crowd.iter_mut().filter_map(Wire::line).collect();
    let count = |start| answers.iter().filter(|it| it.starts_with(start)).count();
    assert_eq!((count("match"), count("error seat")), (1, 7), "{answers:?}");
}

#[test]
fn a_guest_in_line_mode_whose_window_is_closed_can_join_again() {
    let mut host = Host::start(&["--plain"]);
    let join = format!("\"$0\" join {} {} --plain", host.address, host.code);
    // Below a shell that outlives the window, no signal comes, and only the input ends.
    for (losses, script) in [(1, format!("trap '' HUP; {join}; :")), (2, format!("exec {join}"))] {
        let mut guest = Pty::script(&script);
        guest.sees("Waiting for Player 1");
        guest.hang_up().wait();
        host.pty.until(|pty| transcript(pty).matches("connection lost").count() == losses);
    }
    host.guest(&["--plain"]).sees("Waiting for Player 1");
}

#[test]
fn a_guest_that_is_killed_finds_its_seat_the_position_and_the_score() {
    // In line mode, and at its own prompt, where the host must still answer the door.
    let mut host = Host::start(&["--plain", "--score", "2-1-3", "--moves", "1,3"]);
    let mut killed = host.guest(&["--names", "Bo"]);
    killed.sees("Your turn").send("1,1\r").sees("Move Accepted").process.signal(Signal::KILL);
    host.pty.sees("connection lost");

    let mut again = host.guest(&["--plain"]);
    again.sees("You are Bo (O)");
    host.pty.send("2,2\r");
    again.sees("X plays 2,2").send("\x03").finish();
    assert!(host.pty.finish().success());
    host.pty.sees("Bo has left");
    again.sees("tictactoe --names \",Bo\" --score 2-1-3 --plain --moves \"1,3 1,1 2,2\"");
}

#[test]
fn a_retry_does_not_throw_out_someone_who_has_joined_since() {
    let mut host = Host::start(&[]);
    let relay = Relay::to(host.address);
    let mut first = host.guest_by(relay.address, &[]);
    first.sees("Their turn").process.signal(Signal::STOP);
    first.process.until_stopped();
    relay.cut();
    host.pty.sees("connection lost");
    let mut second = host.guest(&[]);
    second.sees("Their turn");

    first.process.signal(Signal::CONT);
    assert_eq!(first.finish().exit_code(), 1);
    first.sees("your seat has gone");
    host.pty.send("1,3\r");
    second.sees("X plays 1,3");
}
