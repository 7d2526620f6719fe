//! Where the parts of the replay dialog are. It grows upwards, so its buttons never move.

use ratatui::layout::{Rect, Size};

use super::{CARD_FRAME, Regions, bottom_rows};

/// With room for so many rows, the dialog has blank ones, and its buttons inside its border.
const ROOMY: u16 = 10;

#[derive(Clone, Copy)]
pub struct DialogRegions {
    pub is_roomy: bool,
    pub buttons: Rect,
    least: Rect,
    most: Rect,
}

impl DialogRegions {
    pub fn new(regions: Regions) -> Self {
        let (least, most) = (regions.dialog(), regions.with_move_list(regions.dialog()));
        let is_roomy = most.height >= ROOMY;
        let buttons = Rect { height: 1, ..bottom_rows(least, if is_roomy { 2 } else { 1 }) };
        Self { is_roomy, buttons, least, most }
    }

    /// The most that its text may take.
    pub fn text_room(self) -> Size {
        Size::new(self.most.width - CARD_FRAME.width, self.buttons.y - self.most.y - 1)
    }

    pub fn card(self, text_rows: u16) -> Rect {
        let other_rows = self.most.height - self.text_room().height;
        bottom_rows(self.most, self.least.height.max(other_rows + text_rows))
    }
}
