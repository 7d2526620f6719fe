//! The wait for the other player. It has no border, which would be copied with the join command.

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use super::board::glyph::Glyph;
use super::footer::Footer;
use super::style::{MUTED, ink};
use crate::rules::Mark;
use crate::text::network::{self, Absence};
use crate::text::{self, wrap};
use crate::tui::app::App;

const MARK_ROWS: u16 = 5;
/// The marks and the title, with a blank row under each.
const HEADING_ROWS: u16 = MARK_ROWS + 3;

pub fn draw(app: &App, frame: &mut Frame) {
    let message = message(app);
    let rows = message.height() as u16;
    let spare = app.window.height.saturating_sub(rows);
    let heading_rows = if spare >= HEADING_ROWS + 2 { HEADING_ROWS } else { 0 };
    let heights = [heading_rows, rows, u16::from(spare >= 2), u16::from(spare >= 1)];
    let [heading, body, _, footer] =
        Layout::vertical(heights.map(Length)).flex(Flex::Center).areas(frame.area());
    if !heading.is_empty() {
        draw_heading(app, heading, frame);
    }
    frame.render_widget(message.centered(), body);
    frame.render_widget(Footer(app), footer);
}

fn draw_heading(app: &App, area: Rect, frame: &mut Frame) {
    let [marks, title] = Layout::vertical([MARK_ROWS, 1].map(Length)).spacing(1).areas(area);
    let squares: [Rect; 2] =
        Layout::horizontal([Length(2 * MARK_ROWS + 1); 2]).flex(Flex::Center).areas(marks);
    for (mark, square) in [Mark::X, Mark::O].into_iter().zip(squares) {
        frame.buffer_mut().set_style(square, ink(mark));
        frame.render_widget(Glyph { mark, charset: app.look.charset }, square);
    }
    frame.render_widget(text::TITLE.bold().into_centered_line(), title);
}

/// The command stands between two rules, if there are rows for them.
fn message(app: &App) -> Text<'static> {
    let has_room = app.banner().len() + 2 < app.window.height.into();
    let mut text = Text::default();
    for line in network::absence(&app.session) {
        let rows = wrap(line.text(), app.window.width.into());
        match line {
            Absence::Sentence(_) => text.extend(rows),
            Absence::Command(command) => {
                let rule = has_room.then(|| Line::styled("─".repeat(command.len()), MUTED));
                text.extend(rule.clone());
                text.extend(rows.into_iter().map(|row| Line::styled(row, ink(Mark::X).bold())));
                text.extend(rule);
            }
        }
    }
    text
}
