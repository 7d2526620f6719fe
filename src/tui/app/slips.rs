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

/// Every key and every click passes through here, on its way from a meaning to a change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slips {
    dialog_in_view_since: Option<Instant>,
    under_way: Option<Gesture>,
}

/// What the hand may not have finished.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Gesture {
    /// With what the first click did.
    Clicks { spot: Position, intent: Option<Intent>, until: Instant },
    /// These letters may still come, and then Enter.
    Keys { letters: &'static str, until: Instant },
}

impl Slips {
    pub fn watch_dialog(&mut self, is_in_view: bool, at: Instant) {
        self.dialog_in_view_since =
            if is_in_view { self.dialog_in_view_since.or(Some(at)) } else { None };
    }

    /// The intent of a key, unless it is a slip.
    pub fn sift_key(&mut self, key: Key, intent: Option<Intent>, at: Instant) -> Option<Intent> {
        if self.takes_as_the_rest(key, at) {
            return None;
        }
        let intent = intent.filter(|intent| !self.is_a_double_tap(intent, at))?;
        self.under_way = match (&intent, key) {
            (Intent::Act(Action::NEXT_ROUND) | Intent::Tap(Action::NEXT_ROUND), _) => {
                Some(Gesture::Keys { letters: "es", until: at + PAUSE_IN_A_WORD })
            }
            (Intent::StartDraft | Intent::Close, Key::Enter) => {
                Some(Gesture::Keys { letters: "", until: at + GLANCE })
            }
            _ => None,
        };
        Some(intent)
    }

    /// The intent of a click, unless it is a slip.
    pub fn sift_click(
        &mut self,
        pointer: Position,
        intent: Option<Intent>,
        at: Instant,
    ) -> Option<Intent> {
        let (first, counts) = match self.under_way.take() {
            Some(Gesture::Clicks { spot, intent: first, until })
                if at <= until && is_same_spot(spot, pointer) =>
            {
                let counts = first == intent && intent.as_ref().is_some_and(Intent::repeats);
                (first, counts)
            }
            _ => (intent.clone(), true),
        };
        self.under_way = Some(Gesture::Clicks { spot: pointer, intent: first, until: at + GLANCE });
        intent.filter(|intent| counts && !self.is_a_double_tap(intent, at))
    }

    /// Whoever pastes has finished what they were doing.
    pub fn end_gesture(&mut self) {
        self.under_way = None;
    }

    fn is_a_double_tap(&self, intent: &Intent, at: Instant) -> bool {
        let has_seen_the_dialog =
            self.dialog_in_view_since.is_some_and(|since| at > since + GLANCE);
        matches!(intent, Intent::Tap(_)) && !has_seen_the_dialog
    }

    /// Any key but its next letter ends the gesture.
    fn takes_as_the_rest(&mut self, key: Key, at: Instant) -> bool {
        let Some(Gesture::Keys { letters, until }) = self.under_way.take() else { return false };
        match key {
            _ if at >= until => false,
            Key::Enter | Key::Char(' ') => true,
            Key::Char(typed) => {
                let rest = letters.strip_prefix(command::to_ascii(typed).to_ascii_lowercase());
                let until = at + PAUSE_IN_A_WORD;
                self.under_way = rest.map(|letters| Gesture::Keys { letters, until });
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
