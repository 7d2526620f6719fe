//! The last words.

use super::{Voice, Words};
use crate::game::{Controller, Notice};
use crate::script::{self, DisplayFlags};
use crate::session::{Machine, Presence, Session};

pub struct Farewell<'a> {
    pub session: &'a Session,
    pub voice: Voice,
    pub display: DisplayFlags,
    /// What to type in place of a command's first word, where that would not be found.
    pub stand_in: Option<String>,
}

impl Farewell<'_> {
    /// Line mode has shown the board already, and told of a finished round, but for a move that the
    /// host never answered.
    pub fn after_line_mode(&self) -> Option<String> {
        let (game, last_words) = (self.session.parting_game(), self.last_words()?);
        let words = Words::new(&game, self.voice);
        if game.moves() != self.session.game().moves() {
            Some([words.board(), words.standing(), last_words].join("\n"))
        } else if self.session.presence == Presence::Awaited || game.is_over() {
            Some(last_words)
        } else {
            Some([words.standing(), last_words].join("\n"))
        }
    }

    /// What stays on the ordinary screen when the full screen has gone.
    pub fn after_the_full_screen(&self) -> Option<String> {
        if self.session.presence == Presence::Awaited {
            return self.last_words();
        }
        if script::resume_arguments(self.session, self.display).is_empty() {
            return Some(self.thanks_after(None));
        }
        let game = self.session.parting_game();
        let words = Words::new(&game, self.voice);
        Some([words.board(), words.standing(), self.last_words()?].join("\n"))
    }

    /// There are none for a guest that never got in.
    fn last_words(&self) -> Option<String> {
        let aim = match self.session.machine {
            Machine::Guest(_) if self.session.presence == Presence::Awaited => return None,
            Machine::Guest(_) => "To resume the game at one keyboard",
            Machine::Local | Machine::Host(_) => "To resume the game",
        };
        let resume = script::resume_command(self.session, self.display);
        Some(self.thanks_after(resume.map(|command| self.offer(&format!("{aim}, run"), &command))))
    }

    fn thanks_after(&self, resume: Option<String>) -> String {
        let (words, mut lines) = (Words::new(self.session.game(), self.voice), Vec::new());
        if self.session.game().left_by() == Some(Controller::Remote) {
            lines.push(words.report(&Notice::Left(Controller::Remote)));
        }
        lines.extend(resume);
        if let Some(command) = script::rejoin_command(self.session, self.display) {
            lines.push(
                self.offer("If the host is still waiting, you can join again with", &command),
            );
        }
        lines.push(words.report(&Notice::Left(Controller::Keyboard)));
        lines.join("\n")
    }

    /// The command is a promised format, so only its lead can allow for the PATH.
    fn offer(&self, lead: &str, command: &str) -> String {
        match &self.stand_in {
            Some(word) => {
                format!("{lead} this, but type {word} in place of its first word:\n{command}")
            }
            None => format!("{lead}:\n{command}"),
        }
    }
}
