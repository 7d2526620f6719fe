//! The footer: each key in bold, and what it does.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::tui::app::Tip;

pub struct Footer(pub Vec<(Tip, Rect)>);

impl Widget for Footer {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        for (Tip { name, does, .. }, area) in self.0 {
            Line::from_iter([name.bold(), " ".into(), does.into()]).render(area, buffer);
        }
    }
}
