//! The thread that reads the keyboard and the mouse.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{self, Event as Raw};

use super::decoder::Decoder;
use super::os;
use super::sequence::SILENCE;
use crate::tui::event::{Event, Key, Sender, Stop};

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
