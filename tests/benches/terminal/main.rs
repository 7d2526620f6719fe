//! The release binary on a pseudo-terminal, beside another program in the same run:
//! `cargo bench --bench terminal -- [PROGRAM [PLAY_KEY RESET_KEY]]`. It needs Linux's `/proc`.
//! With `--build PROGRAM`, that is another build of this game.
//! The static build is measured too, once `.ci/release` has made it.

mod network;
#[path = "../../support/patience.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod patience;
#[path = "../../support/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;

use std::path::Path;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};
use std::{env, fs, iter, thread};

use pty::{GAME, Pty};

const LAUNCHES: usize = 60;
const MOVES_PER_LAUNCH: usize = 3;
/// A frame has ended with the last byte before a silence this long.
const SILENCE: Duration = Duration::from_millis(15);
const IDLE: Duration = Duration::from_secs(3);

const FIGURES: [&str; 8] = [
    "launch to first frame, ms",
    "key that plays to frame, ms",
    "key that resets to frame, ms",
    "peak memory, MB",
    "wake-ups when idle",
    "bytes when idle",
    "binary, MB",
    "join to first board, ms",
];

struct Program<'a> {
    path: &'a str,
    /// What is typed before the key that plays.
    prepare: &'a str,
    play: &'a str,
    reset: &'a str,
    can_join: bool,
    samples: [Vec<f64>; FIGURES.len()],
}

fn frame_time(start: Instant, arrivals: &Receiver<(Instant, usize)>) -> f64 {
    let first = arrivals.recv().expect("the program drew nothing");
    let (end, _) = iter::from_fn(|| arrivals.recv_timeout(SILENCE).ok()).last().unwrap_or(first);
    (end - start).as_secs_f64() * 1e3
}

impl Program<'_> {
    fn sample(&mut self) {
        let [launch, play, reset, memory, wake_ups, bytes, binary, join] = &mut self.samples;
        let mut pty = Pty::spawn(&[self.path], (80, 24));
        let arrivals = pty.arrivals();
        launch.push(frame_time(pty.launched, &arrivals));
        let mut press = |keys| {
            let start = Instant::now();
            pty.send(keys);
            frame_time(start, &arrivals)
        };
        for _ in 0..MOVES_PER_LAUNCH {
            if !self.prepare.is_empty() {
                press(self.prepare);
            }
            play.push(press(self.play));
            reset.push(press(self.reset));
        }
        memory.push(pty.process.figure("status", "VmHWM") as f64 * 1024.0 / 1e6);
        if binary.is_empty() {
            let sleeps = pty.process.sleeps();
            thread::sleep(IDLE);
            wake_ups.push((pty.process.sleeps() - sleeps) as f64);
            bytes.push(arrivals.try_iter().map(|(_, length)| length).sum::<usize>() as f64);
            binary.push(fs::metadata(self.path).unwrap().len() as f64 / 1e6);
        }
        join.push(if self.can_join { network::join_time(self.path) } else { f64::NAN });
    }

    fn median(&mut self, figure: usize) -> f64 {
        let samples = &mut self.samples[figure];
        samples.sort_by(f64::total_cmp);
        samples[samples.len() / 2]
    }
}

fn main() {
    let (flags, args): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|it| it.starts_with("--"));
    let path = args.first().map(|path| fs::canonicalize(path).expect("no such program"));
    let key = |index: usize, usual| args.get(index).map_or(usual, String::as_str);
    let program = |path, prepare, play, reset| Program {
        path,
        prepare,
        play,
        reset,
        can_join: false,
        samples: Default::default(),
    };
    let ours = |path| Program { can_join: true, ..program(path, "2,2", "\r", "<") };
    let mut programs = vec![("ours", ours(GAME))];
    let target = concat!(env!("CARGO_MANIFEST_DIR"), "/target");
    let static_build =
        format!("{target}/{}-unknown-linux-musl/release/tictactoe", env::consts::ARCH);
    if Path::new(&static_build).exists() {
        programs.push(("static", ours(&static_build)));
    }
    match path.as_ref().map(|path| path.to_str().unwrap()) {
        Some(path) if flags.contains(&"--build".into()) => programs.push(("other", ours(path))),
        Some(path) => programs.push(("peer", program(path, "", key(1, "5"), key(2, "r")))),
        None => {}
    }

    // In turns, so that a busy moment slows all.
    for _ in 0..LAUNCHES {
        programs.iter_mut().for_each(|(_, program)| program.sample());
    }
    let names: String = programs.iter().map(|(name, _)| format!("{name:>16}")).collect();
    println!("{:30}{names}", "medians at 80x24 (to the last)");
    for (figure, name) in FIGURES.iter().enumerate() {
        let medians: Vec<_> = programs.iter_mut().map(|(_, it)| it.median(figure)).collect();
        let last = medians[medians.len() - 1];
        let cell = |median: &f64| {
            if last > 0.0 {
                format!("{median:9.2} ({:.2})", median / last)
            } else {
                format!("{median:16.2}")
            }
        };
        println!("{name:30}{}", medians.iter().map(cell).collect::<String>());
    }
    network::report();
}
