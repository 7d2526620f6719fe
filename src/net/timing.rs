//! How long a link waits for what.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Timing {
    pub ping_every: Duration,
    pub broken_after: Duration,
    pub between_retries: Duration,
    pub retry_for: Duration,
}

impl Timing {
    /// What the protocol and the manual promise.
    pub const USUAL: Self = Self {
        ping_every: Duration::from_secs(4),
        broken_after: Duration::from_secs(12),
        between_retries: Duration::from_millis(400),
        retry_for: Duration::from_secs(60),
    };
}
