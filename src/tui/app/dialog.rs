//! The replay dialog: its chosen button, and which keys answer it.

use super::input_box::Source;
use crate::command::{Action, Command, Stage};
use crate::tui::event::{Arrow, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Yes,
    No,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialog {
    /// The button that Enter and Space press.
    pub chosen: Option<Choice>,
}

impl Dialog {
    /// Someone who plays with the arrows has pressed Enter for every move, and will again.
    pub fn after(last_move: Source) -> Self {
        Self { chosen: if last_move == Source::Arrows { Some(Choice::Yes) } else { None } }
    }

    /// What `key` asks for, if anything.
    pub fn press(&mut self, key: Key) -> Option<Action> {
        match key {
            Key::Enter | Key::Char(' ') if self.chosen == Some(Choice::Yes) => {
                Some(Action::Give(Command::NextRound))
            }
            Key::Arrow(arrow) => {
                self.choose(arrow);
                None
            }
            Key::Char(_) | Key::Enter | Key::Esc => {
                Some(key.action(Stage::Offer).unwrap_or(Action::QUIT))
            }
            _ => key.action(Stage::Offer),
        }
    }

    /// A first arrow, whichever it is, chooses Yes.
    fn choose(&mut self, arrow: Arrow) {
        self.chosen = match (self.chosen, arrow) {
            (None, _) | (_, Arrow::Left) => Some(Choice::Yes),
            (_, Arrow::Right) => Some(Choice::No),
            (chosen, Arrow::Up | Arrow::Down) => chosen,
        };
    }
}
