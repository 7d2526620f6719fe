//! The replay dialog: its chosen button, and which keys answer it.

use super::input_box::Source;
use crate::command::{Action, Stage};
use crate::text::screen::button;
use crate::tui::event::{Arrow, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Yes,
    No,
    Why,
}

impl Choice {
    pub const ALL: [Self; 3] = [Self::Yes, Self::No, Self::Why];

    pub fn key_and_label(self) -> (Key, &'static str) {
        match self {
            Self::Yes => (Key::Char('y'), button::YES),
            Self::No => (Key::Char('n'), button::NO),
            Self::Why => (Key::Char('!'), button::WHY),
        }
    }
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

    /// What `key` asks for, if anything, where the buttons go as far as `last`.
    pub fn press(&mut self, key: Key, last: Choice) -> Option<Action> {
        match (key, self.chosen) {
            (Key::Enter | Key::Char(' '), Some(chosen)) => {
                self.press(chosen.key_and_label().0, last)
            }
            (Key::Arrow(arrow), _) => {
                self.choose(arrow, last);
                None
            }
            (Key::Char(_) | Key::Enter | Key::Esc, _) => {
                Some(key.action(Stage::Offer).unwrap_or(Action::QUIT))
            }
            _ => key.action(Stage::Offer),
        }
    }

    /// A first arrow, whichever it is, chooses Yes.
    fn choose(&mut self, arrow: Arrow, last: Choice) {
        self.chosen = Some(match (self.chosen, arrow) {
            (Some(chosen), Arrow::Up | Arrow::Down) => chosen,
            (Some(Choice::Yes), Arrow::Right) | (Some(Choice::Why), Arrow::Left) => Choice::No,
            (Some(_), Arrow::Right) => last,
            (None, _) | (Some(_), Arrow::Left) => Choice::Yes,
        });
    }
}
