//! A game's dealings with the engine: the computer's moves, hints, best play and the review.

use super::{Answer, BestPlay, Controller, Game, Notice, Question};
use crate::command::{Command, Refusal};
use crate::engine::{Decider, Hint, Mistake, Review, Verdict};
use crate::rules::{Move, Outcome};

/// What the coach has been asked about the position, and what it has answered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    wanted: Wanted,
    hint: Option<Hint>,
    best_play: Option<BestPlay>,
    review: Option<Review>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Wanted {
    #[default]
    Nothing,
    Hint,
    BestPlay,
    /// The loser wants to see the losing move, once the review has found it, and what punishes it.
    Why,
}

impl Game {
    pub fn hint(&self) -> Option<&Hint> {
        self.advice.hint.as_ref()
    }

    /// Best play, while it is asked for: from this position, or from just after the losing move.
    pub fn best_play(&self) -> Option<&BestPlay> {
        match self.advice.wanted {
            Wanted::BestPlay | Wanted::Why => self.advice.best_play.as_ref(),
            Wanted::Nothing | Wanted::Hint => None,
        }
    }

    /// The moves to come that the coach shows. Where it cannot find what punishes a losing move,
    /// they are those that did.
    pub fn moves_to_come(&self) -> &[Move] {
        match (self.best_play(), self.mistake()) {
            (Some(BestPlay::Found(line)), _) => line,
            (Some(BestPlay::RanOut), Some(mistake)) if self.is_seeing_why() => {
                &self.moves()[mistake.played.number()..]
            }
            _ => &[],
        }
    }

    /// The move that decides those moves, while the loser is looking at why they lost.
    pub fn decider(&self) -> Option<Decider> {
        if self.is_seeing_why() { Decider::of(self.moves_to_come()) } else { None }
    }

    pub fn review(&self) -> Option<&Review> {
        self.advice.review.as_ref()
    }

    /// The move that lost: in the finished round, or in the first try if a second stands just
    /// before it.
    pub fn mistake(&self) -> Option<Mistake> {
        match self.review() {
            Some(&Review { verdict: Verdict::Mistake(mistake, _), .. }) => Some(mistake),
            Some(_) => None,
            None => self.retried.filter(|mistake| mistake.played.before == self.position()),
        }
    }

    pub fn is_seeing_why(&self) -> bool {
        self.advice.wanted == Wanted::Why && self.mistake().is_some()
    }

    /// The search that the game is waiting for.
    pub fn question(&self) -> Option<Question> {
        let (position, advice) = (self.position(), &self.advice);
        if let Some(Controller::Computer(level)) = self.to_move() {
            let seed = self.setup.seed.for_turn(self.earlier_rounds.rounds(), self.moves().len());
            return Some(Question::Move { position, level, seed });
        }
        if self.is_over() && advice.review.is_none() {
            return Some(Question::Review {
                moves: self.moves().to_vec(),
                blamed: self.blamed.clone(),
            });
        }
        match (advice.wanted, &advice.hint, &advice.best_play) {
            (Wanted::Hint | Wanted::BestPlay, None, _) => {
                Some(Question::Hint { position, blamed: self.blamed.clone() })
            }
            (Wanted::BestPlay, Some(hint), None) if hint.has_best_play() => {
                Some(Question::BestPlay { position, first: Some(hint.first) })
            }
            (Wanted::Why, _, None) => {
                Some(Question::BestPlay { position: self.mistake()?.played.after(), first: None })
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
            Answer::BestPlay(best_play) => self.advice.best_play = Some(best_play),
            Answer::Review(review) => {
                self.advice.review = Some(review);
                self.blamed.extend(self.mistake().filter(|it| !self.blamed.contains(it)));
            }
        }
        None
    }

    /// Goes back from best play, or from the wait for it, to the hint or to the offer.
    pub fn dismiss_best_play(&mut self) -> Option<Notice> {
        match self.advice.wanted {
            Wanted::BestPlay => return Some(self.ask_for_hint()),
            Wanted::Why => self.advice.wanted = Wanted::Nothing,
            Wanted::Nothing | Wanted::Hint => {}
        }
        None
    }

    /// A hint and best play take turns.
    pub(super) fn ask_for_hint(&mut self) -> Notice {
        if self.advice.wanted == Wanted::Hint {
            self.advice.wanted = Wanted::BestPlay;
            Notice::BestPlay
        } else {
            self.advice.wanted = Wanted::Hint;
            Notice::Hint
        }
    }

    /// Whether `giver` lost the round, and the review has named a move or may yet.
    pub(super) fn may_see_why(&self, giver: Controller) -> bool {
        let Some(Outcome::Win(winner)) = self.position().outcome() else { return false };
        let may_name_a_move = self.review().is_none() || self.mistake().is_some();
        self.player(winner.other()).controller == giver && may_name_a_move
    }

    /// The first time it only looks. The second time it goes back to before the losing move.
    pub(super) fn see_why(&mut self) -> Result<Notice, Refusal> {
        let (Wanted::Why, Some(mistake)) = (self.advice.wanted, self.mistake()) else {
            self.advice.wanted = Wanted::Why;
            return Ok(Notice::Why);
        };
        self.round.undo_from(mistake.played.number() - 1)?;
        self.retried = Some(mistake);
        Ok(Notice::Retrying(mistake))
    }
}
