//! The replay dialog: which keys are an answer to it, and which were meant for the round.

use std::time::{Duration, Instant};

use crate::command::{self, Command};
use crate::game::Game;
use crate::tui::event::{Arrow, Key};

/// An Enter or a Space this soon is taken for a bounce of the one that brought the dialog.
const DOUBLE_TAP: Duration = Duration::from_millis(500);
/// After so long, a letter starts another word.
const PAUSE_IN_A_WORD: Duration = Duration::from_secs(1);

/// What Enter would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Nothing,
    /// It would end a move that was being typed when another player ended the round.
    TypedAhead,
    Yes,
    No,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialog {
    pub focus: Focus,
    pub shown_at: Option<Instant>,
}

impl Dialog {
    /// The command that `key` gives, if any.
    pub fn press(&mut self, key: Key, at: Instant, game: &Game) -> Option<Command> {
        let is_double_tap = self.shown_at.is_some_and(|shown| at - shown <= DOUBLE_TAP);
        let may_be_ahead = |typed| game.was_ended_by_another() && command::is_part_of_a_move(typed);
        match (key, self.focus) {
            (Key::Enter, Focus::TypedAhead) => self.focus = Focus::Nothing,
            (Key::Enter | Key::Char(' '), _) if is_double_tap => {}
            (Key::Enter | Key::Char(' '), Focus::Yes) => return Some(Command::NextRound),
            (Key::Enter | Key::Char(' '), Focus::No) => return Some(Command::Quit),
            (Key::Char(typed), _) if may_be_ahead(typed) => self.focus = Focus::TypedAhead,
            (Key::Char(typed), _) => return Some(Command::from_reply_key(typed)),
            (Key::Enter | Key::Esc, _) => return Some(Command::Quit),
            (Key::Arrow(_), Focus::Nothing | Focus::TypedAhead) => self.focus = Focus::Yes,
            (Key::Arrow(Arrow::Left), _) => self.focus = Focus::Yes,
            (Key::Arrow(Arrow::Right), _) => self.focus = Focus::No,
            _ => {}
        }
        None
    }
}

/// What may still come of "yes" and Enter, once the `y` has started a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RestOfYes {
    letters: &'static str,
    last_key_at: Instant,
}

impl RestOfYes {
    pub fn after_y(at: Instant) -> Self {
        Self { letters: "es", last_key_at: at }
    }

    /// Whether `key` is part of it. The wait ends with any key that is not one of its letters.
    pub fn takes(waiting: &mut Option<Self>, key: Key, at: Instant) -> bool {
        let Some(Self { letters, last_key_at }) = waiting.take() else { return false };
        match key {
            Key::Enter | Key::Char(' ') => true,
            Key::Char(typed) if at - last_key_at < PAUSE_IN_A_WORD => {
                let rest = letters.strip_prefix(command::to_ascii(typed).to_ascii_lowercase());
                *waiting = rest.map(|letters| Self { letters, last_key_at: at });
                waiting.is_some()
            }
            _ => false,
        }
    }
}
