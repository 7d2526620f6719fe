//! A kill or a closed window may end the program at the far end of a pipe before it reaches the game.

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;
use std::{iter, thread};

use rustix::process::{Pid, Signal, kill_process};

use super::bots::{Bot, MOVE_PROMPT};
use super::guest_of_a_wire;
use crate::pipes::{Piped, Run};
use crate::pty::Pty;
use crate::wire::Wire;
use crate::{assert_in_order, finish};

/// From the end of the pipe to the signal. A game that did not wait would have said goodbye by then.
const LAG: Duration = Duration::from_millis(30);
/// A game that waited for the manual's quarter of a second would still be there.
const MOST_OF_THE_WAIT: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug)]
enum Side {
    Host,
    Guest,
}

#[derive(Clone, Copy, Debug)]
enum Pipe {
    Input,
    Output,
}

const CASES: [(Side, Pipe); 4] = [
    (Side::Host, Pipe::Input),
    (Side::Host, Pipe::Output),
    (Side::Guest, Pipe::Input),
    (Side::Guest, Pipe::Output),
];

/// A game that waits for O's move, its peer, and the message that brings that move.
fn waiting(side: Side) -> (Piped, Wire, &'static str) {
    let (mut bot, wire, reply) = match side {
        Side::Host => {
            let (host, address, code) = Bot::host(&["--moves", "1,3"]);
            let mut wire = Wire::connect(address.parse().unwrap()).into_guest(&code);
            wire.send("guest 7 0");
            (host, wire, "move 1,1")
        }
        Side::Guest => {
            let (guest, mut wire) = guest_of_a_wire();
            wire.send("match 1 0-0-0 fixed ,\ngame 3 3 X 1,3");
            (Bot::of(guest), wire, "game 3 3 X 1,3 1,1")
        }
    };
    bot.hears("Waiting for Player 2");
    (bot.into_game(), wire, reply)
}

/// Closes a pipe, has the game use it, and only then signals. Returns whether it said goodbye.
fn end(side: Side, pipe: Pipe, signal: Option<Signal>) -> (bool, Run) {
    let (mut game, mut wire, reply) = waiting(side);
    // The game writes before it reads. The input ends in any case, since a process that another
    // test is just starting can hold the output open for a moment.
    game.stdin = None;
    if let Pipe::Output = pipe {
        game.stdout = None;
    }
    wire.send(reply);
    if let Pipe::Input = pipe {
        let mut bot = Bot::of(game);
        bot.hears(MOVE_PROMPT);
        game = bot.into_game();
    }
    if let Some(signal) = signal {
        thread::sleep(LAG);
        kill_process(Pid::from_raw(game.id as i32).unwrap(), signal).unwrap();
    }
    (iter::from_fn(|| wire.line()).any(|line| line == "bye"), finish(game))
}

#[test]
fn a_kill_just_after_the_end_of_a_pipe_is_a_broken_link() {
    for (side, pipe) in CASES {
        let (said_bye, run) = end(side, pipe, Some(Signal::TERM));
        assert_eq!((said_bye, run.status, &*run.err), (false, None, ""), "{side:?} {pipe:?}");
        if let Pipe::Input = pipe {
            assert_in_order(&run.out, &["\ntictactoe ", "--moves \"1,3 1,1\"\n"]);
        }
    }
}

#[test]
fn a_hang_up_just_after_the_end_of_a_pipe_is_a_broken_link() {
    // Under `nohup`, the game would inherit that this signal is ignored. A handler is not inherited.
    signal_hook::flag::register(Signal::HUP.as_raw(), Arc::default()).unwrap();
    for (side, pipe) in CASES {
        let (said_bye, run) = end(side, pipe, Some(Signal::HUP));
        assert_eq!((said_bye, run.status), (false, None), "{side:?} {pipe:?}");
    }
}

#[test]
fn the_end_of_a_pipe_is_a_goodbye_with_no_signal_and_with_ctrl_c() {
    for (side, pipe) in CASES {
        for (signal, status) in [(None, Some(0)), (Some(Signal::INT), None)] {
            let (said_bye, run) = end(side, pipe, signal);
            assert_eq!((said_bye, run.status), (true, status), "{side:?} {pipe:?} {signal:?}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_guest_whose_output_is_dead_from_the_start_never_calls() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let guest_into = |file| Pty::script(&format!("exec \"$0\" join {address} code > {file}"));
    assert_eq!(guest_into("/dev/full").sees("error: ").finish().exit_code(), 1);
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err(), "it has called");

    let _guest = guest_into("/dev/null");
    Wire::accept(&listener).into_host("code").gets("guest ");
}

#[test]
fn a_guest_whose_input_ends_before_it_has_joined_does_not_wait_to_say_goodbye() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let mut guest = Pty::game(&["join", &address, "code", "--plain"]);
    let mut wire = Wire::accept(&listener).into_host("code");
    wire.gets("guest ");
    guest.sees("Connecting").send("\x04");
    thread::sleep(MOST_OF_THE_WAIT);
    wire.offer("match 1 0-0-0 fixed ,\ngame 3 3 X");
    assert_eq!(wire.line(), None);
    assert!(guest.finish().success());
}
