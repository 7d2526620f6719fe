//! How far undo and redo go.

use super::{Game, Notice};
use crate::command::Refusal;
use crate::rules::Mark;

impl Game {
    /// Undo and redo pass over the computer's turns, unless there are no others.
    fn history_skips(&self, turn: Mark) -> bool {
        self.player(turn).level().is_some() && self.setup.has_people()
    }

    pub(super) fn move_to_undo(&self) -> Option<usize> {
        let last_own = self.moves().iter().rposition(|played| !self.history_skips(played.mark()));
        self.round.played_out_from().or(last_own)
    }

    pub(super) fn undo(&mut self) -> Result<Notice, Refusal> {
        let index = self.move_to_undo().ok_or(Refusal::NothingToUndo)?;
        let was_played_out = self.round.played_out_from().is_some();
        let undone = self.round.undo_from(index)?;
        Ok(if was_played_out { Notice::PlayOutUndone } else { Notice::Undone(undone) })
    }

    pub(super) fn redo(&mut self) -> Result<Notice, Refusal> {
        let redone = self.round.redo()?;
        if self.history_skips(self.position().turn()) && self.round.can_redo() {
            self.round.redo()?;
        }
        let is_played_out = self.round.played_out_from().is_some();
        Ok(if is_played_out { Notice::PlayedOut } else { Notice::Redone(redone) })
    }
}
