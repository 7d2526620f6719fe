//! Tic Tac Toe for the terminal.

mod cli;
mod command;
mod game;
mod plain;
pub mod rules;
mod text;

pub use cli::run;
