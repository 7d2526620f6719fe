//! The replay dialog.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, StatefulWidget, Widget};

use super::style::{card, ink};
use super::{aside, draw_buttons};
use crate::rules::Outcome;
use crate::text;
use crate::tui::app::App;
use crate::tui::dialog::Dialog;
use crate::tui::regions::{Regions, centred};

pub struct DialogCard<'a> {
    pub app: &'a App,
    pub dialog: &'a Dialog,
    pub regions: Regions,
}

impl StatefulWidget for DialogCard<'_> {
    /// Where the caret is. A braille display follows it to the question.
    type State = Position;

    fn render(self, area: Rect, buffer: &mut Buffer, caret: &mut Position) {
        let dialog = self.dialog;
        let style = match dialog.outcome {
            Outcome::Win(mark) => ink(mark),
            Outcome::Draw => Style::new(),
        };
        let mut block = card(style, text::GAME_OVER);
        if self.regions.score.is_empty() {
            let room = usize::from(area.width) - text::GAME_OVER.len() - "+  -  +".len();
            block = block.title(aside(&self.app.words().tally(room)));
        }
        if let Some(footnote) = dialog.footnote {
            block = block.title_bottom(aside(footnote).centered());
        }
        let inner = block.inner(area);
        Clear.render(area, buffer);
        block.render(area, buffer);

        let mut verdict = Text::from(Line::styled(&dialog.result, style.bold()));
        verdict.extend(dialog.comment.iter().map(Line::raw));
        let above_offer = Rect { height: dialog.offer_row.y - inner.y, ..inner };
        let rows = Size::new(inner.width, verdict.height() as u16);
        verdict.centered().render(centred(above_offer, rows), buffer);

        let offer = centred(dialog.offer_row, Size::new(text::width(&dialog.offer) as u16, 1));
        dialog.offer.as_str().render(offer, buffer);
        *caret = Position::new(offer.right(), offer.y);
        draw_buttons(&dialog.buttons, buffer);
    }
}
