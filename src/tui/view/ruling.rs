//! The lines between and around the cells.

use std::num::NonZero;

use ratatui::buffer::{Buffer, CellDiffOption};
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Widget;

use super::style::MUTED;
use crate::tui::grid::{Grid, Ruling};

pub struct GridLines(pub Grid);

impl Widget for GridLines {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const JOINTS: [[&str; 3]; 3] = [["╭", "┬", "╮"], ["├", "┼", "┤"], ["╰", "┴", "╯"]];
        // Saves ratatui from measuring hundreds of these in every frame.
        const ONE_COLUMN: CellDiffOption = CellDiffOption::ForcedWidth(NonZero::<u16>::MIN);
        let frame = match self.0.ruling {
            Ruling::Boxed => area,
            Ruling::Inner => area.outer(Margin::new(1, 1)),
            Ruling::Bare => return,
        };
        // Which line an offset lies on, if any: the first, an inner one or the last.
        let line = |offset: u16, pitch: u16, length: u16| {
            let which = usize::from(offset > 0) + usize::from(offset == length - 1);
            offset.is_multiple_of(pitch).then_some(which)
        };
        let pitch = self.0.pitch();
        for y in area.top()..area.bottom() {
            let across = line(y - frame.y, pitch.height, frame.height);
            let step = if across.is_some() { 1 } else { pitch.width.into() };
            for x in (frame.left()..area.right()).step_by(step).filter(|&x| x >= area.left()) {
                let symbol = match (across, line(x - frame.x, pitch.width, frame.width)) {
                    (Some(across), Some(down)) => JOINTS[across][down],
                    (Some(_), None) => "─",
                    (None, _) => "│",
                };
                buffer[(x, y)].set_symbol(symbol).set_style(MUTED).set_diff_option(ONE_COLUMN);
            }
        }
    }
}
