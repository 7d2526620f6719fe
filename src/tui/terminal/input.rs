//! From crossterm's events to ours, with the quirks of terminals ironed out.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    self, Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::os;
use super::sequence::{SILENCE, Sequence};
use crate::tui::event::{Arrow, Effect, Event, Key, Sender, Stop};

static MOUSE_WAS_USED: AtomicBool = AtomicBool::new(false);
static IS_SUSPENDED: AtomicBool = AtomicBool::new(false);

/// What is read while the game is suspended was meant for the shell, and is dropped.
pub fn set_suspended(is_suspended: bool) {
    IS_SUSPENDED.store(is_suspended, Ordering::SeqCst);
}

/// Whether the mouse has sent a report since the last call.
pub fn take_mouse_was_used() -> bool {
    MOUSE_WAS_USED.swap(false, Ordering::Relaxed)
}

/// Sends on what is typed and clicked, until reading fails.
pub fn forward_input(sender: Sender) {
    let mut decoder = Decoder::default();
    loop {
        match next_events(&mut decoder) {
            Ok(events) => events.into_iter().for_each(|event| forward(event, &sender)),
            Err(error) => return sender.fail(error),
        }
    }
}

fn forward(event: Event, sender: &Sender) {
    if IS_SUSPENDED.load(Ordering::SeqCst) {
        return;
    }
    // The loop has yet to hear of it, but the next key is already the shell's.
    if event == Event::Key(Key::Ctrl('z')) && os::can_stop(Stop::Job) {
        set_suspended(true);
    }
    sender.send(event);
}

fn next_events(decoder: &mut Decoder) -> io::Result<Vec<Event>> {
    if decoder.is_mid_sequence() && !event::poll(SILENCE)? {
        return Ok(decoder.after_silence());
    }
    let raw = event::read()?;
    if let Raw::Mouse(_) = raw {
        MOUSE_WAS_USED.store(true, Ordering::Relaxed);
    }
    Ok(decoder.decode(raw))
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
        _ => Key::Other,
    }
}
