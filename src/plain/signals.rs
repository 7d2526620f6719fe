//! The signals that end line mode, in each system's way.

use std::io;

use crate::exit::Exit;

/// Ctrl-C and a kill, and at a terminal also a closed window. Elsewhere `nohup` must keep working.
#[cfg(unix)]
pub fn on_signal(react: impl Fn(Exit) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let is_at_a_terminal = io::IsTerminal::is_terminal(&io::stdin());
    let fatal: &[_] =
        if is_at_a_terminal { &[SIGINT, SIGTERM, SIGHUP] } else { &[SIGINT, SIGTERM] };
    let mut signals = signal_hook::iterator::Signals::new(fatal)?;
    std::thread::Builder::new()
        .spawn(move || signals.forever().map(Exit::Signal).for_each(react))?;
    Ok(())
}

#[cfg(not(unix))]
pub fn on_signal(react: impl Fn(Exit) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || react(Exit::INTERRUPT)).map_err(io::Error::other)
}
