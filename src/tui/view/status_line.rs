//! The status line: the last notice, and what has happened since.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Text};

use super::style::{MUTED, WARNING, ink};
use crate::command::Command;
use crate::game::Notice;
use crate::text::Wording;
use crate::tui::app::{App, Status};
use crate::tui::layout::{Regions, bottom_rows};

/// Returns the area that it took.
pub fn draw(app: &App, regions: Regions, frame: &mut Frame) -> Rect {
    let (Status { notice, reply }, words) = (&app.status, app.words());
    let room = regions.with_move_list(regions.status);
    let rows = |wording: Wording, style: Style, most_rows: u16| {
        wording.fit(room.width, most_rows).into_iter().map(move |row| Line::styled(row, style))
    };
    let mut news = Vec::new();
    if let Some(reply) = reply {
        news.extend(rows(words.notice(reply), ink(app.game().position().turn().other()).bold(), 1));
    }
    if app.game().allows(Command::PlayOut) {
        news.extend(rows(words.dead_round(), Style::new().bold(), room.height - 1));
    }

    // What was refused or asked for outlasts the news. Anything else makes room for it.
    let (style, most_rows) = match notice {
        Notice::Refused(_) | Notice::HostRefused(_) => (WARNING, room.height),
        Notice::Hint | Notice::BestPlay => (Style::new(), room.height),
        _ => (Style::new(), room.height.saturating_sub(news.len() as u16)),
    };
    let mut text: Text = rows(words.notice(notice), style, most_rows).chain(news).collect();
    if let (Notice::Hint, Some(offer)) = (notice, words.ask_again()) {
        text.extend(rows(offer.into(), MUTED, room.height.saturating_sub(text.height() as u16)));
    }
    let area = bottom_rows(room, text.height() as u16);
    frame.render_widget(text, area);
    area
}
