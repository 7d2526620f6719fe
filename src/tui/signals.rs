//! Signals, job control and hang-ups, turned into messages.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use rustix::stdio::stdin;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::{Exit, Message, Sender, spawn};

const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// While stopped there is nothing to restore, so fatal signals act at once. Otherwise `kill %1`
/// would wake the game in the background, only for it to stop again on reaching for the terminal.
static STOPPED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Who stops on a suspend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Process,
    /// What Ctrl-Z stops: a script that launched the game must stop too, or the shell waits on.
    Job,
}

pub fn watch(sender: &Sender) -> io::Result<()> {
    for signal in FATAL {
        flag::register_conditional_default(signal, Arc::clone(&STOPPED))?;
    }
    // crossterm watches SIGWINCH too, but not before its first read nor during a half-read key.
    let mut signals = Signals::new(FATAL.into_iter().chain([SIGTSTP, SIGWINCH]))?;
    spawn(sender, move |sender| {
        for signal in &mut signals {
            let _ = sender.send(match signal {
                SIGWINCH => Message::Repaint,
                SIGTSTP => Message::Suspend(Stop::Process),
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
    let in_foreground = rustix::termios::tcgetpgrp(stdin()) == Ok(process::getpgrp());
    STOPPED.store(true, Ordering::SeqCst);
    let result = match stop {
        Stop::Job if in_foreground => process::kill_current_process_group(Signal::STOP),
        _ => process::kill_process(process::getpid(), Signal::STOP),
    };
    STOPPED.store(false, Ordering::SeqCst);
    Ok(result?)
}

/// Ends the process as `signal` would have, so that its parent sees the true cause.
pub fn die_of(signal: i32) -> io::Result<()> {
    low_level::emulate_default_handler(signal)
}
