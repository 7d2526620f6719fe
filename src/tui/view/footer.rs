//! An entry of the footer: its key in bold, and what that does.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::style::MUTED;
use crate::tui::app::Tip;
use crate::tui::look::Charset;

pub struct FooterEntry(pub Tip, pub Charset);

impl Widget for FooterEntry {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(Tip { name, does, is_idle, .. }, charset) = self;
        // Grey would not show without colour, so an idle entry also has dots for its key.
        let line = if is_idle {
            Line::styled(format!("{} {does}", charset.dot().repeat(name.len())), MUTED)
        } else {
            Line::from_iter([name.bold(), " ".into(), does.into()])
        };
        line.render(area, buffer);
    }
}
