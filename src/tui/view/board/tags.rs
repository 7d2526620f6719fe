//! What the coach and the input box write in a free cell.

use ratatui::style::Style;
use ratatui::text::Span;

use super::{Board, Highlight};
use crate::engine::Chance;
use crate::rules::Cell;
use crate::text::screen;
use crate::tui::view::style::{MUTED, WARNING, ink};

impl Board<'_> {
    /// What a free cell says besides its name.
    pub(super) fn note(&self, cell: Cell) -> Option<Span<'static>> {
        let turn = self.highlights.position.turn();
        Some(match self.highlights.of(cell) {
            Some(Highlight::AimedAt) => {
                Span::styled(format!("({turn})").to_lowercase(), self.turn().reversed())
            }
            Some(Highlight::Recommended) => self.tag(screen::PLAY_HERE, "*", self.turn()),
            Some(Highlight::Better(mark)) => self.tag(screen::BETTER_HERE, "*", ink(mark).bold()),
            Some(Highlight::Losing) => self.tag(screen::LOST_HERE, "?", WARNING),
            Some(Highlight::Chance(Chance::Win(mark))) => {
                self.tag(screen::WIN_HERE, "W", ink(mark).bold())
            }
            Some(Highlight::Chance(Chance::Fork(mark))) => {
                self.tag(screen::FORK_HERE, "F", ink(mark).bold())
            }
            Some(Highlight::Rated(worth)) => {
                let [word, letter] = screen::worth(worth)?;
                Span::styled(if self.grid.cell.width > 3 { word } else { letter }, MUTED)
            }
            Some(Highlight::Winning | Highlight::LastMove) | None => return None,
        })
    }

    /// The fullest form that fits: a word with room around it, the word alone, or a sign.
    fn tag(&self, word: &str, sign: &str, style: Style) -> Span<'static> {
        let mut forms = [format!(" {word} "), word.into()].into_iter();
        let fullest = forms.find(|form| form.len() <= self.grid.cell.width.into());
        Span::styled(fullest.unwrap_or(format!(" {sign} ")), style.reversed())
    }
}
