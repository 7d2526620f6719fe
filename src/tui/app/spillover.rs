//! Keys that were meant for the screen before: a double tap of the Enter that ended the round, the
//! rest of a move that another player's cut short, and the rest of "yes".

use std::time::{Duration, Instant};

use super::dialog::Dialog;
use crate::command;
use crate::game::Game;
use crate::tui::event::Key;

/// An Enter or a Space this soon is taken for a bounce of the one that brought the dialog.
const DOUBLE_TAP: Duration = Duration::from_millis(500);
/// After so long, a letter starts another word.
const PAUSE_IN_A_WORD: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spillover {
    dialog_shown_at: Option<Instant>,
    /// The round ended while a move was being typed, and its Enter has yet to come.
    is_mid_move: bool,
    rest_of_yes: Option<RestOfYes>,
}

/// What may still come of "yes" and Enter, once the `y` has started a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct RestOfYes {
    letters: &'static str,
    last_key_at: Instant,
}

impl Spillover {
    /// The dialog has taken the place of the input box, which held `typed`.
    pub fn dialog_opened(&mut self, at: Instant, typed: &str) {
        (self.dialog_shown_at, self.is_mid_move) = (Some(at), !typed.is_empty());
    }

    /// Enter or Space may have closed help or the panel, and so brought the dialog back in view.
    pub fn overlay_tapped(&mut self, at: Instant) {
        self.dialog_shown_at = Some(at);
    }

    pub fn said_yes(&mut self, at: Instant) {
        self.rest_of_yes = Some(RestOfYes { letters: "es", last_key_at: at });
    }

    /// Whoever clicks or pastes is no longer typing a word.
    pub fn left_the_keys(&mut self) {
        self.rest_of_yes = None;
    }

    pub fn awaits_enter(self) -> bool {
        self.is_mid_move
    }

    /// Whether `key` is more of a "yes". The wait ends with any key that is not one of its letters.
    pub fn catches_rest_of_yes(&mut self, key: Key, at: Instant) -> bool {
        let Some(RestOfYes { letters, last_key_at }) = self.rest_of_yes.take() else {
            return false;
        };
        match key {
            Key::Enter | Key::Char(' ') => true,
            Key::Char(typed) if at - last_key_at < PAUSE_IN_A_WORD => {
                let rest = letters.strip_prefix(command::to_ascii(typed).to_ascii_lowercase());
                self.rest_of_yes = rest.map(|letters| RestOfYes { letters, last_key_at: at });
                self.rest_of_yes.is_some()
            }
            _ => false,
        }
    }

    /// Whether `key` was meant for the round. A move that is typed ahead leaves no button chosen.
    pub fn catches_at(&mut self, dialog: &mut Dialog, key: Key, at: Instant, game: &Game) -> bool {
        let is_a_double_tap = self.dialog_shown_at.is_some_and(|shown| at - shown <= DOUBLE_TAP);
        match key {
            Key::Enter if self.is_mid_move => {
                self.is_mid_move = false;
                true
            }
            Key::Enter | Key::Char(' ') if is_a_double_tap => true,
            Key::Char(' ') if dialog.chosen.is_some() => false,
            Key::Char(typed)
                if game.was_ended_by_another() && command::is_part_of_a_move(typed) =>
            {
                (dialog.chosen, self.is_mid_move) = (None, true);
                true
            }
            Key::Arrow(_) => {
                self.is_mid_move = false;
                false
            }
            _ => false,
        }
    }
}
