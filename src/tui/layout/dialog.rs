//! Where the parts of the replay dialog are. It grows upwards, so its buttons never move.

use ratatui::layout::{Rect, Size};

use super::{CARD_FRAME, Regions};

/// With room for so many rows, the dialog has blank ones, and its buttons inside its border.
const ROOMY: u16 = 10;

#[derive(Clone, Copy)]
pub struct DialogRegions {
    pub is_roomy: bool,
    /// The most that its text may take.
    pub text_room: Size,
    /// What the borders and the buttons take.
    pub other_rows: u16,
}

impl DialogRegions {
    pub fn new(regions: Regions) -> Self {
        let most = regions.largest_card();
        let is_roomy = most.height >= ROOMY;
        let other_rows = CARD_FRAME.height + u16::from(is_roomy);
        let text_room = Size::new(most.width - CARD_FRAME.width, most.height - other_rows);
        Self { is_roomy, text_room, other_rows }
    }

    /// The row of `card` that has the buttons.
    pub fn buttons(self, card: Rect) -> Rect {
        Rect { y: self.text(card).bottom(), height: 1, ..card }
    }

    /// Where the text is in `card`: inside the border and its padding, and above the buttons.
    pub fn text(self, card: Rect) -> Rect {
        let (x, y) = (card.x + CARD_FRAME.width / 2, card.y + 1);
        Rect::new(x, y, card.width - CARD_FRAME.width, card.height - self.other_rows)
    }
}
