//! From crossterm's events to messages, with the quirks of terminals ironed out.

use std::io;
use std::time::Instant;

use crossterm::event::{
    self, Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::app::Event;
use super::keys::{Arrow, Key};
use super::sequence::{SILENCE, Sequence};
use super::{Effect, Message, Sender, terminal};

/// Sends on what is typed and clicked, until reading fails.
pub fn forward(sender: Sender) {
    let mut decoder = Decoder::default();
    loop {
        if let Err(error) = forward_next(&mut decoder, &sender) {
            let _ = sender.send(Message::Failure(error));
            return;
        }
    }
}

fn forward_next(decoder: &mut Decoder, sender: &Sender) -> io::Result<()> {
    let events = if decoder.is_mid_sequence() && !event::poll(SILENCE)? {
        decoder.after_silence()
    } else {
        let raw = event::read()?;
        match raw {
            Raw::Mouse(_) => terminal::note_mouse_report(),
            // Elsewhere SIGWINCH has brought this already.
            Raw::Resize(..) if cfg!(not(unix)) => _ = sender.send(Message::Effect(Effect::Repaint)),
            _ => {}
        }
        decoder.decode(raw)
    };
    for event in events {
        let _ = sender.send(Message::Event(event, Instant::now()));
    }
    Ok(())
}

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

    fn is_mid_sequence(&self) -> bool {
        self.sequence != Sequence::Nothing
    }

    fn translate(&mut self, raw: Raw) -> Vec<Event> {
        match raw {
            // Windows reports a key twice, on its way down and up.
            Raw::Key(key) if key.kind != KeyEventKind::Release => {
                self.keys(key).into_iter().map(Event::Key).collect()
            }
            Raw::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    vec![Event::Click(Position::new(mouse.column, mouse.row))]
                }
                MouseEventKind::ScrollUp => vec![Event::Wheel(-1)],
                MouseEventKind::ScrollDown => vec![Event::Wheel(1)],
                _ => Vec::new(),
            },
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
            // Windows reports AltGr as Ctrl+Alt; no control code comes as such a character.
            KeyCode::Char(c) if ctrl && alt && !c.is_ascii_alphanumeric() => {
                return vec![Key::Char(c)];
            }
            // The LF of a CRLF.
            KeyCode::Char('j') if ctrl && after_return => return Vec::new(),
            KeyCode::Char('j') if ctrl => Key::Enter,
            KeyCode::Char('h') if ctrl => Key::Backspace,
            KeyCode::Char(c) if ctrl => Key::Ctrl(c),
            KeyCode::Char(c) => Key::Char(c),
            KeyCode::Enter => Key::Enter,
            KeyCode::Tab => Key::Tab,
            KeyCode::Backspace => Key::Backspace,
            _ => return navigation_key(code).into_iter().collect(),
        };
        // Esc and a key in one read look like Alt with that key.
        if alt { vec![Key::Esc, key] } else { vec![key] }
    }
}

fn navigation_key(code: KeyCode) -> Option<Key> {
    match code {
        KeyCode::Esc => Some(Key::Esc),
        KeyCode::Up => Some(Key::Arrow(Arrow::Up)),
        KeyCode::Down => Some(Key::Arrow(Arrow::Down)),
        KeyCode::Left => Some(Key::Arrow(Arrow::Left)),
        KeyCode::Right => Some(Key::Arrow(Arrow::Right)),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        _ => None,
    }
}
