//! What the terminal can show. The view draws for the best one, and a last pass steps it down.

use std::env;

use ratatui::buffer::{Buffer, CellDiffOption};
use ratatui::style::Color;

use crate::script::DisplayFlags;
use crate::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    #[default]
    Unicode,
    /// The font of the Linux console, which has no rounded or heavy lines.
    Console,
    Ascii,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Colour,
    Monochrome,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub charset: Charset,
    pub palette: Palette,
}

impl Look {
    /// The look that `--ascii`, the locale, `TERM` and `NO_COLOR` ask for.
    pub fn choose(display: DisplayFlags) -> Self {
        let charset = if display.ascii || !locale_allows_unicode() {
            Charset::Ascii
        } else if variable("TERM").is_some_and(|term| term.starts_with("linux")) {
            Charset::Console
        } else {
            Charset::Unicode
        };
        let palette = match variable("NO_COLOR") {
            Some(_) => Palette::Monochrome,
            None => Palette::Colour,
        };
        Self { charset, palette }
    }

    pub fn apply(self, buffer: &mut Buffer) {
        redraw_under_marks(buffer);
        if self == Self::default() {
            return;
        }
        for cell in &mut buffer.content {
            // Under NO_COLOR crossterm turns a colour into a reset, which wipes bold and reverse.
            if self.palette == Palette::Monochrome {
                cell.fg = Color::Reset;
            }
            if let Some(plainer) = self.charset.stand_in(cell.symbol()) {
                cell.set_char(plainer);
            }
        }
    }
}

impl Charset {
    pub fn ellipsis(self) -> &'static str {
        if self == Self::Unicode { "…" } else { "..." }
    }

    /// A name may have a middle dot too, so `stand_in` must leave that alone.
    pub fn dot(self) -> &'static str {
        if self == Self::Ascii { "." } else { "·" }
    }

    /// What to draw instead of a symbol that this charset lacks. Names are left as they are.
    fn stand_in(self, symbol: &str) -> Option<char> {
        match (self, symbol.chars().next()?) {
            (Self::Unicode, _) => None,
            (_, '►' | '▸') => Some('>'),
            (_, '◂') => Some('<'),
            (Self::Console, '╭') => Some('┌'),
            (Self::Console, '╮') => Some('┐'),
            (Self::Console, '╰') => Some('└'),
            (Self::Console, '╯') => Some('┘'),
            (Self::Ascii, '░') => Some(':'),
            (Self::Ascii, '─') => Some('-'),
            (Self::Ascii, '│') => Some('|'),
            (Self::Ascii, '━' | '┃') => Some('#'),
            (Self::Ascii, '═' | '║') => Some('*'),
            (Self::Ascii, '\u{2500}'..='\u{257f}') => Some('+'),
            _ => None,
        }
    }
}

/// ratatui keeps a letter and its marks in one wide cell, and trusts the terminal to clear all of
/// it when the letter is drawn over. To a terminal they are several characters, so the marks would
/// stay. Once flagged, the covered cells differ from whatever the next frame has there.
fn redraw_under_marks(buffer: &mut Buffer) {
    for index in 0..buffer.content.len() {
        let symbol = buffer.content[index].symbol();
        let has_marks = symbol.chars().nth(1).is_some();
        if has_marks {
            let columns = text::width(symbol);
            for covered in buffer.content[index..].iter_mut().take(columns).skip(1) {
                covered.set_diff_option(CellDiffOption::AlwaysUpdate);
            }
        }
    }
}

/// With no locale at all, as in most containers, the terminal is nearly always UTF-8.
fn locale_allows_unicode() -> bool {
    let Some(locale) = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable) else {
        return true;
    };
    let locale = locale.to_lowercase().replace('-', "");
    match locale.split_once('.') {
        Some((_, charset)) => charset.starts_with("utf8"),
        None => locale != "c" && locale != "posix",
    }
}

/// An environment variable, unless it is unset or empty.
fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}
