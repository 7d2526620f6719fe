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
//! | [`engine`] | what each move is worth, the three levels, the coach |
//! | `command` | a typed line to a command or a refusal; coordinate notation |
//! | `game` | players, rounds, the score, who may do what, and the question for the engine |
//! | `script` | what programs read: `analyze`'s lines and the resume command |
//! | `text` | every sentence shown to a player |
//! | `plain` | line mode |
//! | `tui` | the full screen, and the only user of ratatui and crossterm |
//! | `cli` | arguments, the choice of front end, exit statuses |
//!
//! In `tui`, three sources send to one channel: `input`, `signals` and the search's `worker`. The
//! loop blocks on it, hands what is queued to the pure reducer in `app`, and has `view` draw once
//! if the state has changed. `keys` says what a key means on each screen. `regions` and `grid` say
//! where things are, for drawing and for clicks alike. `look` steps a frame down to ASCII or to no
//! colour, and `terminal` takes the terminal and gives it back.
//!
//! In `engine`, `survey` rates the moves of a position by spending its `limits` on `search`, which
//! sees a position as a `node` of open `lines` and keeps `value`s in a `table`. `opponent` and
//! `coach` draw their conclusions from the ratings.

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
