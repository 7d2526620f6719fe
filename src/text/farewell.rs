//! The last words.

use super::{Voice, Words};
use crate::game::{Controller, Notice};
use crate::script::{self, DisplayFlags};
use crate::session::{Machine, Presence, Session};

pub struct Farewell<'a> {
    pub session: &'a Session,
    pub voice: Voice,
    pub display: DisplayFlags,
    /// How a command starts, so that it runs this program.
    pub program: String,
}

impl Farewell<'_> {
    /// Line mode has shown the board already, and told of a finished round, but for a move that the
    /// host never answered.
    pub fn after_line_mode(&self) -> Option<String> {
        let (game, last_words) = (self.session.parting_game(), self.last_words()?);
        let (words, mut lines) = (Words::new(&game, self.voice), Vec::new());
        let has_an_unseen_move = game.moves() != self.session.game().moves();
        if has_an_unseen_move {
            lines.push(words.board());
        }
        if has_an_unseen_move || (self.session.presence() != Presence::Awaited && !game.is_over()) {
            lines.extend(words.standing());
        }
        lines.push(last_words);
        Some(lines.join("\n"))
    }

    /// What stays on the ordinary screen when the full screen has gone.
    pub fn after_the_full_screen(&self) -> Option<String> {
        if self.session.presence() == Presence::Awaited {
            return self.last_words();
        }
        if script::resume_arguments(self.session, self.display).is_empty() {
            return Some(self.thanks_after(None));
        }
        let game = self.session.parting_game();
        let (words, mut lines) = (Words::new(&game, self.voice), Vec::new());
        if !game.moves().is_empty() {
            lines.push(words.board());
        }
        lines.extend(words.standing());
        lines.extend(self.last_words());
        Some(lines.join("\n"))
    }

    /// There are none for a guest that never got in.
    fn last_words(&self) -> Option<String> {
        let aim = match self.session.machine() {
            Machine::Guest(_) if self.session.presence() == Presence::Awaited => return None,
            Machine::Guest(_) => "To resume the game at one keyboard",
            Machine::Local | Machine::Host(_) => "To resume the game",
        };
        let command = script::resume_command(&self.program, self.session, self.display);
        Some(self.thanks_after(Some(format!("{aim}, run:\n{command}"))))
    }

    fn thanks_after(&self, resume: Option<String>) -> String {
        let (words, mut lines) = (Words::new(self.session.game(), self.voice), Vec::new());
        if self.session.game().left_by() == Some(Controller::Remote) {
            lines.push(words.report(&Notice::Left(Controller::Remote)));
        }
        lines.extend(resume);
        if let Some(command) = script::rejoin_command(&self.program, self.session, self.display) {
            lines
                .push(format!("If the host is still waiting, you can join again with:\n{command}"));
        }
        lines.push(words.report(&Notice::Left(Controller::Keyboard)));
        lines.join("\n")
    }
}
