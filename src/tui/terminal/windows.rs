//! What stands in for `unix` where there are no signals and no job control.

use std::io;

use crossterm::event::EnableMouseCapture;
use crossterm::execute;

use crate::output;
use crate::tui::event::{Sender, Stop};

pub fn watch_signals(_: &Sender) -> io::Result<()> {
    Ok(())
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

pub fn set_key_modes() -> io::Result<()> {
    Ok(())
}

/// The console has one switch for the whole mouse.
pub fn report_clicks() -> io::Result<()> {
    execute!(output::stdout(), EnableMouseCapture)
}

pub fn discard_unread_input() {}
