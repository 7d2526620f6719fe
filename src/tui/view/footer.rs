//! An entry of the footer: its key in bold, and what that does.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::tui::app::Tip;

impl Widget for Tip {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Line::from_iter([self.name.bold(), " ".into(), self.does.into()]).render(area, buffer);
    }
}
