//! The prompts that have yet to get their line. A script answers each one, so it gets each once.

use crate::session::Phase;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Awaited {
    Nothing,
    Move,
    /// To the offer of another round.
    Reply,
    /// The other side filled the board while a move was asked for.
    MoveThenReply,
}

impl Awaited {
    /// With the prompt of `phase`. If that changes nothing, the prompt has been made already.
    pub fn in_phase(self, phase: Phase) -> Self {
        match (phase, self) {
            (Phase::OurMove, _) => Self::Move,
            (Phase::Offer, Self::Nothing | Self::Reply) => Self::Reply,
            (Phase::Offer, Self::Move | Self::MoveThenReply) => Self::MoveThenReply,
            _ => Self::Nothing,
        }
    }

    /// Any line answers the oldest prompt, even a line that is refused.
    pub fn after_a_line(self) -> Self {
        match self {
            Self::MoveThenReply => Self::Reply,
            Self::Nothing | Self::Move | Self::Reply => Self::Nothing,
        }
    }
}
