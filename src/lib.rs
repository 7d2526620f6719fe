//! Tic Tac Toe for the terminal.

mod cli;
mod command;
pub mod engine;
mod game;
mod plain;
pub mod rules;
mod text;
mod tui;

pub use cli::run;
