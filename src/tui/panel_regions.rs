//! Where the parts of the new-game panel are, for drawing and for clicks.

use ratatui::layout::{Margin, Position, Rect, Size};

use super::buttons::{self, Button};
use super::keys::{Arrow, Key};
use super::panel::Row;
use super::regions::{LEAST_WIDTH, centred};

/// The border, the five rows and one note.
const LEAST: Size = Size::new(LEAST_WIDTH, 8);
const ROOMY: Size = Size::new(52, 15);
/// Room for the widest value of a player's row, between its two arrows.
const VALUE_WIDTH: u16 = "< a person >".len() as u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PanelRegions {
    pub card: Rect,
    pub notes: Rect,
    pub footer: Rect,
    rows: Rect,
    label_width: u16,
}

pub struct RowRegions {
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
        let is_wide = card.width == ROOMY.width;
        let air = u16::from(card.height == ROOMY.height);
        let inner = card.inner(Margin::new(if is_wide { 2 } else { 1 }, 1 + air));
        let rows = Rect { height: Row::ALL.len() as u16, ..inner };
        let notes = Rect { y: rows.bottom() + air, ..inner }.intersection(inner);
        let footer = Rect::new(0, card.bottom(), window.width, 1).intersection(window.into());
        Some(Self { card, notes, footer, rows, label_width: if is_wide { 15 } else { 9 } })
    }

    /// Whether there is room for a pointer and for whole labels.
    pub fn is_wide(self) -> bool {
        self.card.width == ROOMY.width
    }

    pub fn row(self, row: Row) -> RowRegions {
        let above = Row::ALL.into_iter().take_while(|&other| other != row).count() as u16;
        let line = Rect { y: self.rows.y + above, height: 1, ..self.rows };
        let label = Rect { width: self.label_width, ..line };
        let width = if row == Row::Starter { "< each in turn >".len() as u16 } else { VALUE_WIDTH };
        let value = Rect { x: label.right(), width, ..line };
        let gap = if self.is_wide() { 3 } else { 1 };
        let name = Rect { x: value.right() + gap, ..line }.intersection(line);
        RowRegions { label, value, name }
    }

    /// The row at `click`, and the arrow that it is on or near.
    pub fn row_at(self, click: Position) -> Option<(Row, Option<Arrow>)> {
        if !self.rows.contains(click) {
            return None;
        }
        let row = Row::ALL[usize::from(click.y - self.rows.y)];
        let value = self.row(row).value;
        let arrow = if !value.contains(click) {
            None
        } else if click.x < value.x + 2 {
            Some(Arrow::Left)
        } else {
            Some(Arrow::Right)
        };
        Some((row, arrow))
    }

    pub fn buttons(self) -> Vec<Button> {
        let border = Rect { y: self.card.bottom() - 1, height: 1, ..self.card };
        buttons::in_a_row(&[(Key::Enter, "Start"), (Key::Esc, "Back")], border)
    }
}
