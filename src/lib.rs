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
//! | [`engine`] | what each move is worth, the computer's levels, hints and reviews |
//! | `command` | a typed line to a request or a refusal; coordinate notation |
//! | `game` | players, rounds, the score, who may do what, and the question for the engine |
//! | `net` | the protocol's lines as messages; beside that, the sockets and their threads |
//! | `session` | a game as this keyboard takes part in it: local, host or guest; no I/O |
//! | `script` | what programs read: `analyze`'s lines, and the resume and join commands |
//! | `text` | every sentence shown to a player, for the screen, for lines or for the ear |
//! | `exit`, `output` | how the process ends; standard output that waits |
//! | `plain` | line mode |
//! | `tui` | the full screen, and the only user of ratatui and crossterm |
//! | `cli` | arguments, the choice of front end, exit statuses |
//!
//! In `tui`, four sources send to one channel: `input`, the signals of `unix`, the search's
//! `worker` and the network. The loop blocks on it, hands what is queued to the pure reducer in
//! `app`, and has `view` draw once if the state has changed. `keys` and `clicks` say what input
//! means on each screen. `regions`, `grid` and `dialog` say where things are, for drawing and for
//! clicks alike. `look` steps a frame down to what the terminal can show, and `terminal` takes the
//! terminal and gives it back.
//!
//! In `engine`, `survey` rates the moves of a position within its `limits`. It spends them first on
//! the alpha-beta `search`, which estimates, and then through `proofs` on the `prover`, which
//! follows forcing play much further. Both see a position as a `node` of open `lines`, and remember
//! it in a `table`. `opponent`, `hint` and `review` draw their conclusions from the ratings, and
//! `tactic` says what a move does.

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
mod text;
mod tui;

pub use cli::run;

// What the unit tests share with those in `tests`, where it goes by the crate's name.
#[cfg(test)]
extern crate self as tictactoe;
#[cfg(test)]
#[path = "../tests/support/naive.rs"]
#[allow(dead_code, reason = "the other tests use the rest")]
mod naive;
#[cfg(test)]
#[path = "../tests/support/wire.rs"]
#[allow(dead_code, reason = "the other tests use the rest")]
mod wire;
