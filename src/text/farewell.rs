//! The last words.

use super::Words;
use crate::game::Controller;
use crate::script::{self, DisplayFlags};
use crate::session::{Machine, Presence, Session};

impl Words<'_> {
    /// The last words, unless this is a guest that never got in.
    fn farewell(self, session: &Session, display: DisplayFlags) -> Option<String> {
        if session.presence == Presence::Awaited && matches!(session.machine, Machine::Guest(_)) {
            return None;
        }
        let resume = script::resume_command(session, display);
        let place = match session.machine {
            Machine::Guest(_) => " at one keyboard",
            Machine::Local | Machine::Host(_) => "",
        };
        let resume = resume.map(|command| format!("To resume the game{place}, run:\n{command}"));
        Some(self.thanks_after(resume, session, display))
    }

    /// Line mode has told of a finished round already.
    pub fn after_line_mode(self, session: &Session, display: DisplayFlags) -> Option<String> {
        let farewell = self.farewell(session, display)?;
        if session.presence == Presence::Awaited || self.game.is_over() {
            return Some(farewell);
        }
        Some(format!("{}\n{farewell}", self.standing()))
    }

    /// What stays on the ordinary screen when the full screen has gone.
    pub fn after_the_full_screen(self, session: &Session, display: DisplayFlags) -> Option<String> {
        if session.presence == Presence::Awaited {
            return self.farewell(session, display);
        }
        if script::resume_arguments(session, display).is_empty() {
            return Some(self.thanks_after(None, session, display));
        }
        Some([self.board(), self.standing(), self.farewell(session, display)?].join("\n"))
    }

    fn thanks_after(
        self,
        resume: Option<String>,
        session: &Session,
        display: DisplayFlags,
    ) -> String {
        let mut lines = Vec::new();
        if self.game.left_by() == Some(Controller::Remote) {
            lines.push(self.sentence(self.has_left()));
        }
        lines.extend(resume);
        if let Some(command) = script::rejoin_command(session, display) {
            lines
                .push(format!("If the host is still waiting, you can join again with:\n{command}"));
        }
        lines.push(self.sentence("Thank you for playing".into()));
        lines.join("\n")
    }
}
