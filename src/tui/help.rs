//! The open help: its lines, wrapped once for the window, and how far it is scrolled.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::regions::{CARD_FRAME, LEAST_WIDTH, centred};
use crate::game::Game;
use crate::text::{Voice, Words};

const MOST_WIDTH: u16 = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Help {
    pub lines: Vec<String>,
    pub area: Rect,
    pub footer: Rect,
    pub lines_above: u16,
}

impl Help {
    pub fn new(window: Size, game: &Game) -> Self {
        let width = window.width.clamp(LEAST_WIDTH, MOST_WIDTH);
        let lines = Words::new(game, Voice::Screen).help(usize::from(width - CARD_FRAME.width));
        let [above_footer, footer] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(window.into());
        let area = centred(above_footer, Size::new(width, lines.len() as u16 + CARD_FRAME.height));
        Self { lines, area, footer: Rect { y: area.bottom(), ..footer }, lines_above: 0 }
    }

    pub fn scrolls(&self) -> bool {
        self.hidden_lines() > 0
    }

    pub fn has_more_below(&self) -> bool {
        self.lines_above < self.hidden_lines()
    }

    pub fn scroll(&mut self, lines: i16) {
        self.lines_above = self.lines_above.saturating_add_signed(lines).min(self.hidden_lines());
    }

    pub fn resize(&mut self, window: Size, game: &Game) {
        *self = Self { lines_above: self.lines_above, ..Self::new(window, game) };
        self.scroll(0);
    }

    fn hidden_lines(&self) -> u16 {
        self.lines.len() as u16 + CARD_FRAME.height - self.area.height
    }
}
