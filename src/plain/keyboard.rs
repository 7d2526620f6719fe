//! Standard input and the signals that end the game, in each system's way.

use std::io::{self, Read};

use crate::exit::Exit;

/// Standard input that waits, even if another program left the terminal non-blocking.
pub struct Keyboard;

#[cfg(unix)]
impl Read for Keyboard {
    /// It waits in `poll`. A read would stop a job in the background again, as soon as `kill` had
    /// woken it to die.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use rustix::event::{PollFd, PollFlags, poll};
        use rustix::io::{Errno, read, retry_on_intr};
        loop {
            let _ = retry_on_intr(|| poll(&mut [PollFd::new(&io::stdin(), PollFlags::IN)], None));
            match read(io::stdin(), &mut *buffer) {
                Err(Errno::INTR | Errno::AGAIN) => {}
                result => return Ok(result?),
            }
        }
    }
}

#[cfg(not(unix))]
impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match io::stdin().read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

/// Ctrl-C, and at a terminal also a kill or a closed window. Elsewhere `nohup` must keep working.
#[cfg(unix)]
pub fn on_signal(handler: impl Fn(Exit) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let is_at_a_terminal = io::IsTerminal::is_terminal(&io::stdin());
    let caught: &[_] = if is_at_a_terminal { &[SIGINT, SIGTERM, SIGHUP] } else { &[SIGINT] };
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    std::thread::Builder::new()
        .spawn(move || signals.forever().map(Exit::Signal).for_each(handler))?;
    Ok(())
}

#[cfg(not(unix))]
pub fn on_signal(handler: impl Fn(Exit) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || handler(Exit::INTERRUPT)).map_err(io::Error::other)
}
