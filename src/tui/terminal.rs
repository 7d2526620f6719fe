//! Taking the terminal, and giving it back however the program ends.

pub mod decoder;
mod input;
#[cfg_attr(unix, path = "terminal/unix.rs")]
#[cfg_attr(not(unix), path = "terminal/windows.rs")]
mod os;
mod sequence;

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::{self, ManuallyDrop};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, panic, process, thread};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::tty::IsTty;
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Rect, Size};
use ratatui::{Frame, Terminal, TerminalOptions, Viewport};

pub use input::forward_input;
pub use os::watch_signals;

use super::event::Stop;
use crate::output::{self, Blocking};

/// A window can claim four billion cells, and each one drawn costs memory.
const LARGEST: Size = Size::new(1000, 400);
const USUAL: Size = Size::new(80, 24);
/// How long a report, such as the release of the click on "No", may still be on its way.
const MOUSE_IN_FLIGHT: Duration = Duration::from_millis(200);
/// How long the input thread gets to drop what it had read before the process stopped.
const KEYS_ALREADY_READ: Duration = Duration::from_millis(20);

/// Whether there is anything to give back. A panic on any thread must be able to ask.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Whether there is a terminal that the full screen can drive.
pub fn is_available() -> bool {
    claims_a_terminal() && is_a_console()
}

/// Whether this is Git Bash without ConPTY, whose pipes only pass for a terminal.
pub fn needs_winpty() -> bool {
    claims_a_terminal() && !is_a_console()
}

fn claims_a_terminal() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    !is_dumb && io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Unlike std, crossterm asks the console itself.
fn is_a_console() -> bool {
    io::stdin().is_tty() && io::stdout().is_tty()
}

/// The full screen, for as long as this value lives.
///
/// ratatui's terminal is never dropped: it would `eprintln!`, which panics once the window is gone.
pub struct FullScreen {
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Blocking<Stdout>>>>>,
    has_mouse: bool,
}

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back();
            report(info);
            // The game cannot go on without whichever thread this was.
            process::exit(1);
        }));
        let backend = CrosstermBackend::new(BufWriter::new(output::stdout()));
        // Any other viewport takes the terminal's word for its size at every draw. `refit` knows
        // better, and gives this one its size before the first.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let terminal = ManuallyDrop::new(Terminal::with_options(backend, options)?);
        let screen = Self { terminal, has_mouse: false };
        screen.take()?;
        Ok(screen)
    }

    /// Sets every mode that the game needs, whatever state the terminal is in.
    pub fn take(&self) -> io::Result<()> {
        os::await_foreground()?;
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        os::set_key_modes()?;
        if self.has_mouse {
            os::report_clicks()?;
        }
        execute!(output::stdout(), EnterAlternateScreen)?;
        // This can fail on Windows, where crossterm has no paste events: a paste acts as keys.
        let _ = execute!(output::stdout(), EnableBracketedPaste);
        Ok(())
    }

    pub fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => os::report_clicks(),
            (true, false) => execute!(output::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    pub fn ring_bell(&self) -> io::Result<()> {
        execute!(output::stdout(), Print('\x07'))
    }

    /// Gives the shell its terminal until the game is continued.
    pub fn suspend(&self, stop: Stop) -> io::Result<()> {
        if os::can_stop(stop) {
            input::set_suspended(true);
            give_back();
            os::stop(stop)?;
            self.take()?;
            thread::sleep(KEYS_ALREADY_READ);
        }
        input::set_suspended(false);
        Ok(())
    }

    /// Takes on the window's size, and makes the next draw a full repaint.
    pub fn refit(&mut self) -> io::Result<Size> {
        let reported = self.terminal.size()?;
        let width = known_length(reported.width, "COLUMNS").unwrap_or(USUAL.width);
        let height = known_length(reported.height, "LINES").unwrap_or(USUAL.height);
        let size = Size::new(width.min(LARGEST.width), height.min(LARGEST.height));
        self.terminal.resize(size.into())?;
        Ok(size)
    }

    pub fn draw(&mut self, view: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(view)?;
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        give_back();
    }
}

/// A serial line reports a size of zero, which means that it does not know.
fn known_length(reported: u16, variable: &str) -> Option<u16> {
    if reported > 0 {
        return Some(reported);
    }
    env::var(variable).ok()?.parse().ok().filter(|&length| length > 0)
}

/// Tries every step, whatever fails: there may be no terminal left to report to.
fn give_back() {
    if !IS_TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut output = output::stdout();
    let _ = execute!(output, DisableBracketedPaste);
    let _ = execute!(output, DisableMouseCapture);
    // Where there is no alternate screen to leave, what follows would overprint the board.
    let _ = execute!(output, cursor::MoveTo(0, 0), Clear(ClearType::FromCursorDown));
    let _ = execute!(output, LeaveAlternateScreen, cursor::Show);
    if input::take_mouse_was_used() {
        thread::sleep(MOUSE_IN_FLIGHT);
    }
    os::discard_unread_input();
    let _ = terminal::disable_raw_mode();
}
