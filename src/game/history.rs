//! How far undo and redo go.

use super::{Advice, Game, Notice};
use crate::command::Refusal;
use crate::rules::Mark;

impl Game {
    /// Undo and redo pass over the computer's turns, unless there are no others.
    fn history_skips(&self, turn: Mark) -> bool {
        self.player(turn).level().is_some() && self.setup.has_people()
    }

    fn last_move_not_skipped(&self) -> Option<usize> {
        self.moves().iter().rposition(|played| !self.history_skips(played.mark()))
    }

    pub(super) fn can_undo(&self) -> bool {
        self.round.is_played_out() || self.last_move_not_skipped().is_some()
    }

    pub(super) fn undo(&mut self) -> Result<Notice, Refusal> {
        if self.round.is_played_out() {
            self.round.undo_play_out()?;
            return Ok(Notice::PlayOutUndone);
        }
        let index = self.last_move_not_skipped().ok_or(Refusal::NothingToUndo)?;
        let reply = self.moves().get(index + 1).copied();
        Ok(Notice::Undone(self.round.undo_from(index)?, reply))
    }

    /// Takes back all that undo could. A computer that opened would only open again.
    pub(super) fn restart(&mut self) -> Option<Notice> {
        let first = self.moves().iter().position(|played| !self.history_skips(played.mark()))?;
        self.round.undo_from(first).ok()?;
        self.advice = Advice::default();
        Some(Notice::Restarted)
    }

    pub(super) fn redo(&mut self) -> Result<Notice, Refusal> {
        let redone = self.round.redo()?;
        let has_a_reply = self.history_skips(self.position().turn()) && self.round.can_redo();
        let reply = if has_a_reply { Some(self.round.redo()?) } else { None };
        Ok(if self.round.is_played_out() {
            Notice::PlayedOut
        } else {
            Notice::Redone(redone, reply)
        })
    }
}
