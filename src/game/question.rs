//! What a game asks of the engine. A question holds all that its answer depends on, so it can be
//! answered on any thread, and an answer is good for as long as the game asks the same.

use crate::engine::{Cancel, Hint, Level, Review};
use crate::rules::{Cell, Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Move { position: Position, level: Level, seed: u64 },
    Hint(Position),
    Review(Vec<Move>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Move(Cell),
    Hint(Hint),
    /// The question has no answer, as with a move in a finished round.
    Silence,
    Review(Review),
}

impl Question {
    /// Searches. If `cancel` is set meanwhile, the answer comes soon and must be thrown away.
    pub fn answer(&self, cancel: &Cancel) -> Answer {
        let answer = match *self {
            Self::Move { position, level, seed } => {
                level.choose_until(position, seed, cancel).map(Answer::Move)
            }
            Self::Hint(position) => Hint::find(position, cancel).map(Answer::Hint),
            Self::Review(ref moves) => Review::of(moves, cancel).map(Answer::Review),
        };
        answer.unwrap_or(Answer::Silence)
    }
}
