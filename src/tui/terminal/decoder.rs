//! From crossterm's events to ours, with the quirks of terminals and of Windows ironed out.

use crossterm::event::{
    Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::sequence::Sequence;
use crate::tui::event::{Arrow, Effect, Event, Key};

#[derive(Default)]
pub struct Decoder {
    after_return: bool,
    sequence: Sequence,
}

impl Decoder {
    pub fn decode(&mut self, raw: Raw) -> Vec<Event> {
        let events = self.translate(raw);
        events.into_iter().flat_map(|event| self.sequence.follow(event)).collect()
    }

    pub fn after_silence(&mut self) -> Vec<Event> {
        self.sequence.end().into_iter().collect()
    }

    pub fn is_mid_sequence(&self) -> bool {
        self.sequence != Sequence::Nothing
    }

    fn translate(&mut self, raw: Raw) -> Vec<Event> {
        match raw {
            // Windows reports a key on its way up too, and for a shortcut such as zoom only then.
            Raw::Key(key) if key.kind == KeyEventKind::Release => Vec::new(),
            Raw::Key(key) => self.keys(key).into_iter().map(Event::Key).collect(),
            Raw::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    vec![Event::Click(Position::new(mouse.column, mouse.row))]
                }
                MouseEventKind::ScrollUp => vec![Event::Wheel(-1)],
                MouseEventKind::ScrollDown => vec![Event::Wheel(1)],
                _ => Vec::new(),
            },
            // Elsewhere SIGWINCH has brought this already.
            Raw::Resize(..) if cfg!(not(unix)) => vec![Event::Signal(Effect::Repaint)],
            Raw::Paste(text) => vec![Event::Paste(text)],
            _ => Vec::new(),
        }
    }

    fn keys(&mut self, KeyEvent { code, modifiers, .. }: KeyEvent) -> Vec<Key> {
        let ctrl = modifiers.contains(KeyModifiers::CONTROL);
        let alt = modifiers.contains(KeyModifiers::ALT);
        let after_return = self.after_return;
        self.after_return = code == KeyCode::Enter;
        let key = match code {
            // Windows reports AltGr as Ctrl+Alt. With a letter, that is Esc and a control code.
            KeyCode::Char(c) if ctrl && alt && !c.is_ascii_alphabetic() => {
                return vec![Key::Char(c)];
            }
            // The LF of a CRLF.
            KeyCode::Char('j' | 'J') if ctrl && after_return => return Vec::new(),
            KeyCode::Char('j' | 'J') if ctrl => Key::Enter,
            KeyCode::Char('h' | 'H') if ctrl => Key::Backspace,
            // Under Caps Lock, Windows reports the capital.
            KeyCode::Char(c) if ctrl => Key::Ctrl(c.to_ascii_lowercase()),
            KeyCode::Char(c) => Key::Char(c),
            KeyCode::Enter => Key::Enter,
            KeyCode::Tab => Key::Tab,
            KeyCode::Backspace => Key::Backspace,
            _ => return vec![navigation_key(code)],
        };
        // Esc and a key in one read look like Alt with that key.
        if alt { vec![Key::Esc, key] } else { vec![key] }
    }
}

fn navigation_key(code: KeyCode) -> Key {
    match code {
        KeyCode::Esc => Key::Esc,
        KeyCode::Up => Key::Arrow(Arrow::Up),
        KeyCode::Down => Key::Arrow(Arrow::Down),
        KeyCode::Left => Key::Arrow(Arrow::Left),
        KeyCode::Right => Key::Arrow(Arrow::Right),
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => Key::Other,
    }
}
