//! What the replay dialog holds, and how much of it there is room for.

use ratatui::layout::{Margin, Rect};

use super::app::App;
use super::buttons::{self, Button};
use super::keys::{self, Key};
use super::regions::{CARD_FRAME, ROOMY_DIALOG, Regions, bottom_rows};
use crate::rules::Outcome;
use crate::text;

/// The border, the result and the offer.
const FIXED_ROWS: u16 = 4;
/// A roomy dialog also has its buttons inside it, and a blank row above its offer.
const ROOMY_FIXED_ROWS: u16 = FIXED_ROWS + 2;

pub struct Dialog {
    pub area: Rect,
    pub outcome: Outcome,
    pub result: String,
    /// What the coach says of the round, row by row.
    pub comment: Vec<String>,
    pub offer: &'static str,
    pub offer_row: Rect,
    /// Where the bottom border is free to say which key plays on.
    pub is_roomy: bool,
    pub buttons: Vec<Button>,
}

impl Dialog {
    pub fn new(app: &App, regions: Regions) -> Option<Self> {
        let outcome = app.game.position().outcome()?;
        let words = app.words();
        let is_roomy = regions.dialog.height >= ROOMY_DIALOG;
        let fixed_rows = if is_roomy { ROOMY_FIXED_ROWS } else { FIXED_ROWS };
        let most = regions.with_move_list(regions.dialog);
        let room = most.width - CARD_FRAME.width;
        let comment = text::fullest_that_fits(&words.comment(), room, most.height - fixed_rows);
        let area = bottom_rows(most, regions.dialog.height.max(fixed_rows + comment.len() as u16));

        let inner = area.inner(Margin::new(CARD_FRAME.width / 2, 1));
        let button_row = bottom_rows(area, if is_roomy { 2 } else { 1 });
        let offer_row = Rect { y: button_row.y - 1, height: 1, ..inner };
        let mut tips = vec![(Key::Char('y'), "Yes"), (Key::Char('n'), "No")];
        tips.extend([(Key::Char('!'), "Retry"), (Key::Char('<'), "Undo")]);
        if area.intersects(regions.footer) {
            tips.push((Key::Tab, "New"));
        }
        Some(Self {
            area,
            outcome,
            result: words.fitted(room.into(), |words| words.outcome(outcome)),
            comment,
            offer: if is_roomy { text::OFFER } else { text::SHORT_OFFER },
            offer_row,
            is_roomy,
            buttons: buttons::in_a_row(&keys::that_work(app, &tips), button_row),
        })
    }
}
