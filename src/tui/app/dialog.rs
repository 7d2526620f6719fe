//! The replay dialog: which keys are an answer to it, and which were meant for the round.

use std::time::{Duration, Instant};

use super::input_box::Source;
use crate::command::{self, Command, Stage};
use crate::game::Game;
use crate::tui::event::{Arrow, Key};

/// An Enter or a Space this soon is taken for a bounce of the one that brought the dialog.
const DOUBLE_TAP: Duration = Duration::from_millis(500);
/// After so long, a letter starts another word.
const PAUSE_IN_A_WORD: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Yes,
    No,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialog {
    /// The button that the arrows have chosen.
    pub chosen: Option<Choice>,
    /// Another player ended the round while a move was being typed, and its Enter has yet to come.
    pub is_mid_move: bool,
    pub shown_at: Option<Instant>,
}

impl Dialog {
    /// Someone who plays with the arrows has pressed Enter for every move, and will again.
    pub fn shown(at: Instant, last_move: Source) -> Self {
        let chosen = if last_move == Source::Arrows { Some(Choice::Yes) } else { None };
        Self { chosen, is_mid_move: false, shown_at: Some(at) }
    }

    /// The command that `key` gives, if any.
    pub fn press(&mut self, key: Key, at: Instant, game: &Game) -> Option<Command> {
        let presses_a_button = matches!(key, Key::Enter | Key::Char(' '));
        if key == Key::Enter && self.is_mid_move {
            self.is_mid_move = false;
            return None;
        }
        if presses_a_button && self.shown_at.is_some_and(|shown| at - shown <= DOUBLE_TAP) {
            return None;
        }
        if presses_a_button && let Some(chosen) = self.chosen {
            return Some(if chosen == Choice::Yes { Command::NextRound } else { Command::Quit });
        }
        match key {
            Key::Arrow(arrow) => self.choose(arrow),
            Key::Char(typed)
                if game.was_ended_by_another() && command::is_part_of_a_move(typed) =>
            {
                (self.chosen, self.is_mid_move) = (None, true);
            }
            Key::Char(_) | Key::Enter | Key::Esc => {
                return Some(key.command(Stage::Offer).unwrap_or(Command::Quit));
            }
            _ => return key.command(Stage::Offer),
        }
        None
    }

    /// A first arrow, whichever it is, chooses Yes.
    fn choose(&mut self, arrow: Arrow) {
        self.is_mid_move = false;
        self.chosen = match (self.chosen, arrow) {
            (None, _) | (_, Arrow::Left) => Some(Choice::Yes),
            (_, Arrow::Right) => Some(Choice::No),
            (chosen, Arrow::Up | Arrow::Down) => chosen,
        };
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
