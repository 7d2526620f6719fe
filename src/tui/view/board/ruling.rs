//! The lines between and around the cells.

use std::num::NonZero;

use ratatui::buffer::{Buffer, CellDiffOption};
use ratatui::layout::{Margin, Position, Rect};
use ratatui::widgets::Widget;

use crate::tui::layout::{Grid, Ruling};
use crate::tui::view::style::MUTED;

/// Saves ratatui from measuring hundreds of line characters in every frame.
const ONE_COLUMN: CellDiffOption = CellDiffOption::ForcedWidth(NonZero::<u16>::MIN);

pub struct GridLines(pub Grid);

impl Widget for GridLines {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // Inner lines are those of a box whose outer lines fall just outside the area.
        let frame = match self.0.ruling {
            Ruling::Boxed => area,
            Ruling::Inner => area.outer(Margin::new(1, 1)),
            Ruling::Bare => return,
        };
        let pitch = self.0.pitch();
        for y in area.top()..area.bottom() {
            let is_on_a_line = (y - frame.y).is_multiple_of(pitch.height);
            let step = if is_on_a_line { 1 } else { pitch.width.into() };
            for x in (frame.left()..area.right()).step_by(step).filter(|&x| x >= area.left()) {
                let symbol = if !is_on_a_line {
                    "│"
                } else if (x - frame.x).is_multiple_of(pitch.width) {
                    joint(Position::new(x, y), frame)
                } else {
                    "─"
                };
                buffer[(x, y)].set_symbol(symbol).set_style(MUTED).set_diff_option(ONE_COLUMN);
            }
        }
    }
}

fn joint(at: Position, frame: Rect) -> &'static str {
    let [left, middle, right] = match at.y {
        y if y == frame.top() => ["╭", "┬", "╮"],
        y if y == frame.bottom() - 1 => ["╰", "┴", "╯"],
        _ => ["├", "┼", "┤"],
    };
    match at.x {
        x if x == frame.left() => left,
        x if x == frame.right() - 1 => right,
        _ => middle,
    }
}
