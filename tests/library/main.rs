//! The public library, against known figures and naive implementations.

mod naive;
mod rules;
