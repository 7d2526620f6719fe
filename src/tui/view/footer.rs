//! The keys that work right now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::tui::app::App;
use crate::tui::keys::{self, Tip};

pub struct Footer<'a>(pub &'a App);

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let tips = keys::tips(self.0, area.width);
        // A narrow window drops the least needed.
        for dropped in 0..tips.len() {
            let line = line(&tips[dropped..]);
            if line.width() <= area.width.into() {
                return line.centered().render(area, buffer);
            }
        }
    }
}

fn line(tips: &[Tip]) -> Line<'static> {
    let mut line = Line::default();
    for &(key, effect) in tips {
        if !line.spans.is_empty() {
            line.push_span("  ");
        }
        line.extend([key.to_string().bold(), " ".into(), effect.into()]);
    }
    line
}
