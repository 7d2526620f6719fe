//! What a player is told when something has happened. Each notice has words.

use super::Controller;
use crate::command::Refusal;
use crate::engine::Mistake;
use crate::rules::{Mark, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Welcome,
    NewRound,
    Accepted(Move),
    /// By the computer, or at the other machine.
    Played(Move),
    /// The coach's advice, or that it is on its way.
    Hint,
    BestPlay,
    /// A move, and the computer's reply if that went with it.
    Undone(Move, Option<Move>),
    Redone(Move, Option<Move>),
    /// The round is back where it was lost.
    Retrying(Mistake),
    /// The same, and this move is made in place of the one that lost.
    Retried(Move),
    /// Every move is taken back.
    Restarted,
    PlayedOut,
    PlayOutUndone,
    /// One side wants another round, and the other has yet to answer.
    Agreed(Controller),
    /// A guest's command is on its way to the host.
    Sent,
    /// Someone at another machine has taken the seat that has this mark.
    Joined(Mark),
    Reconnected,
    Left(Controller),
    Refused(Refusal),
    HostRefused(String),
}
