//! The status line: the last notice, what has happened since, and advice.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Text;

use super::style::{WARNING, ink};
use super::widgets::styled;
use crate::command::Command;
use crate::game::Notice;
use crate::text::Room;
use crate::tui::app::{App, Status};
use crate::tui::layout::{Regions, bottom_rows};

/// Returns the area that it took.
pub fn draw(app: &App, regions: Regions, frame: &mut Frame) -> Rect {
    let (Status { notice, reply }, words) = (&app.status, app.words());
    let most = regions.with_move_list(regions.status);
    let mut room = Room::new(most.width, most.height);

    let is_refusal = matches!(notice, Notice::Refused(_) | Notice::HostRefused(_));
    let style = if is_refusal { WARNING } else { Style::new() };
    let mut text = Text::from_iter(styled(room.demand(&words.notice(notice)), style));
    if let Some(reply) = reply {
        let replier = app.game().position().turn().other();
        text.extend(styled(room.offer(&words.notice(reply)), ink(replier).bold()));
    }
    if app.game().allows(Command::PlayOut) {
        text.extend(styled(room.offer(&words.dead_round()), Style::new().bold()));
    }
    if let Some(advice) = words.advice(notice) {
        text.extend(room.offer(&advice));
    }

    let area = bottom_rows(most, text.height() as u16);
    frame.render_widget(text, area);
    area
}
