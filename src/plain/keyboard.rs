//! Standard input, in each system's way.

use std::io::{self, Read};

/// Standard input that waits, even if another program left the terminal non-blocking.
pub struct Keyboard;

#[cfg(unix)]
impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use rustix::io::{Errno, read};
        loop {
            await_our_input();
            match read(io::stdin(), &mut *buffer) {
                Err(Errno::INTR | Errno::AGAIN) => {}
                result => return Ok(result?),
            }
        }
    }
}

/// Returns once a read would neither wait nor take what is meant for another job. One that waited
/// could be sent to the background, where it would stop the process.
#[cfg(unix)]
fn await_our_input() {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    /// bash's `fg` sends no signal to a job that is running, so the job has to look again.
    const BETWEEN_LOOKS: std::time::Duration = std::time::Duration::from_millis(50);
    let poll_input = |timeout: Option<&Timespec>| {
        let attempt = || poll(&mut [PollFd::new(&io::stdin(), PollFlags::IN)], timeout);
        rustix::io::retry_on_intr(attempt)
    };
    loop {
        let _ = poll_input(None);
        if crate::job::is_in_background() {
            std::thread::sleep(BETWEEN_LOOKS);
            continue;
        }
        // What woke us may have been the `fg` itself, which the shell has read since.
        let is_gone = poll_input(Some(&Timespec::default())) == Ok(0);
        if !is_gone {
            return;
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
