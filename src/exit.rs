//! How a front end says that the program is to end.

use std::time::Duration;

/// How long a front end gets, after a signal, to end the game by itself. It may be stuck in a write.
pub const LAST_WORDS: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Signal(i32),
}

impl Exit {
    /// Ctrl-C. Its signal has this number everywhere.
    pub const INTERRUPT: Self = Self::Signal(2);
    /// The window was closed.
    pub const HANG_UP: Self = Self::Signal(1);

    /// Whether the player meant to leave. After a closed window or a kill, the other machine is not
    /// told goodbye, and waits for them to come back.
    pub fn is_for_good(self) -> bool {
        matches!(self, Self::Quit | Self::INTERRUPT)
    }

    /// Ends the process as its signal would have, so that the parent sees the true cause. Where
    /// that cannot be done, returns the status that shells give to such an end.
    #[must_use]
    pub fn carry_out(self) -> u8 {
        let Self::Signal(signal) = self else { return 0 };
        // Process 1 of a container survives its own signals.
        #[cfg(unix)]
        if std::process::id() != 1 {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
        128 + signal as u8
    }
}
