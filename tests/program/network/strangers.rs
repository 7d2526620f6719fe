//! Those who lack the code: at the host's door, and on the way.

use std::thread;
use std::time::Duration;

use super::{Host, transcript};
use crate::relay::{Plot, Relay, Tampering, Towards};
use crate::run;
use crate::wire::Wire;

#[test]
fn a_first_line_that_will_not_do_gets_one_error_and_leaves_the_game_alone() {
    let mut host = Host::start(&[]);
    let mut guest = host.guest(&[]);
    host.pty.sees("Your turn").send("1,3\r");
    for (line, error) in [
        ("GET / HTTP/1.1\r\nHost: x\r\n\r", "error protocol"),
        ("join 2 41", "error protocol"),
        (&format!("join 1 {}\nguest 7", host.code), "error version 2"),
        ("join 3 41", "error version 2"),
    ] {
        assert_eq!(Wire::connect(host.address).send(line).gets(error).line(), None);
    }
    let mut flood = Wire::connect(host.address);
    assert!(!(0..50).all(|_| flood.offer_bytes(&vec![b'a'; 1 << 20])), "it stayed open");
    guest.sees("X plays 1,3").send("1,1\r");
    assert!(!transcript(host.pty.sees("O plays 1,1")).contains("connection lost"));
    drop(guest);
    host.pty.until(|pty| transcript(pty).contains("connection lost"));
}

#[test]
fn wrong_guesses_do_not_use_up_the_code_and_no_two_hosts_share_one() {
    let (host, other) = (Host::start(&[]), Host::start(&["--seed", "1"]));
    assert_ne!(other.code, Host::start(&["--seed", "1"]).code);
    for _ in 0..20 {
        let run = run(&["join", &host.address.to_string(), &other.code], "");
        assert!(run.status == Some(1) && run.err.contains("wrong code"), "{}", run.err);
    }
    host.wire("").gets("game 3 3 O");
}

#[test]
#[cfg(target_os = "linux")]
fn those_who_wait_cost_no_thread_and_the_oldest_makes_room() {
    let mut host = Host::start(&[]);
    let mut silent: Vec<_> = (0..127).map(|_| Wire::connect(host.address)).collect();
    // Once the last has had an answer, the host has taken in all that came before it.
    let mut knock = || silent.push(Wire::connect(host.address).into_guest(&host.code));
    knock();
    knock();
    // No wait, since in ten seconds the host would close them all anyway.
    let open: Vec<_> = silent.iter().map(Wire::is_open_and_silent).collect();
    assert!(!open[0] && !open[1..].contains(&false), "{open:?}");
    assert!(host.pty.process.figure("status", "Threads") <= 5);
    let _guest = host.guest(&[]);
    assert!(host.pty.sees("Your turn").process.figure("status", "VmHWM") < 20_000);
}

#[test]
fn fifty_strangers_a_second_do_not_keep_out_a_guest_whose_every_line_takes_300_ms() {
    let host = Host::start(&[]);
    let mut strangers: Vec<_> = (0..128).map(|_| Wire::connect(host.address)).collect();
    // What counts is how many come meanwhile, so a busy machine makes this no harder.
    let mut one_line = || {
        for _ in 0..15 {
            thread::sleep(Duration::from_millis(20));
            strangers.push(Wire::connect(host.address));
        }
    };
    let mut guest = Wire::connect(host.address).into_guest_with_pauses(&host.code, &mut one_line);
    one_line();
    guest.send("guest 7 0 Bo").gets("match");
}

#[test]
fn someone_on_the_way_reads_nothing_and_can_only_break_the_link() {
    let mut host = Host::start(&["--plain", "--names", "Annabel"]);
    let relay = Relay::to(host.address);
    let mut guest = host.guest_by(relay.address, &["--plain", "--names", "Bonifacio"]);
    host.pty.sees("Annabel (X), enter").send("1,3\r");
    guest.sees("Bonifacio (O), enter");
    relay.plot(Plot { towards: Towards::Host, spare: 0, tampering: Tampering::Change(9) });
    guest.send("1,1\r").sees("connection lost").sees("Move Accepted");
    host.pty.sees("connected again").sees("O plays 1,1");

    let record = relay.record();
    for line in &record {
        let bytes = hex::decode(line.trim_start_matches("join 2 ")).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let secrets = [&host.code, "Annabel", "Bonifacio", "guest", "game ", "move "];
        assert!(!secrets.iter().any(|secret| text.contains(secret)), "{text}");
    }
    // The guest's lines, played again, get as far as the host's first fresh number.
    let mut replay = Wire::connect(host.address);
    replay.send(&record[0]).gets("join 2 ").send(&record[2]).gets("error code");
    host.pty.send("2,2\r");
    guest.sees("X plays 2,2");
}
