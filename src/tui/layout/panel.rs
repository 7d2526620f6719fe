//! Where the parts of the new-game panel are.

use ratatui::layout::{Margin, Rect, Size};

use super::{LEAST_WIDTH, bottom_rows, centred};

const ROWS: u16 = 5;
/// The border, the five rows and one note.
const LEAST: Size = Size::new(LEAST_WIDTH, 8);
const ROOMY: Size = Size::new(56, 13);

#[derive(Clone, Copy)]
pub struct PanelRegions {
    pub card: Rect,
    pub footer: Rect,
}

/// What is in the card.
#[derive(Clone, Copy)]
pub struct FormRegions {
    /// Whether there is room for a pointer and for whole labels.
    pub is_wide: bool,
    /// For the note, and in its last row for what starting will lose.
    pub notes: Rect,
    pub buttons: Rect,
    rows: Rect,
}

pub struct RowRegions {
    pub whole: Rect,
    pub label: Rect,
    /// With its two arrows.
    pub value: Rect,
    pub name: Rect,
}

impl PanelRegions {
    pub fn new(window: Size) -> Option<Self> {
        if window.width < LEAST.width || window.height < LEAST.height {
            return None;
        }
        let card = centred(window.into(), ROOMY);
        let footer = Rect::new(0, card.bottom(), window.width, 1).intersection(window.into());
        Some(Self { card, footer })
    }
}

impl FormRegions {
    pub fn new(card: Rect) -> Self {
        let is_wide = card.width == ROOMY.width;
        let air = u16::from(card.height == ROOMY.height);
        let inner = card.inner(Margin::new(if is_wide { 2 } else { 1 }, 1 + air));
        let (rows, buttons) = (Rect { height: ROWS, ..inner }, bottom_rows(card, 1));
        let top = rows.bottom() + air;
        Self { is_wide, notes: Rect { y: top, height: buttons.y - top, ..inner }, buttons, rows }
    }

    /// The row at `index`, for a value of up to `value_width` columns between its two arrows.
    pub fn row(self, index: u16, value_width: u16) -> RowRegions {
        let whole = Rect { y: self.rows.y + index, height: 1, ..self.rows };
        let label = Rect { width: if self.is_wide { 15 } else { 9 }, ..whole };
        let (arrows, gap) = if self.is_wide { ("<  >", 2) } else { ("<>", 1) };
        let value = Rect { x: label.right(), width: value_width + arrows.len() as u16, ..whole };
        let name = Rect { x: value.right() + gap, ..whole }.intersection(whole);
        RowRegions { whole, label, value, name }
    }
}
