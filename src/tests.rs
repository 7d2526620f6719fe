//! What the unit tests share with those in `tests`.
#![allow(dead_code, reason = "those use the rest")]

#[path = "../tests/support/naive.rs"]
pub mod naive;
#[path = "../tests/support/wire.rs"]
pub mod wire;
