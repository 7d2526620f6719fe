//! Puts escape sequences together again when they arrive in pieces, as they do over ssh.
//!
//! crossterm reports a read that ends in ESC as the Esc key, and the rest as characters. So an Esc
//! is held back until the next key, or a short silence, shows what it was.

use std::mem;
use std::time::Duration;

use crate::tui::event::{Arrow, Event, Key};

/// Longer than the gaps within a sequence, and too short to be felt after a real Esc.
pub const SILENCE: Duration = Duration::from_millis(70);

/// More than any sequence's parameters, or the input box, can hold.
const MOST_KEPT: usize = 512;

/// What has come of a sequence so far.
#[derive(Debug, Default, PartialEq, Eq)]
pub enum Sequence {
    #[default]
    Nothing,
    Escape,
    /// `ESC [` and these parameters.
    Control(String),
    /// `ESC O`, which starts arrows and the keypad in application mode.
    Application,
    /// So many characters remain of a sequence that means nothing to the game.
    Ignoring(u8),
    /// crossterm drops the end of a paste whose start it missed, so silence ends it.
    Paste(String),
}

impl Sequence {
    /// The events that are certain once `event` has come.
    pub fn follow(&mut self, event: Event) -> Vec<Event> {
        match (mem::take(self), event) {
            (Self::Nothing | Self::Escape, Event::Key(Key::Esc)) => *self = Self::Escape,
            (Self::Nothing, event) => return vec![event],
            // Option and a key that types nothing. The key that a Mac calls Delete is Backspace.
            (Self::Escape, Event::Key(Key::Backspace)) => return vec![Event::Key(Key::Ctrl('w'))],
            (
                Self::Escape,
                key @ Event::Key(
                    Key::Arrow(_) | Key::PageUp | Key::PageDown | Key::Home | Key::End | Key::Other,
                ),
            ) => return vec![key],
            (Self::Escape, Event::Key(Key::Char('['))) => *self = Self::Control(String::new()),
            (Self::Escape, Event::Key(Key::Char('O'))) => *self = Self::Application,
            (Self::Control(parameters), Event::Key(Key::Char(next))) => {
                return self.follow_control(parameters, next).into_iter().collect();
            }
            // Some terminals put a modifier's number there.
            (Self::Application, Event::Key(Key::Char(digit @ '0'..='9'))) => {
                *self = Self::Control(digit.into());
            }
            (Self::Application, Event::Key(Key::Char(last))) => {
                return application_key(last).map(Event::Key).into_iter().collect();
            }
            (Self::Ignoring(1), Event::Key(_)) => {}
            (Self::Ignoring(count), Event::Key(_)) => *self = Self::Ignoring(count - 1),
            (Self::Paste(text), Event::Key(Key::Char(next))) => {
                *self = Self::Paste(extended(text, next));
            }
            (paste @ Self::Paste(_), Event::Key(_)) => *self = paste,
            (unfinished, event) => {
                *self = unfinished;
                let held_back = self.end();
                return held_back.into_iter().chain(self.follow(event)).collect();
            }
        }
        Vec::new()
    }

    /// What was held back, now that no more of it is coming.
    pub fn end(&mut self) -> Option<Event> {
        match mem::take(self) {
            Self::Escape => Some(Event::Key(Key::Esc)),
            Self::Paste(text) => Some(Event::Paste(text)),
            _ => None,
        }
    }

    fn follow_control(&mut self, parameters: String, next: char) -> Option<Event> {
        match (parameters.as_str(), next) {
            (_, ' '..='?') => *self = Self::Control(extended(parameters, next)),
            // A mouse report of the old kind, and a function key of the Linux console.
            ("", 'M') => *self = Self::Ignoring(3),
            ("", '[') => *self = Self::Ignoring(1),
            ("200", '~') => *self = Self::Paste(String::new()),
            (_, last) => return arrow(last).map(Event::Key),
        }
        None
    }
}

fn extended(mut text: String, next: char) -> String {
    if text.len() < MOST_KEPT {
        text.push(next);
    }
    text
}

fn arrow(last: char) -> Option<Key> {
    match last {
        'A' => Some(Key::Arrow(Arrow::Up)),
        'B' => Some(Key::Arrow(Arrow::Down)),
        'C' => Some(Key::Arrow(Arrow::Right)),
        'D' => Some(Key::Arrow(Arrow::Left)),
        _ => None,
    }
}

fn application_key(last: char) -> Option<Key> {
    match last {
        'p'..='y' => Some(Key::Char(char::from(last as u8 - b'p' + b'0'))),
        'l' => Some(Key::Char(',')),
        'M' => Some(Key::Enter),
        _ => arrow(last),
    }
}
