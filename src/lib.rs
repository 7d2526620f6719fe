//! Tic Tac Toe for the terminal, with its rules and its engine as a library.
//!
//! ```
//! use tictactoe::engine::{self, Level, Worth};
//! use tictactoe::rules::{Cell, Outcome, Position, Rules};
//!
//! // Against a corner, only the centre holds the draw.
//! let [corner, centre] = [Cell::new(0, 0), Cell::new(1, 1)].map(Option::unwrap);
//! let mut position = Position::new(Rules::default()).play(corner)?;
//! assert_eq!(engine::analyze(position)[0], (centre, Worth::Draw));
//!
//! while let Some(cell) = engine::choose(position, Level::Hard, 7) {
//!     position = position.play(cell)?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Draw));
//! # Ok::<(), tictactoe::rules::IllegalMove>(())
//! ```
//!
//! # Map of the code
//!
//! Each module knows only those above it. [`rules`], [`engine`] and [`run`] are public, and stay
//! compatible from release to release; the rest is private so that it can change.
//!
//! | Module | Its job |
//! | --- | --- |
//! | [`rules`] | marks, cells, positions of any size, outcomes |
//! | [`engine`] | what each move is worth: `search` estimates, `prover` proves, `coach` explains |
//! | `command` | a typed line to a command or a refusal; coordinate notation |
//! | `game` | players, rounds, the score, who may do what, and the question for the engine |
//! | `net` | the protocol's lines as messages; beside that, the sockets and their threads |
//! | `session` | a game as this keyboard takes part in it, and its one `Phase`; no I/O |
//! | `script` | what programs read: `analyze`'s lines, and the resume and join commands |
//! | `text` | every sentence shown to a player, for the screen, for lines or for the ear |
//! | `exit`, `output` | how the process ends; standard output that waits |
//! | `plain` | line mode |
//! | `tui::event` | keys, events and effects, and the one channel that every source sends to |
//! | `tui::layout` | where things are, from a size and plain values |
//! | `tui::app` | the pure reducer: an event in, new state and perhaps an effect out |
//! | `tui::view` | the state to a frame: `board`, `input_box`, `status_line`, `replay_dialog` |
//! | `tui::terminal` | taking the terminal and giving it back; reading keys; signals |
//! | `tui` | the loop, and the `worker` that searches; only `tui` names ratatui or crossterm |
//! | `cli` | arguments, the choice of front end, exit statuses |
//!
//! To follow a key: `terminal` sends it to the loop as an `Event`. `app` edits the input box with
//! it, or gives the session a `Command`. The session answers with a `Notice`, which `text` puts in
//! words and `view` draws. Line mode joins that path at the command.

mod cli;
mod command;
pub mod engine;
mod exit;
mod game;
mod net;
mod output;
mod plain;
pub mod rules;
mod script;
mod session;
#[cfg(test)]
mod tests;
mod text;
mod tui;

pub use cli::run;

// What the unit tests share with those in `tests` knows the crate by its name.
#[cfg(test)]
extern crate self as tictactoe;
