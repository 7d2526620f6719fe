//! Standard input that Ctrl-C can end, so that the game has the last word.

use std::io::{self, PipeReader, Read};

use crate::engine::Cancel;

/// Windows cannot break off a read of the console, so there another thread must do the reading.
pub const CAN_BE_INTERRUPTED: bool = cfg!(unix);

pub struct Keyboard {
    /// Becomes readable at Ctrl-C.
    #[cfg_attr(not(unix), allow(dead_code))]
    pub interrupts: Option<PipeReader>,
}

/// From now on Ctrl-C sets `interrupted` and makes the returned pipe readable. A second one ends
/// the process, in case it is stuck in a write.
#[cfg(unix)]
pub fn catch_ctrl_c(interrupted: &Cancel) -> io::Result<PipeReader> {
    use signal_hook::consts::SIGINT;
    use signal_hook::{flag, low_level};

    let (interrupts, on_interrupt) = io::pipe()?;
    flag::register_conditional_default(SIGINT, interrupted.flag())?;
    flag::register(SIGINT, interrupted.flag())?;
    low_level::pipe::register(SIGINT, on_interrupt)?;
    Ok(interrupts)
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

#[cfg(not(unix))]
pub fn catch_ctrl_c(interrupted: &Cancel) -> io::Result<PipeReader> {
    use std::io::Write;

    let (interrupts, mut on_interrupt) = io::pipe()?;
    let interrupted = interrupted.clone();
    let handled = ctrlc::set_handler(move || {
        if interrupted.is_set() {
            std::process::exit(crate::exit::Exit::INTERRUPT.carry_out().into());
        }
        interrupted.set();
        let _ = on_interrupt.write_all(&[0]);
    });
    handled.map_err(io::Error::other)?;
    Ok(interrupts)
}

#[cfg(not(unix))]
impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        io::stdin().read(buffer)
    }
}
