//! What stands in for `unix` where there are no signals and no job control.

use std::io;

use crossterm::event::EnableMouseCapture;
use crossterm::execute;
use crossterm_winapi::{ConsoleMode, Handle};

use crate::exit::Exit;
use crate::output;
use crate::tui::event::{Effect, Event, Sender, Stop};

/// Ctrl-C and Ctrl-Break both come here.
pub fn watch_signals(sender: &Sender) -> io::Result<()> {
    let sender = sender.clone();
    ctrlc::set_handler(move || sender.send(Event::Signal(Effect::Exit(Exit::INTERRUPT))))
        .map_err(io::Error::other)
}

pub fn await_foreground() -> io::Result<()> {
    Ok(())
}

pub fn can_stop(_: Stop) -> bool {
    false
}

pub fn stop(_: Stop) -> io::Result<()> {
    Ok(())
}

/// Leaves Ctrl-C to the console, which knows it on any keyboard layout.
pub fn set_key_modes() -> io::Result<()> {
    const ENABLE_PROCESSED_INPUT: u32 = 0x1;
    let console = ConsoleMode::from(Handle::current_in_handle()?);
    console.set_mode(console.mode()? | ENABLE_PROCESSED_INPUT)
}

/// The console has one switch for the whole mouse, and crossterm sets it by replacing every mode.
pub fn report_clicks() -> io::Result<()> {
    execute!(output::stdout(), EnableMouseCapture)?;
    set_key_modes()
}

pub fn discard_unread_input() {}
