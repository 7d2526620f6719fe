//! Buttons. Each stands for a key, and a click on it presses that key.

use ratatui::layout::{Rect, Size};

use super::keys::{Key, Tip};
use super::regions::centred;

pub struct Button {
    pub key: Key,
    pub label: String,
    pub area: Rect,
}

/// Centres buttons on a card's `row`. If it is short they lose their padding, then the last go.
pub fn in_a_row(tips: &[Tip], row: Rect) -> Vec<Button> {
    const CARD_BORDERS: u16 = 2;
    let room = row.width.saturating_sub(CARD_BORDERS);
    let mut labels = labels_of(tips, " ");
    if width_with_gaps(&labels) > room {
        labels = labels_of(tips, "");
    }
    while width_with_gaps(&labels) > room {
        labels.pop();
    }
    let mut x = centred(row, Size::new(width_with_gaps(&labels), 1)).x;
    let mut buttons = Vec::new();
    for (&(key, _), label) in tips.iter().zip(labels) {
        let area = Rect::new(x, row.y, label.len() as u16, 1);
        x = area.right() + 1;
        buttons.push(Button { key, label, area });
    }
    buttons
}

fn labels_of(tips: &[Tip], padding: &str) -> Vec<String> {
    tips.iter().map(|(key, word)| format!("{padding}{key} {word}{padding}")).collect()
}

fn width_with_gaps(labels: &[String]) -> u16 {
    labels.join(" ").len() as u16
}
