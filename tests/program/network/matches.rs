//! Play that goes well.

use std::io::{BufRead, BufReader, Read, Write};

use vt100::MouseProtocolMode;

use super::{Host, bells, transcript};
use crate::arguments::assert_wrong;
use crate::pty::Pty;
use crate::{assert_in_order, finish, piped, run};

/// Plays the reference round, and returns with both sides at the offer.
fn reference_round(x: &mut Pty, o: &mut Pty) {
    for (ours, theirs) in [("1,3", "1,1"), ("2,2", "2,3")] {
        x.sees("Your turn").send(ours).send("\r");
        o.sees(&format!("X plays {ours}")).send(theirs).send("\r");
        x.sees(&format!("O plays {theirs}"));
    }
    x.send("3,1\r").sees("lost the round");
    o.sees("lost the round");
}

#[test]
fn a_match_on_two_full_screens() {
    let mut host = Host::start(&["--names", "Ann", "--alternate"]);
    assert_eq!(host.pty.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    let (mut bo, ann) = (host.guest(&["--names", "Bo"]), &mut host.pty);
    bo.sees("Their turn. You are O").sees("Bo · you").send("2,2\r").sees("not your turn");
    ann.sees("Ann · you")
        .send("<")
        .sees("no undo")
        .send("x\r")
        .sees("Too many")
        .send("\t")
        .sees("cannot set up");
    assert_eq!(ann.screen().mouse_protocol_mode(), MouseProtocolMode::PressRelease);
    reference_round(ann, &mut bo);
    assert_eq!(bells(&bo), 2, "a bell for each turn");

    ann.sees("Ann has won the game").send("y").sees("Waiting for Bo").send("n\r");
    bo.sees("Ann wants another round").send("!").sees("cannot see why").send("y");
    ann.sees("Bo is X");
    reference_round(&mut bo, ann);
    ann.send("y").sees("Waiting for Bo");
    assert!(bo.sees("Bo has won the game").send("n").finish().success() && bo.is_restored());
    assert!(ann.finish().success() && ann.is_restored());
    let players = "--names \"Ann,Bo\" --alternate --score 1-1-0";
    assert_in_order(
        &ann.text(),
        &["Bo has left", &format!("tictactoe host --listen 127.0.0.1:0 {players}")],
    );
    assert_in_order(&bo.text(), &["at one keyboard", &format!("tictactoe {players}")]);
}

#[test]
fn piped_scripts_play_a_match_in_line_mode_and_in_words() {
    for (mode, reply) in
        [("--plain", "O plays 1,1\nO . X\n"), ("--spoken", "O plays row 1, column 1.")]
    {
        let mut host = piped(&[mode, "--names", "Ann", "host", "--listen", "127.0.0.1:0"]);
        let mut script = host.stdin.take().unwrap();
        script.write_all(b"1,3\n2,2\n3,1\ny\n2,2\n").unwrap();
        let mut output = BufReader::new(host.stdout.take().unwrap());
        let command = output.by_ref().lines().nth(1).unwrap().unwrap();
        let args: Vec<_> = command.split(' ').skip(1).chain([mode, "--names", "Bo"]).collect();

        let guest = run(&args, "1,1\nhint\n2,3\ny\n");
        let mut told = String::new();
        output.read_to_string(&mut told).unwrap();
        assert_eq!((guest.status, finish(host).status), (Some(0), Some(0)));
        let story = [reply, "Ann has won the game", " lost the round", "New round", "X plays"];
        assert_in_order(
            &told,
            &[
                &["Bo has joined"],
                &story[..],
                &["Bo has left", "tictactoe host", "--moves \"2,2\""],
            ]
            .concat(),
        );
        assert_in_order(
            &guest.out,
            &[&["like 1", "You are Bo"], &story[..], &["--score 1-0-0", "--moves \"2,2\""]]
                .concat(),
        );
        assert!(!told.contains('\x07'), "a pipe gets no bell");
        assert_in_order(&guest.out, &["no hints"]);
        assert!(!guest.out.contains("Player"), "{}", guest.out);
    }
}

#[test]
fn a_bot_can_play_a_computer_that_always_wants_another_round() {
    let mut host = Host::start(&["--plain", "-o", "hard", "--alternate"]);
    let mut wire = host.wire("Bo");
    wire.gets("game 3 3 X")
        .send("chat hello\nmove 1,1")
        .gets("game 3 3 X 1,1")
        .gets("game 3 3 X 1,1 2,2");
    wire.send("move 1,2").gets("game").gets("game").send("move 3,3").gets("game");
    wire.gets("game 3 3 X 1,1 2,2 1,2 1,3 3,3 3,1")
        .send("again")
        .gets("game 3 3 O")
        .gets("game 3 3 O ");
    wire.send("bye");
    assert!(host.pty.finish().success());
    assert_in_order(
        &transcript(&host.pty),
        &["Bo (X)", "Player 2 has won the game", "Bo has left"],
    );
}

#[test]
fn both_say_yes_at_once_and_one_round_starts() {
    let mut host = Host::start(&["--moves", "1,3 1,1 2,2 2,3 3,1"]);
    let mut wire = host.wire("");
    wire.gets("game 3 3 O 1,3");
    host.pty.sees("play again");
    wire.send("again");
    host.pty.send("y").sees("New round").send("2,2\rq").finish();
    let rest: Vec<_> = std::iter::from_fn(|| wire.line()).collect();
    assert_eq!(rest, ["game 3 3 O", "game 3 3 O 2,2", "bye"]);
    assert_in_order(&host.pty.text(), &["--score 1-0-0 --moves \"2,2\""]);
}

#[test]
fn the_guest_can_play_out_a_dead_round_and_keeps_its_own_order_of_coordinates() {
    let mut host =
        Host::start(&["--size", "4", "--moves", "1,1 1,2 2,3 2,4 3,2 3,1 4,4 4,3 1,4 2,2 1,3"]);
    let mut guest = host.guest(&["--column-first"]);
    guest.sees("Your turn").send("1,4\r").sees("Nobody can win");
    host.pty.sees("O plays 4,1");
    guest.send("=").sees("Draw match");
    host.pty.sees("Draw match");
}

#[test]
fn flags_that_make_no_sense_between_two_machines_are_refused() {
    assert_wrong(
        &["-x", "easy", "host", "--listen", "127.0.0.1:0", "-o", "hard"],
        &["both computers"],
    );
    assert_wrong(&["host", "--listen", "127.0.0.1:port"], &["a port is a number"]);
    assert_wrong(&["join", "127.0.0.1:1", "code", "--size", "4"], &["--size", "the host decides"]);
    assert_wrong(
        &["--alternate", "join", "127.0.0.1:1", "code"],
        &["--alternate", "the host decides"],
    );
    let help = run(&["join", "--help"], "").out;
    assert!(
        help.contains("--names")
            && !["--size", "--win", "--moves"].iter().any(|it| help.contains(it))
    );
    assert_wrong(&["join", "127.0.0.1:1", "code", "-o", "hard"], &["-o"]);
    assert_wrong(&["join", "127.0.0.1:1", "a\nmove 1,1"], &["one short word"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_local_game_has_no_network_socket_and_no_extra_thread() {
    for (args, threads) in [(&[][..], 4), (&["--plain"], 3)] {
        let mut pty = Pty::game(args);
        assert_eq!(pty.sees("give up").process.figure("status", "Threads"), threads);
        assert_eq!(pty.process.tcp_sockets(), 0);
    }
    assert_eq!(Host::start(&[]).pty.process.tcp_sockets(), 1);
}
