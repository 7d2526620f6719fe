//! The signals that end line mode, in each system's way.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::exit::Exit;

/// The number of the signal that has come, or 0 before any has.
#[derive(Clone, Default)]
pub struct Caught(Arc<AtomicUsize>);

impl Caught {
    pub fn signal(&self) -> Option<Exit> {
        match self.0.load(Ordering::SeqCst) {
            0 => None,
            number => Some(Exit::Signal(number as i32)),
        }
    }

    fn record(&self, exit: Exit) {
        if let Exit::Signal(number) = exit {
            self.0.store(number as usize, Ordering::SeqCst);
        }
    }
}

/// From now on a signal is recorded, and then `react` runs on a thread of its own.
pub fn catch(react: impl Fn(Exit) + Send + 'static) -> io::Result<Caught> {
    let caught = Caught::default();
    let on_the_thread = caught.clone();
    on_signal(move |signal| {
        on_the_thread.record(signal);
        react(signal);
    })?;
    // One kill may also end the program that feeds our input. That end can reach the loop before
    // the thread has woken, and would pass for a goodbye, so the handler itself records too.
    #[cfg(unix)]
    for &signal in fatal_signals() {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught.0), signal as usize)?;
    }
    Ok(caught)
}

/// Ctrl-C and a kill, and at a terminal also a closed window. Elsewhere `nohup` must keep working.
#[cfg(unix)]
fn fatal_signals() -> &'static [i32] {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let is_at_a_terminal = io::IsTerminal::is_terminal(&io::stdin());
    if is_at_a_terminal { &[SIGINT, SIGTERM, SIGHUP] } else { &[SIGINT, SIGTERM] }
}

#[cfg(unix)]
fn on_signal(react: impl Fn(Exit) + Send + 'static) -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new(fatal_signals())?;
    std::thread::Builder::new()
        .spawn(move || signals.forever().map(Exit::Signal).for_each(react))?;
    Ok(())
}

#[cfg(not(unix))]
fn on_signal(react: impl Fn(Exit) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || react(Exit::INTERRUPT)).map_err(io::Error::other)
}
