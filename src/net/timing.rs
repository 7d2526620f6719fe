//! How long a link waits for what.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Timing {
    /// How long the host gives a connection to say who it is.
    pub time_to_join: Duration,
    /// How long the guest gives one try, from looking up the name to the first board.
    pub each_try: Duration,
    pub ping_every: Duration,
    pub broken_after: Duration,
    pub between_retries: Duration,
    pub retry_for: Duration,
}

impl Timing {
    /// What the protocol and the manual promise.
    pub const USUAL: Self = Self {
        time_to_join: Duration::from_secs(10),
        each_try: Duration::from_secs(8),
        ping_every: Duration::from_secs(4),
        broken_after: Duration::from_secs(12),
        between_retries: Duration::from_millis(400),
        retry_for: Duration::from_secs(60),
    };
}
