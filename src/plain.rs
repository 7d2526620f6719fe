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
use crate::session::{Presence, Session};
use dialogue::{Dialogue, Ending};
use input::{Input, Reading};

/// A kill or a closed window may end the program at either end of a pipe this long before its
/// signal reaches us. That signal decides how we exit, and whether the other machine is told goodbye.
const SIGNAL_LAG: Duration = Duration::from_millis(250);

/// Plays until a player leaves or the input ends.
pub fn run(session: &mut Session, route: Option<Route>, launch: &Launch) -> io::Result<Exit> {
    let was_at_a_terminal = io::stdin().is_terminal();
    // A script's game ends quietly, and a signal just kills it.
    let is_script = !session.game().is_networked() && !was_at_a_terminal;
    let (link, interrupted) = (Link::default(), Cancel::default());
    let input = Input::start(reading(session.game(), was_at_a_terminal))?;
    let signals = if is_script { None } else { Some(input.catch_signals(interrupted.clone())?) };
    let mut dialogue = Dialogue::new(session, launch.display, interrupted);
    let ending = dialogue.play(input, route, &link);
    let wait = wait_for_a_signal(&ending, dialogue.session());
    let exit = match signals.and_then(|signals| signals.recv_timeout(wait).ok()) {
        Some(signal) => signal,
        // The game has come to its own end, even if the terminal went long before.
        None if matches!(ending, Ok(Ending::Quit)) => Exit::Quit,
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

/// How long a signal gets to show that it was the cause of this `ending`.
fn wait_for_a_signal(ending: &io::Result<Ending>, session: &Session) -> Duration {
    match ending {
        // Meanwhile the seat could be taken, for a game that would end at once.
        _ if session.presence() == Presence::Awaited => Duration::ZERO,
        Err(_) => SIGNAL_LAG,
        // At a terminal too, since one may send Ctrl-D as it closes.
        Ok(Ending::EndOfInput) if session.game().is_networked() => SIGNAL_LAG,
        Ok(Ending::EndOfInput | Ending::Quit) => Duration::ZERO,
    }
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
