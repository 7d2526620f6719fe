//! Standard input and Ctrl-C, in each system's way.

use std::io::{self, ErrorKind, Read};

/// Standard input that waits, even if another program left the terminal non-blocking.
pub struct Keyboard;

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match io::stdin().read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                #[cfg(unix)]
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    use rustix::event::{PollFd, PollFlags, poll};
                    let _ = poll(&mut [PollFd::new(&io::stdin(), PollFlags::IN)], None);
                }
                result => return result,
            }
        }
    }
}

#[cfg(unix)]
pub fn on_ctrl_c(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([signal_hook::consts::SIGINT])?;
    std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| handler()))?;
    Ok(())
}

#[cfg(not(unix))]
pub fn on_ctrl_c(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(handler).map_err(io::Error::other)
}
