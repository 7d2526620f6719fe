//! An entry of the footer: its key, and what that does.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::style::MUTED;
use crate::tui::app::Tip;

pub struct FooterEntry(pub Tip);

impl Widget for FooterEntry {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(Tip { name, does, is_idle, .. }) = self;
        // Without colour, only the bold key tells the two apart.
        let line = if is_idle {
            Line::styled(format!("{name} {does}"), MUTED)
        } else {
            Line::from_iter([name.bold(), " ".into(), does.into()])
        };
        line.render(area, buffer);
    }
}
