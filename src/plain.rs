//! Line mode: one line in for each prompt, and plain text out.

mod awaited;
mod dialogue;
mod input;
mod keyboard;
mod reader;
mod reply;
mod signals;

use std::io::{self, IsTerminal};
use std::time::Duration;

use crate::engine::Cancel;
use crate::exit::Exit;
use crate::game::Game;
use crate::launch::Launch;
use crate::net::{Link, Route};
use crate::session::Session;
use dialogue::{Dialogue, Ending};
use input::{Input, Reading};

/// A kill or a closed window may end the program at either end of a pipe this long before its
/// signal reaches us. The other machine must not be told goodbye meanwhile.
const SIGNAL_LAG: Duration = Duration::from_millis(250);

/// Plays until a player leaves or the input ends.
pub fn run(session: &mut Session, route: Option<Route>, launch: &Launch) -> io::Result<Exit> {
    let was_at_a_terminal = io::stdin().is_terminal();
    let is_networked = session.game().is_networked();
    // A script's game ends quietly, and a signal just kills it.
    let is_script = !is_networked && !was_at_a_terminal;
    let (link, interrupted) = (Link::default(), Cancel::default());
    let input = Input::start(&link, route, reading(session.game(), was_at_a_terminal))?;
    let signals = if is_script { None } else { Some(input.catch_signals(interrupted.clone())?) };
    let mut dialogue = Dialogue::new(session, launch.display, interrupted);
    let ending = dialogue.play(input, &link);
    let is_cut_short = !matches!(ending, Ok(Ending::Quit));
    let wait = if is_networked && is_cut_short { SIGNAL_LAG } else { Duration::ZERO };
    let exit = match signals.and_then(|signals| signals.recv_timeout(wait).ok()) {
        Some(signal) => signal,
        // The game has come to its own end, even if the terminal went long before.
        None if !is_cut_short => Exit::Quit,
        // A closed window ends the input before its signal comes.
        None if was_at_a_terminal && !io::stdin().is_terminal() => Exit::HANG_UP,
        None => Exit::Quit,
    };
    if exit.is_for_good() {
        link.leave();
    }
    if is_script && matches!(ending, Ok(Ending::EndOfInput)) {
        return Ok(exit);
    }
    // Also after a failure, so that the position is not lost with the input.
    let written = dialogue.say_last_words(exit, launch);
    // A signal may also have ended the program that reads our output.
    if exit == Exit::Quit {
        ending?;
        written?;
    }
    Ok(exit)
}

/// Only another machine keeps a person waiting. A side with no person is never asked for a line,
/// so it reads nothing: it outlasts its terminal, and takes none of a shell's keys.
fn reading(game: &Game, is_at_a_terminal: bool) -> Reading {
    if is_at_a_terminal && game.is_networked() && game.has_a_person_here() {
        Reading::AsTyped
    } else {
        Reading::OnRequest
    }
}
