//! The replay dialog: the result, what the coach says of the round, and the offer of another.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};

use super::style::{MUTED, card, ink};
use super::widgets::{aside, draw_buttons};
use crate::game::Controller;
use crate::rules::Outcome;
use crate::session::Phase;
use crate::text::{self, Words};
use crate::tui::app::App;
use crate::tui::layout::{DialogRegions, Regions, bottom_rows, centred};

/// Returns the area that it took.
pub fn draw(app: &App, outcome: Outcome, regions: Regions, frame: &mut Frame) -> Rect {
    let (words, dialog) = (app.words(), DialogRegions::new(regions));
    let room = dialog.text_room();
    let style = match outcome {
        Outcome::Win(mark) => ink(mark),
        Outcome::Draw => Style::new(),
    };

    let question = question(app, dialog);
    let result = words.fitted(room.width.into(), |words| words.outcome(outcome));
    let mut verdict = Text::from(Line::styled(result, style.bold()));
    if let Some(review) = words.review() {
        let rows_left = room.height.saturating_sub(1 + question.height() as u16);
        verdict.extend(
            review.fit(room.width, rows_left).into_iter().map(|row| Line::styled(row, MUTED)),
        );
    }

    let area = dialog.card((verdict.height() + question.height()) as u16);
    let mut block = card(style, text::GAME_OVER);
    if regions.score.is_empty() {
        let room = usize::from(area.width) - text::GAME_OVER.len() - "+  -  +".len();
        block = block.title(aside(&words.tally(room)));
    }
    let inner = block.inner(area);
    frame.render_widget(block, area);

    let above_buttons = Rect { height: dialog.buttons.y - inner.y, ..inner };
    let below = bottom_rows(above_buttons, question.height() as u16);
    frame.render_widget(verdict.centered(), above_buttons);
    frame.render_widget(question.clone().centered(), below);
    // A braille display follows the cursor to the question.
    let last_width = question.lines.last().map_or(0, Line::width) as u16;
    frame.set_cursor_position((
        centred(below, Size::new(last_width, 1)).right(),
        below.bottom() - 1,
    ));
    draw_buttons(&app.buttons(), frame);
    area
}

fn question(app: &App, dialog: DialogRegions) -> Text<'static> {
    let (words, room) = (app.words(), usize::from(dialog.text_room().width));
    let mut text = if dialog.is_roomy { Text::from(Line::default()) } else { Text::default() };
    match app.session.phase() {
        Phase::Waiting => text.push_line(words.fitted(room, Words::waiting)),
        _ => {
            if app.game().is_networked() && app.game().has_agreed(Controller::Remote) {
                text.push_line(words.fitted(room, Words::wants_another_round).bold());
            }
            text.push_line(text::OFFER);
        }
    }
    text
}
