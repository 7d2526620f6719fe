//! The status line: the last notice, what has happened since, and advice.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::style::tone;
use super::widgets::styled;
use crate::command::Command;
use crate::text::Room;
use crate::tui::app::App;

pub struct StatusLine(Text<'static>);

impl StatusLine {
    pub fn new(app: &App, most: Size) -> Self {
        let (notice, words) = (app.status.headline(), app.words());
        let mut room = Room::new(most.width, most.height);

        let mut text = Text::from_iter(styled(room.demand(&words.notice(notice)), tone(notice)));
        if let Some(reply) = &app.status.reply {
            text.extend(styled(room.offer(&words.notice(reply)), tone(reply)));
        }
        if app.game().allows(Command::PlayOut) {
            text.extend(styled(room.offer(&words.dead_round()), Style::new().bold()));
        }
        if let Some(advice) = words.advice(notice) {
            text.extend(room.offer(&advice));
        }
        Self(text)
    }

    pub fn height(&self) -> u16 {
        self.0.height() as u16
    }
}

impl Widget for StatusLine {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.0.render(area, buffer);
    }
}
