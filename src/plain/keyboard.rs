//! Standard input that Ctrl-C can end, so that the game has the last word. It takes no thread.

use std::io::{self, PipeReader, Read};

use crate::engine::Cancel;

#[derive(Default)]
pub struct Keyboard {
    /// Becomes readable at Ctrl-C.
    #[cfg_attr(not(unix), allow(dead_code))]
    interrupts: Option<PipeReader>,
}

#[cfg(unix)]
impl Keyboard {
    /// From now on Ctrl-C sets `interrupted` and ends the input. A second one ends the process, in
    /// case it is stuck in a write.
    pub fn catching_ctrl_c(interrupted: &Cancel) -> io::Result<Self> {
        use signal_hook::consts::SIGINT;
        use signal_hook::{flag, low_level};

        let (interrupts, on_interrupt) = io::pipe()?;
        flag::register_conditional_default(SIGINT, interrupted.flag())?;
        flag::register(SIGINT, interrupted.flag())?;
        low_level::pipe::register(SIGINT, on_interrupt)?;
        Ok(Self { interrupts: Some(interrupts) })
    }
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
impl Keyboard {
    /// Windows cannot break off a read of the console, so there Ctrl-C just ends the process.
    pub fn catching_ctrl_c(_: &Cancel) -> io::Result<Self> {
        Ok(Self::default())
    }
}

#[cfg(not(unix))]
impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        io::stdin().read(buffer)
    }
}
