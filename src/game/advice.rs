//! A game's dealings with the engine: the computer's moves, hints, best play and the review.

use super::{Answer, Controller, Game, Notice, Question};
use crate::command::{Command, Refusal};
use crate::engine::{Hint, Mistake, Review};
use crate::rules::{Move, Outcome};

/// What the coach has been asked about the position, and what it has answered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    wanted: Wanted,
    hint: Option<Hint>,
    /// It is empty if the search ran out.
    best_play: Option<Vec<Move>>,
    review: Option<Review>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Wanted {
    #[default]
    Nothing,
    Hint,
    BestPlay,
    /// The loser wants to go back to the losing move, once the review has found it.
    Retry,
}

impl Game {
    pub fn hint(&self) -> Option<&Hint> {
        self.advice.hint.as_ref()
    }

    pub fn best_play(&self) -> Option<&[Move]> {
        if self.advice.wanted == Wanted::BestPlay { self.advice.best_play.as_deref() } else { None }
    }

    pub fn review(&self) -> Option<&Review> {
        self.advice.review.as_ref()
    }

    /// The move that lost the finished round.
    pub fn mistake(&self) -> Option<&Mistake> {
        match self.review() {
            Some(Review::Mistake(mistake)) => Some(mistake),
            _ => None,
        }
    }

    /// The same move, while a retry has the round standing just before it.
    pub fn retried(&self) -> Option<&Mistake> {
        self.retried.as_ref().filter(|mistake| mistake.played.before == self.position())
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
            (Advice { review: None, .. }, Some(Outcome::Win(_))) => {
                Some(Question::Review(self.moves().to_vec()))
            }
            (Advice { wanted: Wanted::Hint | Wanted::BestPlay, hint: None, .. }, _) => {
                Some(Question::Hint { position, favourite: self.retried().map(|it| it.better) })
            }
            (Advice { wanted: Wanted::BestPlay, hint: Some(hint), best_play: None, .. }, _)
                if hint.has_best_play() =>
            {
                Some(Question::BestPlay { position, first: hint.first })
            }
            _ => None,
        }
    }

    /// Takes an answer, unless its question is no longer asked. A change of the board has a notice.
    pub fn accept(&mut self, question: &Question, answer: Answer) -> Option<Notice> {
        if self.question().as_ref() != Some(question) {
            return None;
        }
        match answer {
            Answer::Move(cell) => return self.obey(self.to_move()?, Command::Play(cell)).ok(),
            Answer::Hint(hint) => self.advice.hint = Some(hint),
            Answer::BestPlay(line) => self.advice.best_play = Some(line.unwrap_or_default()),
            Answer::Review(review) => self.advice.review = Some(review),
        }
        if self.advice.wanted == Wanted::Retry {
            self.obey(Controller::Keyboard, Command::Retry).ok()
        } else {
            None
        }
    }

    /// Goes back from best play, or from the wait for it, to the hint.
    pub fn dismiss_best_play(&mut self) -> Option<Notice> {
        if self.advice.wanted != Wanted::BestPlay {
            return None;
        }
        self.advice.wanted = Wanted::Hint;
        Some(Notice::Hint)
    }

    pub(super) fn ask_for_hint(&mut self) -> Notice {
        let (wanted, notice) = match self.advice.wanted {
            Wanted::Nothing => (Wanted::Hint, Notice::Hint),
            _ => (Wanted::BestPlay, Notice::BestPlay),
        };
        self.advice.wanted = wanted;
        notice
    }

    /// Whether `giver` lost the round, and the review has named a move or may yet.
    pub(super) fn may_retry(&self, giver: Controller) -> bool {
        let Some(Outcome::Win(winner)) = self.position().outcome() else { return false };
        let may_name_a_move = self.review().is_none() || self.mistake().is_some();
        self.player(winner.other()).controller == giver && may_name_a_move
    }

    pub(super) fn retry(&mut self) -> Result<Notice, Refusal> {
        let Some(mistake) = self.mistake().cloned() else {
            self.advice.wanted = Wanted::Retry;
            return Ok(Notice::Hint);
        };
        let played = self.round.undo_from(mistake.played.number() - 1)?;
        self.retried = Some(mistake);
        Ok(Notice::Retrying(played))
    }
}
