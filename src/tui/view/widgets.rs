//! What several parts draw alike.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::text;
use crate::tui::app::Button;

/// As much of the end of a text as leaves room for the cursor.
pub struct Typed {
    tail: String,
    pub width: u16,
}

impl Typed {
    pub fn new(typed: &str, room: u16) -> Self {
        let tail = text::end_of(typed, room.saturating_sub(1).into());
        Self { tail: tail.into(), width: text::width(tail) as u16 }
    }

    pub fn cursor(&self, area: Rect) -> Position {
        Position::new(area.x + self.width, area.y)
    }
}

impl Widget for Typed {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        buffer.set_stringn(area.x, area.y, &self.tail, area.width.into(), Style::new().bold());
    }
}

impl Widget for Button {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (text, style) = if self.is_chosen {
            (format!("▸ {} ◂", self.label), Style::reset().bold().reversed())
        } else {
            (format!("[ {} ]", self.label), Style::reset().bold())
        };
        Span::styled(text, style).render(area, buffer);
    }
}

pub fn styled(rows: Vec<String>, style: Style) -> impl Iterator<Item = Line<'static>> {
    rows.into_iter().map(move |row| Line::styled(row, style))
}

/// A span that may hold a name. ratatui gives a span less room than it then needs for some
/// scripts, so spaces make up the difference. They fall outside that room, and are not seen.
pub fn measured(content: String, style: Style) -> Span<'static> {
    let missing = text::width(&content).saturating_sub(Span::raw(&content).width());
    Span::styled(content + &" ".repeat(missing), style)
}

/// A note on the right of a card's border.
pub fn aside(text: &str) -> Line<'static> {
    measured(format!(" {text} "), Style::reset()).into_right_aligned_line()
}
