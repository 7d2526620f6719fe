//! In place of the replay dialog: why the round was lost, beside the board that shows it.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Text;
use ratatui::widgets::Paragraph;

use super::style::{WARNING, card};
use crate::engine::Mistake;
use crate::text::Room;
use crate::tui::app::App;
use crate::tui::layout::{CARD_FRAME, Regions, bottom_rows};

/// Returns the area that it took.
pub fn draw(app: &App, mistake: Mistake, regions: Regions, frame: &mut Frame) -> Rect {
    let most = regions.with_move_list(regions.dialog());
    let (words, width) = (app.words(), most.width - CARD_FRAME.width);
    let mut room = Room::new(width, most.height - CARD_FRAME.height);
    let mut text = Text::from_iter(room.offer_both(&words.decider(), &words.better(mistake)));
    if let Some(advice) = words.follow_the_numbers() {
        text.extend(room.offer(&advice));
    }
    let title = words.why_it_lost(mistake.played, width.into());

    let area =
        bottom_rows(most, regions.dialog().height.max(text.height() as u16 + CARD_FRAME.height));
    frame.render_widget(Paragraph::new(text).block(card(WARNING, &title)), area);
    // A braille display follows the cursor to the reason.
    frame.set_cursor_position((area.x + 1, area.y + 1));
    area
}
