//! Standard input that Ctrl-C can end, so that the game has the last word. It takes no thread.

use std::io::{self, PipeReader, Read};

use crate::engine::Cancel;

pub struct Keyboard {
    /// Becomes readable at Ctrl-C.
    #[cfg_attr(not(unix), allow(dead_code))]
    pub interrupts: Option<PipeReader>,
}

/// From now on Ctrl-C sets `interrupted` and makes the returned pipe readable. A second one ends
/// the process, in case it is stuck in a write.
#[cfg(unix)]
pub fn catch_ctrl_c(interrupted: &Cancel) -> io::Result<Option<PipeReader>> {
    use signal_hook::consts::SIGINT;
    use signal_hook::{flag, low_level};

    let (interrupts, on_interrupt) = io::pipe()?;
    flag::register_conditional_default(SIGINT, interrupted.flag())?;
    flag::register(SIGINT, interrupted.flag())?;
    low_level::pipe::register(SIGINT, on_interrupt)?;
    Ok(Some(interrupts))
}

#[cfg(unix)]
impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use rustix::event::{PollFd, PollFlags, poll};
        use rustix::io::{Errno, read, retry_on_intr};
        use rustix::stdio::stdin;

        loop {
            let mut sources = vec![PollFd::from_borrowed_fd(stdin(), PollFlags::IN)];
            sources.extend(self.interrupts.iter().map(|pipe| PollFd::new(pipe, PollFlags::IN)));
            retry_on_intr(|| poll(&mut sources, None))?;
            if sources.get(1).is_some_and(|interrupts| !interrupts.revents().is_empty()) {
                return Ok(0);
            }
            match read(stdin(), &mut *buffer) {
                // Another program has left the terminal non-blocking.
                Err(Errno::AGAIN) => {}
                result => return Ok(result?),
            }
        }
    }
}

/// Windows cannot break off a read of the console, so there Ctrl-C just ends the process.
#[cfg(not(unix))]
pub fn catch_ctrl_c(_: &Cancel) -> io::Result<Option<PipeReader>> {
    Ok(None)
}

#[cfg(not(unix))]
impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        io::stdin().read(buffer)
    }
}
