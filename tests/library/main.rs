//! The public library, against known figures and naive implementations.

mod engine;
#[path = "../support/naive.rs"]
mod naive;
mod opponents;
mod rules;
