//! What the terminal can show. The view draws for the best one, and a last pass steps it down.

use std::env;

use ratatui::buffer::Buffer;
use ratatui::style::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    #[default]
    Unicode,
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
    /// The look that the locale and `NO_COLOR` ask for.
    pub fn from_env() -> Self {
        let var = |name| env::var_os(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(var).unwrap_or_default();
        let locale = locale.to_string_lossy().to_lowercase().replace('-', "");
        let ascii = match locale.split_once('.') {
            Some((_, charset)) => !charset.starts_with("utf8"),
            None => locale == "c" || locale == "posix",
        };
        Self {
            charset: if ascii { Charset::Ascii } else { Charset::Unicode },
            palette: var("NO_COLOR").map_or(Palette::Colour, |_| Palette::Monochrome),
        }
    }

    pub(super) fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            // Under NO_COLOR crossterm turns a colour into a reset, which wipes bold and reverse.
            if self.palette == Palette::Monochrome {
                cell.fg = Color::Reset;
            }
            if self.charset == Charset::Ascii && !cell.symbol().is_ascii() {
                cell.set_char(ascii(cell.symbol()));
            }
        }
    }
}

fn ascii(symbol: &str) -> char {
    match symbol {
        "─" => '-',
        "│" => '|',
        "╭" | "┬" | "╮" | "├" | "┼" | "┤" | "╰" | "┴" | "╯" => '+',
        "━" | "┃" | "┏" | "┓" | "┗" | "┛" => '#',
        "═" | "║" | "╔" | "╗" | "╚" | "╝" => '*',
        "·" => '.',
        "▶" => '>',
        _ => '?',
    }
}
