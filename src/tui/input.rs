//! From crossterm's events to messages, with the quirks of terminals ironed out.

use std::time::Instant;

use crossterm::event::{
    self, Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::app::Event;
use super::entry::Arrow;
use super::{Exit, Message, Sender};

const CTRL: KeyModifiers = KeyModifiers::CONTROL;
const ALT: KeyModifiers = KeyModifiers::ALT;
const PAGE: i16 = 6;

/// Sends on what is typed and clicked, until reading fails or nobody listens.
pub fn forward(sender: Sender) {
    let mut decoder = Decoder::default();
    loop {
        let messages = match event::read() {
            Ok(raw) => decoder.decode(raw),
            Err(error) => return drop(sender.send(Message::Failure(error))),
        };
        if messages.into_iter().flatten().any(|message| sender.send(message).is_err()) {
            return;
        }
    }
}

#[derive(Default)]
pub struct Decoder {
    after_return: bool,
}

impl Decoder {
    pub fn decode(&mut self, raw: Raw) -> [Option<Message>; 2] {
        let message = match raw {
            // Windows reports a key twice, on its way down and up.
            Raw::Key(key) if key.kind != KeyEventKind::Release => return self.key(key),
            Raw::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    now(Event::Click(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollUp => now(Event::Scroll(-1)),
                MouseEventKind::ScrollDown => now(Event::Scroll(1)),
                _ => None,
            },
            Raw::Paste(text) => now(Event::Paste(text)),
            // Elsewhere SIGWINCH has brought this already.
            Raw::Resize(..) if cfg!(not(unix)) => Some(Message::Repaint),
            _ => None,
        };
        [None, message]
    }

    fn key(&mut self, KeyEvent { code, modifiers, .. }: KeyEvent) -> [Option<Message>; 2] {
        let after_return = std::mem::replace(&mut self.after_return, code == KeyCode::Enter);
        let message = match code {
            // Windows reports AltGr as Ctrl+Alt; no control code comes as such a character.
            KeyCode::Char(c) if modifiers.contains(CTRL | ALT) && !c.is_ascii_alphanumeric() => {
                return [None, now(Event::Char(c))];
            }
            KeyCode::Char('j') if modifiers == CTRL && after_return => None,
            KeyCode::Char(c) if modifiers.contains(CTRL) => control(c),
            KeyCode::Char(c) => now(Event::Char(c)),
            KeyCode::Enter => now(Event::Enter),
            KeyCode::Backspace => now(Event::Backspace),
            _ => return [None, navigation(code).and_then(now)],
        };
        // Esc and a key in one read look like Alt with that key.
        [modifiers.contains(ALT).then_some(Event::Escape).and_then(now), message]
    }
}

fn control(key: char) -> Option<Message> {
    match key {
        'h' => now(Event::Backspace),
        'j' => now(Event::Enter),
        'u' => now(Event::Clear),
        'l' => Some(Message::Repaint),
        #[cfg(unix)]
        'c' => Some(Message::Exit(Exit::Signal(signal_hook::consts::SIGINT))),
        #[cfg(not(unix))]
        'c' => Some(Message::Exit(Exit::Quit)),
        #[cfg(unix)]
        'z' => Some(Message::Suspend(super::signals::Stop::Job)),
        _ => None,
    }
}

fn navigation(code: KeyCode) -> Option<Event> {
    Some(match code {
        KeyCode::Esc => Event::Escape,
        KeyCode::Up => Event::Arrow(Arrow::Up),
        KeyCode::Down => Event::Arrow(Arrow::Down),
        KeyCode::Left => Event::Arrow(Arrow::Left),
        KeyCode::Right => Event::Arrow(Arrow::Right),
        KeyCode::PageUp => Event::Scroll(-PAGE),
        KeyCode::PageDown => Event::Scroll(PAGE),
        _ => return None,
    })
}

fn now(event: Event) -> Option<Message> {
    Some(Message::Event(event, Instant::now()))
}
