//! Large marks, computed for any size on square pixels: two to a character, one above the other.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::rules::Mark;
use crate::tui::look::Charset;

/// Too few for geometry, so the marks of this height come from a table.
const FEWEST_ROWS: u16 = 3;

pub struct Glyph {
    pub mark: Mark,
    pub charset: Charset,
}

/// Whether a mark in a cell of so many `rows` has blocks that touch the cell's top and bottom.
pub fn touches_the_edge(rows: u16, charset: Charset) -> bool {
    rows == FEWEST_ROWS && charset != Charset::Ascii
}

impl Widget for Glyph {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height <= FEWEST_ROWS {
            return Text::from_iter(smallest(self.mark, self.charset))
                .centered()
                .render(area, buffer);
        }
        let [upper, lower, both] = match (self.charset, self.mark) {
            (Charset::Ascii, Mark::X) => ['"', 'x', 'X'],
            (Charset::Ascii, Mark::O) => ['"', 'o', 'O'],
            _ => ['▀', '▄', '█'],
        };
        let rows = f32::from(area.height);
        for position in area.positions() {
            let x = f32::from(position.x - area.x) - rows;
            let y = f32::from(position.y - area.y) * 2.0 - rows;
            let pixels = [y + 0.5, y + 1.5].map(|y| covers(self.mark, rows, x, y));
            buffer[position].set_char(match pixels {
                [true, true] => both,
                [true, false] => upper,
                [false, true] => lower,
                [false, false] => continue,
            });
        }
    }
}

/// Whether a mark covers the pixel that is `x` and `y` from the centre of a cell of `rows` rows.
fn covers(mark: Mark, rows: f32, x: f32, y: f32) -> bool {
    // Whole pixels keep the outline even.
    let half_height = (0.75 * rows).ceil();
    let (x, y, half_width) = (x.abs(), y.abs(), half_height + 0.5);
    let stroke = (0.25 * rows).ceil();
    let in_oval = |inset: f32| {
        (x / (half_width + 0.1 - inset)).powi(2) + (y / (half_height + 0.1 - inset)).powi(2) < 1.0
    };
    let on_diagonal = (x - y).abs() < (stroke - 1.0).max(1.0);
    let short_of_corner = x + y < 2.0 * half_height + 2.0 - stroke;
    match mark {
        Mark::X => on_diagonal && short_of_corner && x < half_width && y < half_height,
        Mark::O => in_oval(0.0) && !in_oval(stroke),
    }
}

fn smallest(mark: Mark, charset: Charset) -> [&'static str; 3] {
    match (charset, mark) {
        (Charset::Ascii, Mark::X) => [r" \ / ", "  X  ", r" / \ "],
        (Charset::Ascii, Mark::O) => [" .-. ", "( O )", " '-' "],
        (_, Mark::X) => ["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"],
        (_, Mark::O) => ["▄▀▀▀▄", "█   █", "▀▄▄▄▀"],
    }
}
