//! A host and a guest on loopback, each on its own pseudo-terminal.

use std::time::{Duration, Instant};
use std::{iter, thread};

use crate::pty::{GAME, Pty};
use crate::{SILENCE, frame_time};

const ROUNDS: usize = 10;
const DRAWN_ROUND: [&str; 9] = ["1,1", "2,2", "1,2", "1,3", "3,1", "2,1", "2,3", "3,2", "3,3"];
/// Three pings each way.
const IDLE: Duration = Duration::from_secs(12);

/// A host and a guest, once the guest shows its first board.
fn meet(program: &str) -> [Pty; 2] {
    let mut host = Pty::spawn(&[program, "host", "--listen", "127.0.0.1:0"], (80, 24));
    let text = host.sees("can join").text();
    let command = text.lines().find(|line| line.contains("tictactoe join")).unwrap();
    let argv: Vec<_> = iter::once(program).chain(command.split_whitespace().skip(1)).collect();
    let mut guest = Pty::spawn(&argv, (80, 24));
    guest.sees("Their turn");
    [host, guest]
}

/// From starting `join` to the first board, in ms.
pub fn join_time(program: &str) -> f64 {
    let [_host, guest] = meet(program);
    guest.launched.elapsed().as_secs_f64() * 1e3
}

pub fn report() {
    let [mut host, guest] = meet(GAME);
    host.sees("Your turn");

    let mut sides = [host, guest];
    let arrivals = sides.each_ref().map(Pty::arrivals);
    let settle = || {
        thread::sleep(SILENCE);
        arrivals.iter().map(|side| side.try_iter().count()).sum::<usize>()
    };
    let mut times = Vec::new();
    for _ in 0..ROUNDS {
        for (turn, cell) in DRAWN_ROUND.into_iter().enumerate() {
            let mover = &mut sides[turn % 2];
            mover.send(cell);
            settle();
            let start = Instant::now();
            mover.send("\r");
            times.push(frame_time(start, &arrivals[1 - turn % 2]));
        }
        sides.iter_mut().for_each(|side| _ = side.send("y"));
        settle();
    }
    times.sort_by(f64::total_cmp);
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("\nkey to the other side's frame, ms: median {median:.2}, slowest {slowest:.2}");

    let before = sides.each_ref().map(|side| side.process.sleeps());
    thread::sleep(IDLE);
    let [host, guest] = [0, 1].map(|side| sides[side].process.sleeps() - before[side]);
    println!(
        "wake-ups in {IDLE:?} idle: host {host}, guest {guest}; writes to a screen: {}",
        settle()
    );
}
