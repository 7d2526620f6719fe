//! What the coach and the input box write in a free cell.

use ratatui::style::Style;
use ratatui::text::Span;

use super::{Board, Highlight};
use crate::rules::{Cell, Mark};
use crate::text::screen;
use crate::tui::view::style::{MUTED, WARNING, ink};

impl Board<'_> {
    pub(super) fn better(&self, cell: Cell) -> Option<Span<'static>> {
        if self.highlights.better != Some(cell) {
            return None;
        }
        Some(self.tag(screen::BETTER_HERE, "*", self.turn()))
    }

    /// What a free cell says besides its name.
    pub(super) fn note(&self, cell: Cell) -> Option<Span<'static>> {
        Some(match self.highlights.of(cell) {
            Some(Highlight::AimedAt) => Span::styled(
                format!("({})", self.game.position().turn()).to_lowercase(),
                self.turn().reversed(),
            ),
            Some(Highlight::ToCome(number, mark)) => self.to_come(cell, number, mark),
            Some(Highlight::Recommended) => self.tag(screen::PLAY_HERE, "*", self.turn()),
            Some(Highlight::Losing) => self.tag(screen::LOST_HERE, "?", WARNING),
            _ if self.game.best_play().is_some() => return None,
            _ => {
                let [word, letter] = screen::worth(self.game.hint()?.label(cell)?)?;
                Span::styled(if self.grid.cell.width > 3 { word } else { letter }, MUTED)
            }
        })
    }

    /// A move's mark and number, in the fullest form that fits and lets any shade show.
    fn to_come(&self, cell: Cell, number: usize, mark: Mark) -> Span<'static> {
        let mut forms = Vec::new();
        if self.highlights.is_fork(cell) {
            let fork = screen::FORK_HERE;
            forms.extend([format!(" {mark} {number}: {fork} "), format!("{mark}{number} {fork}")]);
        }
        // A small cell has no other row for the better move's star.
        if !self.grid.is_large() && self.highlights.better == Some(cell) {
            forms.extend([format!("*{mark}{number}"), format!("*{number}")]);
        }
        forms.extend([
            format!(" {mark} {number} "),
            format!("{mark} {number}"),
            format!("{mark}{number}"),
        ]);
        let would_hide_shade = self.highlights.is_shaded(cell) && !self.grid.is_large();
        let room = usize::from(self.grid.cell.width) - usize::from(would_hide_shade);
        let fullest = forms.into_iter().find(|form| form.len() <= room);
        Span::styled(fullest.unwrap_or(number.to_string()), ink(mark).bold().reversed())
    }

    /// A word if that fits, and else a sign.
    fn tag(&self, word: &str, sign: &str, style: Style) -> Span<'static> {
        let fits = word.len() + 2 <= self.grid.cell.width.into();
        Span::styled(
            if fits { format!(" {word} ") } else { format!("{sign:^3}") },
            style.reversed(),
        )
    }
}
