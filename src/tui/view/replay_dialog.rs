//! The replay dialog: the result, what the coach says of the round, and the offer of another.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Widget};

use super::style::{card, ink, tone};
use super::widgets::{aside, styled};
use crate::game::Controller;
use crate::rules::Outcome;
use crate::session::Phase;
use crate::text::{self, Room, Words};
use crate::tui::app::{App, Button};
use crate::tui::layout::{DialogRegions, Regions, bottom_rows};

/// A border, a row of moves, and a border.
const LEAST_MOVE_LIST: usize = 3;

pub struct ReplayDialog {
    border: Block<'static>,
    /// At the top: the result and the review.
    verdict: Text<'static>,
    /// At the bottom, above the buttons.
    question: Text<'static>,
    buttons: Vec<Button>,
    regions: DialogRegions,
}

impl ReplayDialog {
    pub fn new(app: &App, outcome: Outcome, screen: Regions) -> Self {
        let (words, regions) = (app.words(), DialogRegions::new(screen));
        let style = match outcome {
            Outcome::Win(mark) => ink(mark),
            Outcome::Draw => Style::new(),
        };
        let mut border = card(style, text::GAME_OVER);
        if screen.score.is_empty() {
            let room = usize::from(screen.input.width) - text::GAME_OVER.len() - "+  -  +".len();
            border = border.title(aside(&words.tally(room)));
        }
        let (size, mut question) = (regions.text_room, question(app, regions));
        let result = words.fitted(size.width.into(), |words| words.outcome(outcome));
        let mut verdict = Text::from(Line::styled(result, style.bold()));
        let mut room = Room::new(size.width, size.height - 1 - question.height() as u16);
        verdict.extend(words.congratulations().iter().flat_map(|&it| room.offer(&it.into())));
        let review: Vec<_> = words.review().iter().flat_map(|part| room.offer(part)).collect();

        // Blank rows give way to the list above, so that the last move stays in view.
        let blank_rows = room.rows_left().saturating_sub(LEAST_MOVE_LIST);
        if regions.is_roomy && blank_rows > 0 {
            question.lines.insert(0, Line::default());
        }
        if regions.is_roomy && blank_rows > 1 && !review.is_empty() {
            verdict.push_line("");
        }
        verdict.extend(review);
        let buttons = app.dialog_buttons(regions.buttons(screen.least_card()));
        Self { border, verdict, question, buttons, regions }
    }

    pub fn height(&self) -> u16 {
        (self.verdict.height() + self.question.height()) as u16 + self.regions.other_rows
    }

    /// On the chosen button, or else after the question.
    pub fn cursor(&self, area: Rect) -> Position {
        let last_row = bottom_rows(self.regions.text(area), 1);
        let asked =
            self.question.lines.last().map_or(0, |line| text::width(&line.to_string())) as u16;
        let chosen = self.buttons.iter().find(|button| button.is_chosen);
        chosen.map_or(Position::new(last_row.x + asked, last_row.y), |it| it.area.as_position())
    }
}

impl Widget for ReplayDialog {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let text = self.regions.text(area);
        let question = bottom_rows(text, self.question.height() as u16);
        self.border.render(area, buffer);
        self.verdict.render(text, buffer);
        self.question.render(question, buffer);
        for button in self.buttons {
            button.render(button.area, buffer);
        }
    }
}

fn question(app: &App, regions: DialogRegions) -> Text<'static> {
    let (mut question, notice) = (Text::default(), app.status.for_the_dialog());
    if regions.is_roomy || notice.is_none() {
        question.extend(their_yes(app, regions));
    }
    if let Some(notice) = notice {
        let mut room = Room::new(regions.text_room.width, if regions.is_roomy { 2 } else { 1 });
        question.extend(styled(room.demand(&app.words().notice(notice)), tone(notice)));
    }
    question.push_line(match app.session.phase() {
        Phase::Waiting => app.words().fitted(regions.text_room.width.into(), Words::waiting),
        _ => text::OFFER.into(),
    });
    question
}

/// That the other machine has said yes, while we have yet to answer.
fn their_yes(app: &App, regions: DialogRegions) -> Option<Line<'static>> {
    let has_agreed = app.game().is_networked() && app.game().has_agreed(Controller::Remote);
    if !has_agreed || app.session.phase() != Phase::Offer {
        return None;
    }
    let room = regions.text_room.width.into();
    Some(app.words().fitted(room, Words::wants_another_round).bold().into())
}
