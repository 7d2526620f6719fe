//! What the status line has to say.

use crate::command::Refusal;
use crate::game::Notice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub notice: Notice,
    /// What the other player has done since. It comes too soon to take the notice's place.
    pub reply: Option<Notice>,
}

impl Status {
    pub fn new(notice: Notice) -> Self {
        Self { notice, reply: None }
    }

    pub fn post(&mut self, notice: Notice) {
        let is_reply = matches!(notice, Notice::Played(_) | Notice::Joined(_));
        let is_outdated = self.notice == Notice::Refused(Refusal::OutOfTurn);
        match (is_reply, self.reply.take()) {
            (true, None) if !is_outdated => self.reply = Some(notice),
            (true, Some(earlier)) => *self = Self { notice: earlier, reply: Some(notice) },
            _ => self.notice = notice,
        }
    }

    /// What the dialog must tell, since it stands in the status line's place.
    pub fn for_the_dialog(&self) -> Option<&Notice> {
        match self.reply.as_ref().unwrap_or(&self.notice) {
            news @ (Notice::Joined(_) | Notice::Refused(Refusal::OffOverTheNetwork(_))) => {
                Some(news)
            }
            _ => None,
        }
    }
}
