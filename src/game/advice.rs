//! A game's dealings with the engine: the computer's moves, hints, and the review.

use super::{Answer, Controller, Game, Notice, Question};
use crate::command::{Command, Refusal};
use crate::engine::{Hint, Mistake, Review};
use crate::rules::Outcome;

/// What the coach has to say about the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Unasked,
    HintWanted,
    /// The loser wants to go back to the losing move, once the review has found it.
    RetryWanted,
    Given(Answer),
}

impl Game {
    pub fn hint(&self) -> Option<&Hint> {
        match &self.advice {
            Advice::Given(Answer::Hint(hint)) => Some(hint),
            _ => None,
        }
    }

    pub fn review(&self) -> Option<Review> {
        match self.advice {
            Advice::Given(Answer::Review(review)) => Some(review),
            _ => None,
        }
    }

    pub fn mistake(&self) -> Option<Mistake> {
        match self.review() {
            Some(Review::Mistake(mistake)) => Some(mistake),
            _ => None,
        }
    }

    /// Whether this keyboard can go back to a move that the review has named.
    pub fn offers_retry(&self) -> bool {
        self.mistake().is_some() && self.allows(Command::Retry)
    }

    /// The search that the game is waiting for.
    pub fn question(&self) -> Option<Question> {
        let position = self.position();
        if let Some(Controller::Computer(level)) = self.to_move() {
            let seed = self.setup.seed.for_turn(self.earlier_rounds.rounds(), self.moves().len());
            return Some(Question::Move { position, level, seed });
        }
        match (&self.advice, position.outcome()) {
            (Advice::HintWanted, None) => Some(Question::Hint(position)),
            (Advice::Unasked | Advice::RetryWanted, Some(Outcome::Win(_))) => {
                Some(Question::Review(self.moves().to_vec()))
            }
            _ => None,
        }
    }

    /// Takes an answer, unless its question is no longer asked. A change of the board has a notice.
    pub fn accept(&mut self, question: &Question, answer: Answer) -> Option<Notice> {
        if self.question().as_ref() != Some(question) {
            return None;
        }
        if let (&Question::Move { level, .. }, &Answer::Move(cell)) = (question, &answer) {
            return self.obey(Controller::Computer(level), Command::Play(cell)).ok();
        }
        let retry_is_wanted = self.advice == Advice::RetryWanted;
        self.advice = Advice::Given(answer);
        if retry_is_wanted { self.obey(Controller::Keyboard, Command::Retry).ok() } else { None }
    }

    pub(super) fn ask_for_hint(&mut self) -> Notice {
        if self.advice == Advice::Unasked {
            self.advice = Advice::HintWanted;
        }
        Notice::Hint
    }

    /// Whether `giver` lost the round, and the review has named a move or may yet.
    pub(super) fn may_retry(&self, giver: Controller) -> bool {
        let Some(Outcome::Win(winner)) = self.position().outcome() else { return false };
        let may_name_a_move = self.review().is_none() || self.mistake().is_some();
        self.player(winner.other()).controller == giver && may_name_a_move
    }

    pub(super) fn retry(&mut self) -> Result<Notice, Refusal> {
        let Some(Mistake { played, .. }) = self.mistake() else {
            self.advice = Advice::RetryWanted;
            return Ok(Notice::Hint);
        };
        let index = self.moves().iter().take_while(|&&earlier| earlier != played).count();
        Ok(Notice::Retrying(self.round.undo_from(index)?))
    }
}
