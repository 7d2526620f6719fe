//! What a game asks of the engine. A question holds all that its answer depends on, so it can be
//! answered on any thread, and an answer is good for as long as the game asks the same.

use crate::engine::{Budget, Cancel, Hint, Level, Limits, Mistake, Review, Task, best_play};
use crate::rules::{Cell, Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Move { position: Position, level: Level, seed: u64 },
    Hint { position: Position, last: Option<Move>, blamed: Vec<Mistake> },
    BestPlay { position: Position, first: Cell },
    Review { moves: Vec<Move>, blamed: Vec<Mistake> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Move(Cell),
    Hint(Hint),
    BestPlay(BestPlay),
    Review(Review),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BestPlay {
    Found(Vec<Move>),
    RanOut,
}

impl Question {
    /// Searches. There is no answer if `cancel` is set meanwhile, or if there is nothing to ask.
    pub fn answer(&self, cancel: &Cancel) -> Option<Answer> {
        self.answer_within(Limits::ANALYSIS, cancel)
    }

    /// The `limits` are the coach's. Each of the computer's levels has its own.
    pub fn answer_within(&self, limits: Limits, cancel: &Cancel) -> Option<Answer> {
        let budget = |task| Budget::new(task, limits, cancel);
        let answer = match *self {
            Self::Move { position, level, seed } => {
                Answer::Move(level.choose_until(position, seed, cancel)?)
            }
            Self::Hint { position, last, ref blamed } => {
                Answer::Hint(Hint::find(position, blamed, &budget(Task::Hint))?.against(last))
            }
            Self::BestPlay { position, first } => {
                let line = best_play(position, Some(first), &budget(Task::BestPlay));
                Answer::BestPlay(line.map_or(BestPlay::RanOut, BestPlay::Found))
            }
            Self::Review { ref moves, ref blamed } => {
                Answer::Review(Review::of(moves, blamed, &budget(Task::Review))?)
            }
        };
        if cancel.is_set() { None } else { Some(answer) }
    }
}
