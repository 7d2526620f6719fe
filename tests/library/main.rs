//! The public library, against known figures and naive implementations.

mod engine;
mod naive;
mod opponents;
mod rules;
