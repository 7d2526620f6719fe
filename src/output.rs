//! Standard output and error that wait, even if another program left the terminal non-blocking.

use std::io::{self, ErrorKind, Stderr, Stdout, Write};
use std::thread;
use std::time::Duration;

/// How long to leave a full terminal to drain.
const PAUSE: Duration = Duration::from_millis(2);

pub struct Blocking<W>(W);

pub fn stdout() -> Blocking<Stdout> {
    Blocking(io::stdout())
}

/// Unlike `eprintln!`, writing to this does not panic on a terminal that is gone.
pub fn stderr() -> Blocking<Stderr> {
    Blocking(io::stderr())
}

impl<W: Write> Write for Blocking<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        once_there_is_room(|| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        once_there_is_room(|| self.0.flush())
    }
}

fn once_there_is_room<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match attempt() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => thread::sleep(PAUSE),
            result => return result,
        }
    }
}
