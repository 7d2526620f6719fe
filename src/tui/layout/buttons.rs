//! Where a card's buttons are.

use ratatui::layout::{Rect, Size};

use super::centred;

/// Centres buttons on a card's `row`. If it is short they lose their padding, then the last go.
pub fn buttons(labels: &[&str], row: Rect) -> Vec<Rect> {
    const CARD_BORDERS: u16 = 2;
    const PADDING: u16 = 2;
    let room = row.width.saturating_sub(CARD_BORDERS);
    let widths_with = |padding| labels.iter().map(move |label| label.len() as u16 + padding);
    let mut widths: Vec<_> = widths_with(PADDING).collect();
    if with_gaps(&widths) > room {
        widths = widths_with(0).collect();
    }
    while with_gaps(&widths) > room {
        widths.pop();
    }
    let mut x = centred(row, Size::new(with_gaps(&widths), 1)).x;
    let mut areas = Vec::new();
    for width in widths {
        areas.push(Rect::new(x, row.y, width, 1));
        x += width + 1;
    }
    areas
}

fn with_gaps(widths: &[u16]) -> u16 {
    widths.iter().map(|width| width + 1).sum::<u16>().saturating_sub(1)
}
