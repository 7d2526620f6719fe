//! See why and best play: which of the two is open, and at which step.

use super::App;
use crate::command::{Command, Refusal};
use crate::engine::Step;
use crate::game::{Game, Notice, Subject, Telling};

/// It is open from the moment that the player asks. Whether the coach is still thinking follows
/// from the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenStory {
    pub subject: Subject,
    index: usize,
}

/// The step that a key or a click asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    First,
    Previous,
    Next,
    Last,
}

impl Destination {
    /// Which one that is, seen from `step`. Past either end there is nothing.
    pub fn index_from(self, step: Step) -> Option<usize> {
        let last = step.story.moves.len() - 1;
        let index = match self {
            Self::First => 0,
            Self::Previous => step.index.saturating_sub(1),
            Self::Next => last.min(step.index + 1),
            Self::Last => last,
        };
        if index == step.index { None } else { Some(index) }
    }
}

impl OpenStory {
    /// There is none while the coach is thinking.
    pub fn step(self, game: &Game) -> Option<Step<'_>> {
        game.telling(self.subject).story()?.steps().nth(self.index)
    }

    pub fn at(self, destination: Destination, game: &Game) -> Self {
        let index = self.step(game).and_then(|step| destination.index_from(step));
        Self { index: index.unwrap_or(self.index), ..self }
    }
}

impl App {
    pub(super) fn open_story(&mut self, subject: Subject) {
        self.story = Some(OpenStory { subject, index: 0 });
    }

    /// Best play gives way to its hint.
    pub(super) fn close_story(&mut self) {
        if self.story.take().is_some_and(|story| story.subject == Subject::BestPlay) {
            self.obey(Command::Hint);
        }
    }

    /// Drops a story that the game has left behind, or for which the coach has found nothing.
    pub(super) fn drop_a_story_with_nothing_to_tell(&mut self) {
        let Some(OpenStory { subject, .. }) = self.story else { return };
        match (self.game().telling(subject), subject) {
            (Telling::Thinking | Telling::Found(_), _) => return,
            (Telling::NotFound, Subject::Why) => {
                self.status.post(Notice::Refused(Refusal::NothingToRetry));
            }
            // The notice of best play says why there is none.
            (Telling::NotFound, Subject::BestPlay) | (Telling::DoesNotApply, _) => {}
        }
        self.story = None;
    }
}
