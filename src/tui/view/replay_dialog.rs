//! The replay dialog: the result, what the coach says of the round, and the offer of another.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::Clear;

use super::style::{card, ink};
use super::widgets::{aside, draw_buttons};
use crate::game::Controller;
use crate::rules::Outcome;
use crate::session::Phase;
use crate::text::{self, Room, Words};
use crate::tui::app::App;
use crate::tui::layout::{DialogRegions, Regions, bottom_rows};

/// A border, a row of moves, and a border.
const LEAST_MOVE_LIST: usize = 3;

/// Returns the area that it took.
pub fn draw(app: &App, outcome: Outcome, regions: Regions, frame: &mut Frame) -> Rect {
    let (words, dialog) = (app.words(), DialogRegions::new(regions));
    let size = dialog.text_room();
    let style = match outcome {
        Outcome::Win(mark) => ink(mark),
        Outcome::Draw => Style::new(),
    };
    let gap = if dialog.is_roomy { vec![Line::default()] } else { Vec::new() };

    let mut question = Text::from(gap.clone());
    match their_yes(app, size.width) {
        Some(news) if dialog.is_roomy => question.push_line(news),
        // The review needs that row more than the keys need theirs.
        Some(news) => {
            frame.render_widget(Clear, regions.footer);
            frame.render_widget(news.centered(), regions.footer);
        }
        None => {}
    }
    let last_line = match app.session.phase() {
        Phase::Waiting => words.fitted(size.width.into(), Words::waiting),
        _ => text::OFFER.into(),
    };
    let cursor_column = text::width(&last_line) as u16;
    question.push_line(last_line);

    let result = words.fitted(size.width.into(), |words| words.outcome(outcome));
    let mut verdict = Text::from(Line::styled(result, style.bold()));
    let taken = verdict.height() + gap.len() + question.height();
    let mut room = Room::new(size.width, size.height - taken as u16);
    let review: Vec<_> = words.review().iter().flat_map(|part| room.offer(part)).collect();
    // A long review does without its blank row, so that the last move stays in view above.
    let is_long = taken + review.len() + LEAST_MOVE_LIST > size.height.into();
    if !review.is_empty() && !is_long {
        verdict.extend(gap);
    }
    verdict.extend(review);

    let area = dialog.card((verdict.height() + question.height()) as u16);
    let mut block = card(style, text::GAME_OVER);
    if regions.score.is_empty() {
        let room = usize::from(area.width) - text::GAME_OVER.len() - "+  -  +".len();
        block = block.title(aside(&words.tally(room)));
    }
    let inner = block.inner(area);
    let above_buttons = Rect { height: dialog.buttons.y - inner.y, ..inner };
    frame.render_widget(block, area);
    frame.render_widget(verdict, above_buttons);
    frame.render_widget(&question, bottom_rows(above_buttons, question.height() as u16));
    // A braille display follows the cursor to the question.
    frame.set_cursor_position((inner.x + cursor_column, above_buttons.bottom() - 1));
    draw_buttons(&app.buttons(), frame);
    area
}

/// That the other machine has said yes, while we have yet to answer.
fn their_yes(app: &App, room: u16) -> Option<Line<'static>> {
    let has_agreed = app.game().is_networked() && app.game().has_agreed(Controller::Remote);
    if !has_agreed || app.session.phase() != Phase::Offer {
        return None;
    }
    Some(app.words().fitted(room.into(), Words::wants_another_round).bold().into())
}
