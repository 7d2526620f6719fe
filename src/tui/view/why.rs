//! In place of the replay dialog: why the round was lost, beside the board that shows it.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Text;
use ratatui::widgets::Paragraph;

use super::style::{WARNING, card};
use crate::engine::Mistake;
use crate::text::{Room, screen};
use crate::tui::app::App;
use crate::tui::layout::{CARD_FRAME, Regions, bottom_rows};

/// Returns the area that it took.
pub fn draw(app: &App, mistake: Mistake, regions: Regions, frame: &mut Frame) -> Rect {
    let most = regions.with_move_list(regions.dialog());
    let mut room = Room::new(most.width - CARD_FRAME.width, most.height - CARD_FRAME.height);
    let mut sentences = app.words().mistake(mistake);
    sentences.push(app.words().why());
    let text = Text::from_iter(sentences.iter().flat_map(|sentence| room.offer(sentence)));

    let area =
        bottom_rows(most, regions.dialog().height.max(text.height() as u16 + CARD_FRAME.height));
    frame.render_widget(Paragraph::new(text).block(card(WARNING, screen::WHY)), area);
    // A braille display follows the cursor to the reason.
    frame.set_cursor_position((area.x + 1, area.y + 1));
    area
}
