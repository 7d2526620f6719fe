//! A frame of solid blocks, which carries a reversed cell out to the lines around it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

pub struct Rim(pub Style);

impl Widget for Rim {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let inside = area.inner(Margin::new(1, 1));
        for position in area.positions().filter(|&position| !inside.contains(position)) {
            // Two cells of a line may each fill half of a character.
            let symbol = match buffer[position].symbol() {
                "█" => "█",
                drawn if position.y < inside.top() && drawn != "▀" => "▄",
                drawn if position.y >= inside.bottom() && drawn != "▄" => "▀",
                _ => "█",
            };
            buffer[position].set_symbol(symbol).set_style(self.0);
        }
    }
}
