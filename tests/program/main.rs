//! The built program, through pipes and on pseudo-terminals.

mod arguments;
mod coach;
mod computer;
mod docs;
#[cfg(unix)]
mod full_screen;
mod line_mode;
mod matches;
#[cfg(unix)]
mod names;
#[cfg(unix)]
mod network;
#[cfg(unix)]
mod pasting;
#[path = "../support/patience.rs"]
#[allow(dead_code, reason = "other tests use the rest")]
mod patience;
#[cfg(unix)]
mod picture;
mod pipes;
#[cfg(unix)]
#[path = "../support/pty.rs"]
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod pty;
#[cfg(unix)]
#[path = "../support/relay.rs"]
#[allow(dead_code, reason = "the unit tests use the rest")]
mod relay;
mod resuming;
mod spoken;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
#[path = "../support/wire.rs"]
#[allow(dead_code, reason = "the unit tests use the rest")]
mod wire;

use std::io::Write;

use pipes::{Run, finish, piped};

/// The reference round: what is typed, and what is seen next.
const REFERENCE_ROUND: [(&str, &[&str]); 8] = [
    ("hello, world", &["not numerical", "Player 1 (X)", "give up"]),
    ("100,10000", &["out of range"]),
    ("1", &["Too many/few inputs"]),
    ("1,3", &["Move Accepted", "X plays 1,3", "Player 2 (O)"]),
    ("1,1", &["Move Accepted", "O plays 1,1"]),
    ("2,2", &["Move Accepted", "X plays 2,2"]),
    ("2,3", &["Move Accepted", "O plays 2,3"]),
    ("3,1", &["Player 1 has won the game", "Game Over", "play again"]),
];

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = piped(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // On its own thread, or two full pipes would wait for each other. The program may not read it all.
    std::thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

/// The output of a game that ends well, in plain ASCII.
#[track_caller]
fn play(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let Run { status, out, err } = run(args, input);
    assert_eq!((status, err.as_str()), (Some(0), ""));
    assert!(out.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')), "{out:?}");
    out
}

/// With its hyphens as they are typed.
fn man_page() -> String {
    include_str!("../../assets/tictactoe.6").replace("\\-", "-")
}

#[track_caller]
fn assert_in_order(text: &str, phrases: &[&str]) {
    let mut rest = text;
    for phrase in phrases {
        let Some((_, after)) = rest.split_once(phrase) else {
            panic!("no {phrase:?} next in\n{text}")
        };
        rest = after;
    }
}
