//! Rounds, undo and the score: all that both front ends share.

mod question;

pub use question::{Answer, Question};

use crate::command::{Command, Order, Refusal};
use crate::engine::{Hint, Level, Mistake};
use crate::rules::{Cell, IllegalMove, Mark, Move, Outcome, Position, Rules};

/// What stays the same over all rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub order: Order,
    pub computers: [Option<Level>; 2],
    pub seed: u64,
}

impl Setup {
    /// The level at which the computer plays `mark`, unless a person does.
    pub fn computer(self, mark: Mark) -> Option<Level> {
        self.computers[mark as usize]
    }

    pub fn has_people(self) -> bool {
        self.computers.contains(&None)
    }
}

/// What a player is told after acting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Welcome,
    NewRound,
    Accepted(Move),
    ComputerPlayed(Move, Level),
    /// The game's hint, or that it is on its way.
    Hint,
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

/// What the coach has to say about the position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Advice {
    #[default]
    Unasked,
    HintWanted,
    Given(Answer),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    position: Position,
    moves: Vec<Move>,
    undone: Vec<Cell>,
    advice: Advice,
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

    /// The computer's level, if it is the one to move.
    pub fn thinker(&self) -> Option<Level> {
        self.setup.computer(self.position.turn()).filter(|_| !self.is_over())
    }

    pub fn hint(&self) -> Option<&Hint> {
        if let Advice::Given(Answer::Hint(hint)) = &self.advice { Some(hint) } else { None }
    }

    pub fn mistake(&self) -> Option<Mistake> {
        if let Advice::Given(Answer::Mistake(mistake)) = self.advice { Some(mistake) } else { None }
    }

    pub fn can_undo(&self) -> bool {
        self.moves.iter().any(|played| self.is_stop(played.before))
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn obey(&mut self, command: Command) -> Response {
        let result = match command {
            Command::Play(_) | Command::Hint if self.thinker().is_some() => Err(Refusal::OutOfTurn),
            Command::Hint => {
                if self.advice == Advice::Unasked {
                    self.advice = Advice::HintWanted;
                }
                Ok(Notice::Hint)
            }
            Command::Play(cell) => self.play(cell).map(Notice::Accepted),
            Command::NextRound => {
                *self = Self { earlier_rounds: self.score(), ..Self::new(self.setup) };
                Ok(Notice::NewRound)
            }
            Command::Undo => self.undo().map(Notice::Undone),
            Command::Redo => self.redo().map(Notice::Redone),
            Command::Help => return Response::Help,
            Command::Quit => return Response::Quit,
        };
        Response::Tell(result.unwrap_or_else(Notice::Refused))
    }

    /// The search that the game is waiting for.
    pub fn question(&self) -> Option<Question> {
        let position = self.position;
        if let Some(level) = self.thinker() {
            // A seed for this turn alone, so that no undo or cancelled search changes later ones.
            let Score { wins: [x, o], draws } = self.earlier_rounds;
            let turn = (x + o + draws) << 8 | self.moves.len() as u64;
            let seed = fastrand::Rng::with_seed(self.setup.seed).u64(..) ^ turn;
            return Some(Question::Move { position, level, seed });
        }
        match (&self.advice, position.outcome()) {
            (Advice::HintWanted, None) => Some(Question::Hint(position)),
            (Advice::Unasked, Some(Outcome::Win(_))) => Some(Question::Review(self.moves.clone())),
            _ => None,
        }
    }

    /// Takes an answer, unless its question is no longer asked. Returns the notice of a move.
    pub fn accept(&mut self, question: &Question, answer: Answer) -> Option<Notice> {
        self.question().filter(|asked| asked == question)?;
        if let (Answer::Move(cell), Some(level)) = (&answer, self.thinker()) {
            return Some(Notice::ComputerPlayed(self.play(*cell).ok()?, level));
        }
        self.advice = Advice::Given(answer);
        None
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
        self.advice = Advice::Unasked;
        if self.undone.pop() != Some(cell) {
            self.undone.clear();
        }
        Ok(played)
    }

    /// Whether undo and redo stop at `position`: on a person's turn, or on any if there is none.
    fn is_stop(&self, position: Position) -> bool {
        self.setup.computer(position.turn()).is_none() || !self.setup.has_people()
    }

    fn undo(&mut self) -> Result<Move, Refusal> {
        let stop = self.moves.iter().rposition(|played| self.is_stop(played.before));
        let stop = stop.ok_or(Refusal::NothingToUndo)?;
        let undone = self.moves[stop];
        self.undone.extend(self.moves.drain(stop..).rev().map(|played| played.cell));
        self.position = undone.before;
        self.advice = Advice::Unasked;
        Ok(undone)
    }

    fn redo(&mut self) -> Result<Move, Refusal> {
        let redone = self.play(*self.undone.last().ok_or(Refusal::NothingToRedo)?)?;
        if let Some(&reply) = self.undone.last().filter(|_| !self.is_stop(self.position)) {
            self.play(reply)?;
        }
        Ok(redone)
    }
}
