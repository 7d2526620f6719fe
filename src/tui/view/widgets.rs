//! What several parts draw alike.

use ratatui::Frame;
use ratatui::buffer::CellWidth;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use crate::tui::app::Button;

/// Draws as much of the end of `text` as leaves room for the cursor, and puts the cursor there.
pub fn draw_typed(text: &str, area: Rect, frame: &mut Frame) -> Position {
    let mut tails = text.grapheme_indices(true).map(|(start, _)| &text[start..]);
    let tail = tails.find(|tail| tail.cell_width() < area.width).unwrap_or_default();
    let bold = Style::new().bold();
    let end = frame.buffer_mut().set_stringn(area.x, area.y, tail, area.width.into(), bold);
    frame.set_cursor_position(end);
    end.into()
}

pub fn draw_buttons(buttons: &[Button], frame: &mut Frame) {
    for &Button { label, area, is_chosen, .. } in buttons {
        let button = if is_chosen {
            frame.set_cursor_position(area.as_position());
            Span::styled(format!("▸ {label} ◂"), Style::reset().bold().reversed())
        } else {
            Span::styled(format!("[ {label} ]"), Style::reset().bold())
        };
        frame.render_widget(button, area);
    }
}

pub fn styled(rows: Vec<String>, style: Style) -> impl Iterator<Item = Line<'static>> {
    rows.into_iter().map(move |row| Line::styled(row, style))
}

/// A note on the right of a card's border.
pub fn aside(text: &str) -> Line<'static> {
    Span::styled(format!(" {text} "), Style::reset()).into_right_aligned_line()
}
