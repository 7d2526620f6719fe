//! Taking the terminal, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::{panic, process};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Rect, Size};
use ratatui::{Frame, Terminal, TerminalOptions, Viewport};

/// A window can claim four billion cells, and each one drawn costs memory.
const LARGEST: Size = Size::new(1000, 400);

/// The full screen, for as long as this value lives.
///
/// ratatui's terminal is never dropped: it would `eprintln!`, which panics once the window is gone.
pub struct FullScreen(ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            leave();
            report(info);
            // The game cannot go on without whichever thread this was.
            process::exit(1);
        }));
        let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let screen = Self(ManuallyDrop::new(Terminal::with_options(backend, options)?));
        enter()?;
        Ok(screen)
    }

    /// Takes on the window's size, and makes the next draw a full repaint.
    pub fn refit(&mut self) -> io::Result<Size> {
        let Size { width, height } = self.0.size()?;
        let size = Size::new(width.min(LARGEST.width), height.min(LARGEST.height));
        self.0.resize(size.into())?;
        Ok(size)
    }

    pub fn draw(&mut self, view: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(view).map(drop)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        leave();
    }
}

/// Gives the shell its terminal while `wait` runs.
#[cfg(unix)]
pub fn while_away(wait: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    leave();
    wait()?;
    enter()
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // Old Windows consoles lack this mode, and the game can do without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Tries every step, whatever fails: there may be no terminal left to report to.
fn leave() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
