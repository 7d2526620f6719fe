//! What a learner is told: a hint in a round, and a review after it.

mod hint;
mod review;
mod tactic;

pub use hint::{Hint, Others, Reason};
pub use review::{Mistake, Review};
pub use tactic::Tactic;
