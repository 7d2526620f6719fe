//! The replay dialog: its chosen button, and which keys answer it.

use super::{Intent, Source};
use crate::command::{self, Action, Command, Stage};
use crate::game::Game;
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

    /// The last that the dialog has a button for.
    pub fn last(game: &Game) -> Self {
        if game.allows(Command::Retry) { Self::Why } else { Self::No }
    }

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
    /// The round ended while a move was being typed, and its Enter has yet to come.
    is_mid_move: bool,
}

impl Dialog {
    /// It takes the place of the input box, which held `typed`. Someone who plays with the arrows
    /// has pressed Enter for every move, and will again.
    pub fn after(last_move: Source, typed: &str) -> Self {
        let chosen = if last_move == Source::Arrows { Some(Choice::Yes) } else { None };
        Self { chosen, is_mid_move: !typed.is_empty() }
    }

    /// Whether Enter would answer with a no, although no button is chosen.
    pub fn enter_leaves(self) -> bool {
        self.chosen.is_none() && !self.is_mid_move
    }

    pub fn intent_of(self, key: Key, game: &Game) -> Option<Intent> {
        let answer = |key: Key| key.action(Stage::Offer).unwrap_or(Action::QUIT);
        let choose = |chosen, is_mid_move| Intent::ChooseInDialog(Self { chosen, is_mid_move });
        Some(match (key, self.chosen) {
            (Key::Enter, chosen) if self.is_mid_move => choose(chosen, false),
            (Key::Enter | Key::Char(' '), Some(chosen)) => {
                Intent::ActOnceSeen(answer(chosen.key_and_label().0))
            }
            (Key::Char(typed), _)
                if game.was_ended_by_another() && command::is_part_of_a_move(typed) =>
            {
                choose(None, true)
            }
            (Key::Arrow(arrow), _) => choose(Some(self.next(arrow, Choice::last(game))), false),
            (Key::Enter | Key::Char(' ') | Key::Esc, _) => Intent::ActOnceSeen(Action::QUIT),
            (Key::Char(_), _) => Intent::Act(answer(key)),
            _ => Intent::Act(key.action(Stage::Offer)?),
        })
    }

    /// A first arrow, whichever it is, chooses Yes.
    fn next(self, arrow: Arrow, last: Choice) -> Choice {
        match (self.chosen, arrow) {
            (Some(chosen), Arrow::Up | Arrow::Down) => chosen,
            (Some(Choice::Yes), Arrow::Right) | (Some(Choice::Why), Arrow::Left) => Choice::No,
            (Some(_), Arrow::Right) => last,
            (None, _) | (Some(_), Arrow::Left) => Choice::Yes,
        }
    }
}
