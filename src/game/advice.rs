//! A game's dealings with the engine: the computer's moves, hints, best play and the review.

use super::{Answer, BestPlay, Controller, Game, Notice, Question};
use crate::command::{Command, Refusal};
use crate::engine::{Hint, Mistake, Review, Story, Verdict};
use crate::rules::Outcome;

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
}

/// What a story is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// How a person at this keyboard lost the round.
    Why,
    BestPlay,
}

/// What the coach has on a subject.
#[derive(Clone, Copy)]
pub enum Telling<'a> {
    DoesNotApply,
    Thinking,
    NotFound,
    Found(Story<'a>),
}

impl<'a> Telling<'a> {
    pub fn story(self) -> Option<Story<'a>> {
        match self {
            Self::Found(story) => Some(story),
            Self::DoesNotApply | Self::Thinking | Self::NotFound => None,
        }
    }
}

impl Game {
    pub fn hint(&self) -> Option<&Hint> {
        self.advice.hint.as_ref()
    }

    /// Best play, while it is asked for.
    pub fn best_play(&self) -> Option<&BestPlay> {
        match self.advice.wanted {
            Wanted::BestPlay => self.advice.best_play.as_ref(),
            Wanted::Nothing | Wanted::Hint => None,
        }
    }

    pub fn telling(&self, subject: Subject) -> Telling<'_> {
        let (applies, story) = match subject {
            Subject::Why => (self.was_lost_by(Controller::Keyboard), self.story_of_the_loss()),
            Subject::BestPlay => {
                (self.advice.wanted == Wanted::BestPlay, self.story_of_best_play())
            }
        };
        match story {
            _ if !applies => Telling::DoesNotApply,
            Some(story) => Telling::Found(story),
            None if self.question().is_some() => Telling::Thinking,
            None => Telling::NotFound,
        }
    }

    fn story_of_the_loss(&self) -> Option<Story<'_>> {
        let mistake = self.mistake()?;
        Some(Story { moves: &self.moves()[mistake.played.number() - 1..], mistake: Some(mistake) })
    }

    fn story_of_best_play(&self) -> Option<Story<'_>> {
        match self.best_play()? {
            BestPlay::Found(moves) => Some(Story { moves, mistake: None }),
            BestPlay::RanOut => None,
        }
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
                let last = self.moves().last().copied();
                Some(Question::Hint { position, last, blamed: self.blamed.clone() })
            }
            (Wanted::BestPlay, Some(hint), None) if hint.has_best_play() => {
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
            Answer::BestPlay(best_play) => self.advice.best_play = Some(best_play),
            Answer::Review(review) => {
                self.advice.review = Some(review);
                self.blamed.extend(self.mistake().filter(|it| !self.blamed.contains(it)));
            }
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

    fn was_lost_by(&self, controller: Controller) -> bool {
        let Some(Outcome::Win(winner)) = self.position().outcome() else { return false };
        self.player(winner.other()).controller == controller
    }

    /// Whether `giver` lost the round, and the review has named the move.
    pub(super) fn may_retry(&self, giver: Controller) -> bool {
        self.was_lost_by(giver) && !self.is_networked() && self.mistake().is_some()
    }

    pub(super) fn retry(&mut self) -> Result<Notice, Refusal> {
        let mistake = self.mistake().ok_or(Refusal::NothingToRetry)?;
        self.round.undo_from(mistake.played.number() - 1)?;
        self.retried = Some(mistake);
        Ok(Notice::Retrying(mistake))
    }
}
