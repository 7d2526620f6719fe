//! The moves of one round, and those that were taken back.

use crate::command::Refusal;
use crate::rules::{Cell, IllegalMove, Move, Position, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    position: Position,
    moves: Vec<Move>,
    /// The next to be put back is last.
    undone: Vec<Cell>,
    /// The moves after these are undone and redone as one, so an undo leaves this as it is.
    moves_before_play_out: Option<usize>,
}

impl Round {
    pub fn new(rules: Rules) -> Self {
        Self {
            position: Position::new(rules),
            moves: Vec::new(),
            undone: Vec::new(),
            moves_before_play_out: None,
        }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn is_played_out(&self) -> bool {
        self.moves_before_play_out.is_some() && !self.can_redo()
    }

    /// Plays `cell`. What was taken back is forgotten, unless this is the same move again.
    pub fn play(&mut self, cell: Cell) -> Result<Move, Refusal> {
        let played = self.place(cell)?;
        self.moves_before_play_out = None;
        Ok(played)
    }

    /// Fills the free cells, row by row.
    pub fn play_out(&mut self) -> Result<(), Refusal> {
        self.moves_before_play_out = Some(self.moves.len());
        for cell in self.position.free() {
            self.place(cell)?;
        }
        Ok(())
    }

    fn place(&mut self, cell: Cell) -> Result<Move, Refusal> {
        let played = Move { before: self.position, cell };
        self.position = self.position.play(cell).map_err(|illegal| match illegal {
            IllegalMove::RoundOver => Refusal::RoundOver,
            IllegalMove::OffBoard => Refusal::OutOfRange,
            IllegalMove::Taken(mark) => Refusal::Taken(cell, mark),
        })?;
        self.moves.push(played);
        if self.undone.pop() != Some(cell) {
            self.undone.clear();
        }
        Ok(played)
    }

    /// Takes back the move at `index` and all after it.
    pub fn undo_from(&mut self, index: usize) -> Result<Move, Refusal> {
        let &first_undone = self.moves.get(index).ok_or(Refusal::NothingToUndo)?;
        self.undone.extend(self.moves.drain(index..).rev().map(|played| played.cell));
        self.position = first_undone.before;
        Ok(first_undone)
    }

    pub fn undo_play_out(&mut self) -> Result<Move, Refusal> {
        self.undo_from(self.moves_before_play_out.ok_or(Refusal::NothingToUndo)?)
    }

    pub fn redo(&mut self) -> Result<Move, Refusal> {
        let &cell = self.undone.last().ok_or(Refusal::NothingToRedo)?;
        let was_played_out = self.moves_before_play_out == Some(self.moves.len());
        let redone = self.place(cell)?;
        if was_played_out {
            while let Some(&cell) = self.undone.last() {
                self.place(cell)?;
            }
        }
        Ok(redone)
    }
}
