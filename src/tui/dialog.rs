//! What the replay dialog holds, and how much of it there is room for.

use ratatui::layout::{Margin, Rect};

use super::app::App;
use super::buttons::{self, Button};
use super::keys::{self, Key};
use super::regions::{CARD_FRAME, Regions, bottom_rows};
use crate::rules::Outcome;
use crate::text;

/// The rows of a dialog that has its buttons inside it, and a blank one above its offer.
const ROOMY_ROWS: u16 = 9;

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
        let area = regions.dialog;
        let room = usize::from(area.width - CARD_FRAME.width);
        let comment = text::wrap(&words.comment(), room);
        let is_roomy = area.height >= ROOMY_ROWS;

        let inner = area.inner(Margin::new(CARD_FRAME.width / 2, 1));
        let button_row = bottom_rows(area, if is_roomy { 2 } else { 1 });
        let offer_row = Rect { y: button_row.y - 1, height: 1, ..inner };
        let mut tips = vec![(Key::Char('y'), "Yes"), (Key::Char('n'), "No")];
        tips.push((Key::Char('<'), "Undo"));
        if area.intersects(regions.footer) {
            tips.push((Key::Tab, "New"));
        }
        Some(Self {
            area,
            outcome,
            result: words.fitted(room, |words| words.outcome(outcome)),
            comment,
            offer: if is_roomy { text::OFFER } else { text::SHORT_OFFER },
            offer_row,
            is_roomy,
            buttons: buttons::in_a_row(&keys::that_work(app, &tips), button_row),
        })
    }
}
