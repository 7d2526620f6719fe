//! Input that was meant for the screen before: the rest of a double click, of a double tap, or of
//! the word "yes".

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use super::Intent;
use crate::command::{self, Action};
use crate::tui::event::Key;

/// What comes sooner was under way before the player could see the screen.
const GLANCE: Duration = Duration::from_millis(500);
/// After so long, a key starts another word.
const PAUSE_IN_A_WORD: Duration = Duration::from_secs(1);
const AFTER_THE_Y: &str = "es";

/// Every key and every click passes through here, on its way from a meaning to a change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slips {
    dialog_in_view_since: Option<Instant>,
    under_way: Option<Gesture>,
}

/// What the hand may not have finished.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Gesture {
    /// The last one that counted, and what it did.
    Click { spot: Position, intent: Option<Intent>, until: Instant },
    /// These letters may still come, and then Enter.
    Yes { letters: &'static str, until: Instant },
    /// One that closed a screen.
    Enter { until: Instant },
}

impl Slips {
    pub fn watch_dialog(&mut self, is_in_view: bool, at: Instant) {
        if !is_in_view {
            self.dialog_in_view_since = None;
        } else if self.dialog_in_view_since.is_none() {
            self.dialog_in_view_since = Some(at);
            // The next `y` answers this dialog.
            self.under_way.take_if(|gesture| matches!(gesture, Gesture::Yes { .. }));
        }
    }

    /// The intent of a key, unless it is a slip.
    pub fn sift_key(&mut self, key: Key, intent: Option<Intent>, at: Instant) -> Option<Intent> {
        if self.takes_as_the_rest(key, at) {
            return None;
        }
        let intent = intent.filter(|intent| !self.is_a_double_tap(intent, at))?;
        self.under_way = match (&intent, key) {
            (Intent::Act(Action::NEXT_ROUND) | Intent::ActOnceSeen(Action::NEXT_ROUND), _) => {
                Some(Gesture::Yes { letters: AFTER_THE_Y, until: at + PAUSE_IN_A_WORD })
            }
            (Intent::StartDraft | Intent::Close, Key::Enter) => {
                Some(Gesture::Enter { until: at + GLANCE })
            }
            _ => None,
        };
        Some(intent)
    }

    /// The intent of a click, unless it is a slip. A slip leaves the wait as it was, so that steady
    /// clicking gets through.
    pub fn sift_click(
        &mut self,
        pointer: Position,
        intent: Option<Intent>,
        at: Instant,
    ) -> Option<Intent> {
        if let Some(Gesture::Click { spot, intent: last, until }) = &self.under_way {
            let is_a_double_click = at <= *until && is_same_spot(*spot, pointer);
            let is_meant_again = *last == intent && last.as_ref().is_some_and(Intent::repeats);
            if is_a_double_click && !is_meant_again {
                return None;
            }
        }
        self.under_way =
            Some(Gesture::Click { spot: pointer, intent: intent.clone(), until: at + GLANCE });
        intent.filter(|intent| !self.is_a_double_tap(intent, at))
    }

    /// Whoever pastes has finished what they were doing.
    pub fn end_gesture(&mut self) {
        self.under_way = None;
    }

    fn is_a_double_tap(&self, intent: &Intent, at: Instant) -> bool {
        let has_seen_the_dialog =
            self.dialog_in_view_since.is_some_and(|since| at > since + GLANCE);
        matches!(intent, Intent::ActOnceSeen(_)) && !has_seen_the_dialog
    }

    /// Any key but a letter of "yes" ends the gesture.
    fn takes_as_the_rest(&mut self, key: Key, at: Instant) -> bool {
        match (self.under_way.take(), key) {
            (
                Some(Gesture::Yes { until, .. } | Gesture::Enter { until }),
                Key::Enter | Key::Char(' '),
            ) => at < until,
            (Some(Gesture::Yes { letters, until }), Key::Char(typed)) if at < until => {
                let rest = match command::to_ascii(typed).to_ascii_lowercase() {
                    // It was tapped twice, or is held.
                    'y' => Some(AFTER_THE_Y),
                    letter => letters.strip_prefix(letter),
                };
                let until = at + PAUSE_IN_A_WORD;
                self.under_way = rest.map(|letters| Gesture::Yes { letters, until });
                self.under_way.is_some()
            }
            _ => false,
        }
    }
}

/// A column is so narrow that a click can push the mouse into the next.
fn is_same_spot(one: Position, other: Position) -> bool {
    one.y == other.y && one.x.abs_diff(other.x) <= 1
}
