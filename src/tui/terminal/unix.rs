//! Signals, job control and hang-ups.
//!
//! Two rules cover them. The terminal is touched only from the foreground. And a fatal signal ends
//! the process within a second, whether or not the loop is free to say farewell.

use std::io::{self, Write};
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{process, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getsid, kill_current_process_group};
use rustix::stdio::stdin;
use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;
use signal_hook::low_level::raise;

use crate::exit::{Exit, LAST_WORDS};
use crate::job::is_in_background;
use crate::output;
use crate::tui::event::{Effect, Event, Sender, Stop};

/// How long keys typed before a Ctrl-C get to reach the loop, since the signal overtakes them.
const KEYS_IN_FLIGHT: Duration = Duration::from_millis(20);
/// How long the signal thread gets to act on what woke a stopped process.
const SIGNAL_IN_FLIGHT: Duration = Duration::from_millis(100);

static CONTINUED: AtomicBool = AtomicBool::new(false);

type FatalSignals = SignalDelivery<UnixStream, SignalOnly>;

pub fn watch_signals(sender: &Sender) -> io::Result<()> {
    let (read, write) = UnixStream::pair()?;
    let fatal =
        FatalSignals::with_pipe(read, write, SignalOnly, [SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    // crossterm watches SIGWINCH too, but not before its first read nor during a half-read key.
    let others = Signals::new([SIGTSTP, SIGCONT, SIGWINCH])?;
    sender.spawn(move |sender| forward(others, &sender))?;
    sender.spawn(move |sender| die_of(await_fatal_signal(fatal), &sender))
}

fn forward(mut signals: Signals, sender: &Sender) {
    for signal in &mut signals {
        let effect = match signal {
            SIGTSTP => Effect::Suspend(Stop::Process),
            SIGCONT => {
                CONTINUED.store(true, Ordering::SeqCst);
                Effect::Retake
            }
            _ => Effect::Repaint,
        };
        sender.send(Event::Signal(effect));
    }
}

/// A closed window counts as SIGHUP. It need not bring one, and crossterm only spins on it.
fn await_fatal_signal(mut signals: FatalSignals) -> i32 {
    const BETWEEN_KEYS: Duration = Duration::from_millis(100);
    // Linux reports a hang-up unasked. Elsewhere it may come only with input, which keys bring too.
    let events = if cfg!(target_os = "linux") { PollFlags::HUP } else { PollFlags::IN };
    loop {
        let mut sources = [
            PollFd::from_borrowed_fd(stdin(), events),
            PollFd::new(signals.get_read(), PollFlags::IN),
        ];
        let _ = rustix::io::retry_on_intr(|| poll(&mut sources, None));
        let has_hung_up =
            sources[0].revents().contains(PollFlags::HUP) || !termios::isatty(stdin());
        if let Some(signal) = signals.pending().next() {
            return signal;
        }
        if has_hung_up {
            return SIGHUP;
        }
        thread::sleep(BETWEEN_KEYS);
    }
}

fn die_of(signal: i32, sender: &Sender) {
    let exit = Exit::Signal(signal);
    if !is_in_background() {
        let _ = sender.spawn(move |sender| {
            thread::sleep(KEYS_IN_FLIGHT);
            sender.send(Event::Signal(Effect::Exit(exit)));
        });
        thread::sleep(LAST_WORDS);
        // The loop is stuck in a write, so only the modes that need none can be put back.
        let _ = crossterm::terminal::disable_raw_mode();
    }
    process::exit(exit.carry_out().into())
}

/// Stays stopped until the job has the terminal. The kernel would do that too at the first touch,
/// but would stop it again so soon after a `kill` that the signal was never handled.
pub fn await_foreground() -> io::Result<()> {
    CONTINUED.store(true, Ordering::SeqCst);
    while is_in_background() {
        thread::sleep(SIGNAL_IN_FLIGHT);
        let can_stop = CONTINUED.swap(false, Ordering::SeqCst);
        if !can_stop || !is_in_background() {
            break;
        }
        kill_current_process_group(Signal::TTOU)?;
    }
    Ok(())
}

/// Ctrl-Z needs a shell above to say `fg`, and such a shell gives each job a group of its own.
pub fn can_stop(stop: Stop) -> bool {
    let Ok(foreground) = termios::tcgetpgrp(stdin()) else { return stop == Stop::Process };
    stop == Stop::Process || getsid(None) != Ok(foreground)
}

/// Returns when the process is continued.
pub fn stop(stop: Stop) -> io::Result<()> {
    match stop {
        Stop::Job => Ok(kill_current_process_group(Signal::STOP)?),
        Stop::Process => raise(SIGSTOP),
    }
}

/// Raw mode, also if a shell has undone it behind crossterm's back. Ctrl-C stays a signal, since
/// crossterm swallows every key after the start of a sequence that never ends.
pub fn set_key_modes() -> io::Result<()> {
    const NO_KEY: u8 = if cfg!(any(target_os = "linux", target_os = "android")) { 0 } else { 0xFF };
    let mut modes = termios::tcgetattr(stdin())?;
    modes.make_raw();
    let sends_us_signals = termios::tcgetpgrp(stdin()) != Err(Errno::NOTTY);
    if sends_us_signals {
        modes.local_modes |= LocalModes::ISIG | LocalModes::NOFLSH;
        modes.special_codes[SpecialCodeIndex::VQUIT] = NO_KEY;
        modes.special_codes[SpecialCodeIndex::VSUSP] = NO_KEY;
    }
    termios::tcsetattr(stdin(), OptionalActions::Now, &modes)?;
    // Another program may have left the keypad sending sequences that crossterm drops.
    output::stdout().write_all(b"\x1b>")
}

/// Not crossterm's `EnableMouseCapture`, which also asks for every motion.
pub fn report_clicks() -> io::Result<()> {
    output::stdout().write_all(b"\x1b[?1000h\x1b[?1006h")
}

pub fn discard_unread_input() {
    let _ = termios::tcflush(stdin(), QueueSelector::IFlush);
}
