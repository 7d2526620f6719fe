//! The public library, against known figures and naive implementations.

mod engine;
#[path = "../support/naive.rs"]
#[allow(dead_code, reason = "the unit tests use the rest")]
mod naive;
mod opponents;
#[path = "../support/patience.rs"]
#[allow(dead_code, reason = "other tests use the rest")]
mod patience;
mod rules;
