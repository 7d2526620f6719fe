//! The dialog's buttons. Each stands for a key, and a click on it presses that key.

use ratatui::layout::{Rect, Size};

use super::regions::{ROOMY_DIALOG, centred};

pub struct Button {
    pub key: char,
    pub label: String,
    pub area: Rect,
}

pub fn buttons(dialog: Rect) -> Vec<Button> {
    let labels = [('y', "Yes"), ('n', "No"), ('<', "Undo")];
    let labels = labels.map(|(key, word)| (key, format!(" {key} {word} ")));
    let width_with_gaps = labels.iter().map(|(_, label)| label.len() as u16 + 1).sum::<u16>() - 1;
    let mut x = centred(dialog, Size::new(width_with_gaps, 1)).x;
    // In a tight dialog they sit on the border.
    let y = dialog.bottom() - if dialog.height < ROOMY_DIALOG { 1 } else { 2 };
    let mut buttons = Vec::new();
    for (key, label) in labels {
        let area = Rect::new(x, y, label.len() as u16, 1);
        x = area.right() + 1;
        buttons.push(Button { key, label, area });
    }
    buttons
}
