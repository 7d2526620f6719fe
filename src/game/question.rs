//! What a game asks of the engine. A question holds all that its answer depends on, so it can be
//! answered on any thread, and an answer is good for as long as the game asks the same.

use crate::engine::{Cancel, Hint, Level, Mistake};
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
    /// The search has nothing that it can vouch for.
    Silence,
    Mistake(Mistake),
}

impl Question {
    /// Searches. If `cancel` is set meanwhile, the answer comes soon and must be thrown away.
    pub fn answer(&self, cancel: &Cancel) -> Answer {
        let answer = match *self {
            Self::Move { position, level, seed } => {
                level.choose_until(position, seed, cancel).map(Answer::Move)
            }
            Self::Hint(position) => Hint::find(position, cancel).map(Answer::Hint),
            Self::Review(ref moves) => Mistake::find(moves, cancel).map(Answer::Mistake),
        };
        answer.unwrap_or(Answer::Silence)
    }
}
