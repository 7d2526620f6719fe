//! What the status line has to say.

use crate::game::Notice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub notice: Notice,
    /// The other player's move since then. It comes too soon to take the notice's place.
    pub reply: Option<Notice>,
}

impl Status {
    pub fn new(notice: Notice) -> Self {
        Self { notice, reply: None }
    }

    pub fn post(&mut self, notice: Notice) {
        let is_reply = matches!(notice, Notice::Played(_));
        match (is_reply, self.reply.take()) {
            (false, _) => self.notice = notice,
            (true, None) => self.reply = Some(notice),
            (true, Some(earlier)) => *self = Self { notice: earlier, reply: Some(notice) },
        }
    }
}
