//! Bounds on the tests' waits, so that a broken rule is a red test and not a hung suite.

use std::cell::OnceCell;
use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{process, thread};

/// How long any one wait may take.
pub const PATIENCE: Duration = Duration::from_secs(40);
/// Longer, since a wait that gives up by itself can say more of what went wrong.
const WHOLE_TEST: Duration = Duration::from_secs(50);

/// Calls off its alarm when it is dropped.
pub struct Watchdog {
    _calls_off: Sender<()>,
}

impl Watchdog {
    pub fn new(limit: Duration, alarm: impl FnOnce() + Send + 'static) -> Self {
        let (sender, dropped) = mpsc::channel();
        thread::spawn(move || {
            if dropped.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
                alarm();
            }
        });
        Self { _calls_off: sender }
    }
}

/// Ends the suite if this thread's test is still running after a while. A thread cannot be stopped,
/// so nothing less bounds a loop in the code under test. Helpers that run it call this.
pub fn watch_this_test() {
    thread_local!(static WATCHDOG: OnceCell<Watchdog> = const { OnceCell::new() });
    WATCHDOG.with(|watchdog| {
        watchdog.get_or_init(|| {
            let name = thread::current().name().unwrap_or("a test's thread").to_owned();
            Watchdog::new(WHOLE_TEST, move || {
                // The harness would keep back what `eprintln!` prints.
                let _ = writeln!(io::stderr(), "test {name} ... FAILED: it hangs");
                process::exit(101);
            })
        });
    });
}

/// For a condition that no event announces.
#[track_caller]
pub fn poll<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(Instant::now() < deadline, "the wait ran out");
        thread::sleep(Duration::from_micros(200));
    }
}
