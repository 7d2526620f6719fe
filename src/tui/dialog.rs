//! What the replay dialog holds, and how much of it there is room for.

use ratatui::layout::{Margin, Rect};

use super::app::App;
use super::buttons::{self, Button};
use super::keys::{self, Key, Tip};
use super::regions::{CARD_FRAME, ROOMY_DIALOG, Regions, bottom_rows};
use crate::command::Refusal;
use crate::game::Notice;
use crate::rules::Outcome;
use crate::text::{self, Words};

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
    pub offer: String,
    pub offer_row: Rect,
    /// For the bottom border, where that is free.
    pub footnote: Option<&'static str>,
    pub buttons: Vec<Button>,
}

impl Dialog {
    pub fn new(app: &App, regions: Regions) -> Option<Self> {
        let outcome = app.game().position().outcome()?;
        let words = app.words();
        let is_roomy = regions.dialog.height >= ROOMY_DIALOG;
        let fixed_rows = if is_roomy { ROOMY_FIXED_ROWS } else { FIXED_ROWS };
        let most = regions.with_move_list(regions.dialog);
        let room = most.width - CARD_FRAME.width;
        let wordings = match app.notice {
            Notice::Refused(Refusal::OffOverTheNetwork) if app.reply.is_none() => {
                words.notice(&app.notice)
            }
            _ => words.comment(),
        };
        let comment = text::fullest_that_fits(&wordings, room, most.height - fixed_rows);
        let area = bottom_rows(most, regions.dialog.height.max(fixed_rows + comment.len() as u16));

        let inner = area.inner(Margin::new(CARD_FRAME.width / 2, 1));
        let button_row = bottom_rows(area, if is_roomy { 2 } else { 1 });
        let offer_row = Rect { y: button_row.y - 1, height: 1, ..inner };
        let (offer, footnote) = if !app.session.awaits_keyboard() {
            (words.fitted(room.into(), Words::waiting), None)
        } else if is_roomy {
            (text::OFFER.into(), Some(text::ONLY_Y))
        } else {
            (text::SHORT_OFFER.into(), None)
        };
        Some(Self {
            area,
            outcome,
            result: words.fitted(room.into(), |words| words.outcome(outcome)),
            comment,
            offer,
            offer_row,
            footnote,
            buttons: buttons::in_a_row(
                &button_keys(app, area.intersects(regions.footer)),
                button_row,
            ),
        })
    }
}

/// The most needed first, since a narrow dialog drops the last.
fn button_keys(app: &App, covers_footer: bool) -> Vec<Tip> {
    if !app.session.awaits_keyboard() {
        return vec![(Key::Char('q'), "Leave")];
    }
    let mut tips = vec![
        (Key::Char('y'), "Yes"),
        (Key::Char('n'), "No"),
        (Key::Char('!'), "Retry"),
        (Key::Char('<'), "Undo"),
    ];
    if covers_footer {
        tips.push((Key::Tab, "New"));
    }
    keys::that_work(app, &tips)
}
