//! What the status line has to say.

use crate::command::Refusal;
use crate::game::Notice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub notice: Notice,
    /// What the other player has done since. It comes too soon to take the notice's place.
    pub reply: Option<Notice>,
    /// What changed nothing, such as a refusal. It covers the notice until the player goes on.
    pub passing: Option<Notice>,
}

impl Status {
    pub fn new(notice: Notice) -> Self {
        Self { notice, reply: None, passing: None }
    }

    /// What stands first.
    pub fn headline(&self) -> &Notice {
        self.passing.as_ref().unwrap_or(&self.notice)
    }

    pub fn post(&mut self, notice: Notice) {
        match notice {
            Notice::Refused(_) | Notice::HostRefused(_) | Notice::Sent => {
                self.forget_all_but_the_latest();
                self.passing = Some(notice);
            }
            Notice::Played(_) | Notice::Joined(_) => {
                self.forget_all_but_the_latest();
                self.passing.take_if(|passing| !outlasts_a_reply(passing));
                self.reply = Some(notice);
            }
            _ => *self = Self::new(notice),
        }
    }

    fn forget_all_but_the_latest(&mut self) {
        if let Some(reply) = self.reply.take() {
            self.notice = reply;
        }
    }

    /// What the dialog must tell, since it stands in the status line's place.
    pub fn for_the_dialog(&self) -> Option<&Notice> {
        match self.reply.as_ref().unwrap_or(self.headline()) {
            news @ (Notice::Joined(_)
            | Notice::Refused(Refusal::OffOverTheNetwork(_) | Refusal::NothingToRetry)) => {
                Some(news)
            }
            _ => None,
        }
    }
}

/// The other player's move can make some untrue.
fn outlasts_a_reply(passing: &Notice) -> bool {
    !matches!(
        passing,
        Notice::Sent
            | Notice::Refused(Refusal::OutOfTurn | Refusal::RoundNotDead | Refusal::NothingToUndo)
    )
}
