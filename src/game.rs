//! Rounds, undo and the score: all that both front ends share.

use crate::command::{Command, Order, Refusal};
use crate::rules::{Cell, IllegalMove, Mark, Outcome, Position, Rules};

/// What stays the same over all rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub before: Position,
    pub cell: Cell,
}

impl Move {
    pub fn mark(self) -> Mark {
        self.before.turn()
    }
}

/// What a player is told after acting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Welcome,
    NewRound,
    Accepted(Move),
    Undone(Move),
    Redone(Move),
    Refused(Refusal),
}

/// What a command asks of the front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Tell(Notice),
    Help,
    Quit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: [u64; 2],
    pub draws: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    position: Position,
    moves: Vec<Move>,
    undone: Vec<Cell>,
    earlier_rounds: Score,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self { setup, position: Position::new(setup.rules), ..Self::default() }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn is_over(&self) -> bool {
        self.position.outcome().is_some()
    }

    /// The score with this round's result, so an undo takes its point back.
    pub fn score(&self) -> Score {
        let mut score = self.earlier_rounds;
        match self.position.outcome() {
            Some(Outcome::Win(mark)) => score.wins[mark as usize] += 1,
            Some(Outcome::Draw) => score.draws += 1,
            None => {}
        }
        score
    }

    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn next_round(&mut self) -> Notice {
        *self = Self { earlier_rounds: self.score(), ..Self::new(self.setup) };
        Notice::NewRound
    }

    pub fn obey(&mut self, command: Command) -> Response {
        let result = match command {
            Command::Play(cell) => self.play(cell).map(Notice::Accepted),
            Command::Undo => self.undo().map(Notice::Undone),
            Command::Redo => self.redo().map(Notice::Redone),
            Command::Help => return Response::Help,
            Command::Quit => return Response::Quit,
        };
        Response::Tell(result.unwrap_or_else(Notice::Refused))
    }

    /// Plays `cell` for the side to move, whoever that is.
    pub fn play(&mut self, cell: Cell) -> Result<Move, Refusal> {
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

    fn undo(&mut self) -> Result<Move, Refusal> {
        let undone = self.moves.pop().ok_or(Refusal::NothingToUndo)?;
        self.undone.push(undone.cell);
        self.position = undone.before;
        Ok(undone)
    }

    fn redo(&mut self) -> Result<Move, Refusal> {
        self.play(*self.undone.last().ok_or(Refusal::NothingToRedo)?)
    }
}
