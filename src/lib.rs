//! Tic Tac Toe for the terminal.

pub mod rules;
