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
//! for _ in position.legal_moves() {
//!     position = position.play(engine::choose(position, Level::Hard, 7).unwrap())?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Draw));
//! # Ok::<(), tictactoe::rules::IllegalMove>(())
//! ```
//!
//! [`rules`], [`engine`] and [`run`] are public, and stay compatible from release to release. The
//! rest is private so that it can change.
//!
//! # Where to start
//!
//! These seven files are the heart of the game of two people at one keyboard. Read them in order:
//!
//! 1. `rules.rs`: a position, and a move on it.
//! 2. `command/keys.rs`: the table of the keys of a round.
//! 3. `game.rs`: `obey` takes a command, and answers with a notice or a refusal.
//! 4. `tui/app.rs`: `update` takes an event, and changes the state.
//! 5. `tui/app/keys.rs`: what a key means on each screen. `intent.rs` beside it carries that out.
//! 6. `tui/view.rs`: `draw` lays out that state's widgets.
//! 7. `tui.rs`: the loop that waits, updates and draws.
//!
//! Between 3 and 4 stands `session`, which in a local game only passes commands on. Skip it at
//! first, with `net` (two machines), `engine` (the computer and the coach), `plain` (line mode) and
//! `tui::terminal` (signals, and the quirks of terminals).
//!
//! # Our words
//!
//! - A *round* is one board. A *game* is its rounds and their score.
//! - A *seat* is a player's place for the whole game, whichever mark they have in a round.
//! - A key's *action* is a *command*, which goes to the game, or a *topic*, such as help, which the
//!   front end shows by itself.
//! - An *intent* is what a key or a click would do on the screen in view. A *slip* is one that was
//!   meant for the screen before, such as the second half of a double click.
//! - A *notice* is what has just happened, as a value. Only `text` puts it in words.
//! - A *question* is a search that the game is waiting for. Any thread may answer it.
//! - A *survey* rates every move of a position, within a budget.
//! - A *story* is the moves that see why or best play tells, a *step* at a time.
//! - A *double* is a move that prepares two forks, which no one reply can stop.
//! - A move's *worth* is a proved win, draw or loss, or else unknown.
//!
//! # The map
//!
//! Each module knows only those above it.
//!
//! | Module | Its job |
//! | --- | --- |
//! | [`rules`] | marks, cells, positions of any size, outcomes |
//! | [`engine`] | what each move is worth: `search` estimates, `prover` proves, `coach` explains |
//! | `command` | the keys; a typed line to an action or a refusal; coordinate notation |
//! | `game` | players, rounds, the score, who may do what, and the question for the engine |
//! | `net` | the protocol's messages and its handshake; beside those, the sockets and threads |
//! | `session` | a game as this keyboard takes part in it, and its one `Phase`; no I/O |
//! | `script` | what programs read: `analyze`'s lines, and the resume and join commands |
//! | `text` | the sentences shown to a player, for the screen, for lines or for the ear |
//! | `launch`, `exit`, `output` | how the process began, and ends; standard output that waits |
//! | `job` | whether a shell has the process in the background |
//! | `plain` | line mode |
//! | `tui::event` | keys, events and effects, and the one channel that every source sends to |
//! | `tui::look` | which characters and colours the terminal can show |
//! | `tui::layout` | where things are, from a size and plain values |
//! | `tui::app` | the pure reducer: an event in, new state and perhaps an effect out |
//! | `tui::view` | the state to widgets: `board`, `input_box`, `status_line`, `replay_dialog` |
//! | `tui::terminal` | taking the terminal and giving it back; reading keys; signals |
//! | `tui` | the loop, and the `worker` that searches; only `tui` names ratatui or crossterm |
//! | `cli` | arguments, the choice of front end, exit statuses |
//! | `main`, `restart` | outside the library: the program, and hiding `join`'s code from `ps` |
//!
//! # How to add
//!
//! - **A key that changes the game.** Add a `Command`, and its row in `KEYS`. The compiler then
//!   asks who may give it, what it does, and what a guest sends for it.
//! - **A key that shows something.** Add a `Topic`, and its row in `KEYS`. The compiler then asks
//!   what the full screen and line mode do for it. For a page of text, add a `Page` to `help_pages`,
//!   and it asks for the lines. For a screen with keys of its own, add a `Screen`, and it asks for
//!   its keys, clicks, pastes, widgets and footer.
//! - With either kind, the parser, the footer and help follow from the row, and a test fails until
//!   the README and the man page have the key.
//! - **A sentence.** Add a `Notice` or a `Refusal`, and the compiler asks for its words in
//!   `text/notices.rs`. If they take more than two rows of 30 columns, give them a short form.
//! - **A message on the wire.** Add it to `FromHost` or `FromGuest` in `net/protocol.rs`. The
//!   compiler asks for its text, and for what the other end does with it. It does not ask for its
//!   word in `parse`, without which it is ignored as unknown. Add that, and tell the man page.
//! - **A level.** Add a [`Level`](engine::Level), and list it in `Controller::LOCAL`, which the
//!   flags and the panel offer. The compiler asks for its name, its way to choose and its note.

mod cli;
mod command;
pub mod engine;
mod exit;
mod game;
#[cfg(unix)]
mod job;
mod launch;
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
