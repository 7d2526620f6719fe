//! Where the parts of the replay dialog are. It grows upwards, so its buttons never move.

use ratatui::layout::{Margin, Rect, Size};

use super::{CARD_FRAME, ROOMY_DIALOG, Regions, bottom_rows};

#[derive(Clone, Copy)]
pub struct DialogRegions {
    /// Whether it has its buttons inside its border, and a blank row above its offer.
    pub is_roomy: bool,
    pub offer: Rect,
    pub buttons: Rect,
    least: Rect,
    most: Rect,
}

impl DialogRegions {
    pub fn new(regions: Regions) -> Self {
        let (least, most) = (regions.dialog, regions.with_move_list(regions.dialog));
        let is_roomy = least.height >= ROOMY_DIALOG;
        let buttons = Rect { height: 1, ..bottom_rows(least, if is_roomy { 2 } else { 1 }) };
        let offer =
            Rect { y: buttons.y - 1, ..buttons.inner(Margin::new(CARD_FRAME.width / 2, 0)) };
        Self { is_roomy, offer, buttons, least, most }
    }

    /// The most that the coach's comment may take.
    pub fn comment_room(self) -> Size {
        Size::new(self.offer.width, self.most.height - self.fixed_rows())
    }

    pub fn card(self, comment_rows: u16) -> Rect {
        bottom_rows(self.most, self.least.height.max(self.fixed_rows() + comment_rows))
    }

    /// The border, the result and the offer, and what a roomy dialog adds.
    fn fixed_rows(self) -> u16 {
        if self.is_roomy { 6 } else { 4 }
    }
}
