//! The replay dialog: the result, what the coach says of the round, and the offer of another.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::Clear;

use super::style::{card, ink};
use super::widgets::{aside, draw_buttons};
use crate::command::Refusal;
use crate::game::Notice;
use crate::rules::Outcome;
use crate::session::Phase;
use crate::text::{self, Words, screen};
use crate::tui::app::{App, Status};
use crate::tui::layout::{DialogRegions, Regions, centred};

/// Returns the area that it took.
pub fn draw(app: &App, outcome: Outcome, regions: Regions, frame: &mut Frame) -> Rect {
    let (words, dialog) = (app.words(), DialogRegions::new(regions));
    let room = dialog.comment_room();
    let comment = text::fullest_that_fits(&comment(app), room.width, room.height);
    let area = dialog.card(comment.len() as u16);
    let style = match outcome {
        Outcome::Win(mark) => ink(mark),
        Outcome::Draw => Style::new(),
    };

    let mut block = card(style, text::GAME_OVER);
    if regions.score.is_empty() {
        let room = usize::from(area.width) - text::GAME_OVER.len() - "+  -  +".len();
        block = block.title(aside(&words.tally(room)));
    }
    let offer = match app.session.phase() {
        Phase::Waiting => words.fitted(room.width.into(), Words::waiting),
        _ if dialog.is_roomy => {
            block = block.title_bottom(aside(screen::ONLY_Y).centered());
            text::OFFER.into()
        }
        _ => screen::SHORT_OFFER.into(),
    };
    let inner = block.inner(area);
    frame.render_widget(Clear, area);
    frame.render_widget(block, area);

    let result = words.fitted(room.width.into(), |words| words.outcome(outcome));
    let mut verdict = Text::from(Line::styled(result, style.bold()));
    verdict.extend(comment);
    let above_offer = Rect { height: dialog.offer.y - inner.y, ..inner };
    let middle = centred(above_offer, Size::new(inner.width, verdict.height() as u16));
    frame.render_widget(verdict.centered(), middle);

    let question = centred(dialog.offer, Size::new(text::width(&offer) as u16, 1));
    frame.render_widget(offer, question);
    // A braille display follows the cursor to the question.
    frame.set_cursor_position((question.right(), question.y));
    draw_buttons(&app.buttons(), frame);
    area
}

fn comment(app: &App) -> Vec<String> {
    match &app.status {
        Status { notice: off @ Notice::Refused(Refusal::OffOverTheNetwork), reply: None } => {
            app.words().notice(off)
        }
        _ => app.words().comment(),
    }
}
