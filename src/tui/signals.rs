//! Signals, job control and hang-ups, turned into messages.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use rustix::stdio::stdin;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::{Exit, Message, Sender, spawn};

const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// The fatal signal that has arrived, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Who stops on a suspend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Process,
    /// What Ctrl-Z stops: a script that launched the game must stop too, or the shell waits on.
    Job,
}

pub fn watch(sender: &Sender) -> io::Result<()> {
    for signal in FATAL {
        flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize)?;
    }
    // crossterm watches SIGWINCH too, but not before its first read nor during a half-read key.
    let mut signals = Signals::new(FATAL.into_iter().chain([SIGTSTP, SIGWINCH]))?;
    spawn(sender, move |sender| {
        for signal in &mut signals {
            let _ = sender.send(match signal {
                SIGWINCH => Message::Resized,
                SIGTSTP => Message::Suspend,
                _ => Message::Exit(Exit::Signal(signal)),
            });
        }
    })?;
    spawn(sender, await_hang_up)
}

/// A closed window need not bring a SIGHUP, and crossterm only spins on it. A poll that asks for no
/// events sleeps until the hang-up.
fn await_hang_up(sender: Sender) {
    let mut terminal = [PollFd::from_borrowed_fd(stdin(), PollFlags::empty())];
    let _ = rustix::io::retry_on_intr(|| poll(&mut terminal, None));
    if terminal[0].revents().contains(PollFlags::HUP) {
        let _ = sender.send(Message::Exit(Exit::Signal(SIGHUP)));
    }
}

/// Returns when the process is continued.
pub fn stop(stop: Stop) -> io::Result<()> {
    let in_foreground = || rustix::termios::tcgetpgrp(stdin()) == Ok(process::getpgrp());
    match stop {
        Stop::Job if in_foreground() => process::kill_current_process_group(Signal::STOP)?,
        _ => process::kill_process(process::getpid(), Signal::STOP)?,
    }
    // `kill %1` wakes the game in the background, where reaching for the terminal would stop it
    // again. Its signal may be on its way through another thread.
    if !in_foreground() {
        thread::sleep(Duration::from_millis(100));
    }
    match RECEIVED.load(Ordering::SeqCst) {
        0 => Ok(()),
        signal => die_of(signal as i32),
    }
}

/// Ends the process as `signal` would have, so that its parent sees the true cause.
pub fn die_of(signal: i32) -> io::Result<()> {
    low_level::emulate_default_handler(signal)
}
