//! What a learner is told: a hint and best play in a round, and a review after it.

mod best_play;
mod hint;
mod review;
mod tactic;

pub use best_play::best_play;
pub use hint::{Danger, Hint, Lesson, Others};
pub use review::{Mistake, Review};
pub use tactic::{Tactic, Track};
