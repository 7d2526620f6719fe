//! Line mode: one line in for each prompt, and plain text out.

mod dialogue;
mod input;
mod keyboard;
mod reader;

use std::io::{self, IsTerminal};

use crate::engine::Cancel;
use crate::exit::Exit;
use crate::launch::Launch;
use crate::net::{Link, Route};
use crate::session::Session;
use dialogue::{Dialogue, Ending};
use input::Input;

/// Plays until a player leaves or the input ends.
pub fn run(session: &mut Session, route: Option<Route>, launch: &Launch) -> io::Result<Exit> {
    // A script's game ends quietly, and Ctrl-C just kills it.
    let is_script = !session.game().is_networked() && !io::stdin().is_terminal();
    let (link, interrupted) = (Link::default(), Cancel::default());
    let input = Input::start(&link, route)?;
    if !is_script {
        input.catch_ctrl_c(interrupted.clone())?;
    }
    let mut dialogue = Dialogue::new(session, launch.display, interrupted);
    let ending = dialogue.play(input, &link);
    link.leave();
    match ending? {
        Ending::EndOfInput if is_script => Ok(Exit::Quit),
        Ending::Interrupt => {
            // Ctrl-C may also have ended the program that reads our output.
            let _ = dialogue.say_last_words(Ending::Interrupt, launch);
            Ok(Exit::INTERRUPT)
        }
        ending => {
            dialogue.say_last_words(ending, launch)?;
            Ok(Exit::Quit)
        }
    }
}
