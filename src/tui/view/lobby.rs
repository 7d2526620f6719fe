//! The wait for the other player. It has no border, which would be copied with the join command.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::board::glyph::Glyph;
use super::style::{MUTED, ink};
use crate::rules::Mark;
use crate::text::network::{self, Absence};
use crate::text::{self, wrap};
use crate::tui::app::App;
use crate::tui::layout::LobbyRegions;
use crate::tui::look::Charset;

/// The two marks, and the game's name.
pub struct Heading(pub Charset);

impl Widget for Heading {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (squares, title) = LobbyRegions::split_heading(area);
        for (mark, square) in [Mark::X, Mark::O].into_iter().zip(squares) {
            buffer.set_style(square, ink(mark));
            Glyph { mark, charset: self.0 }.render(square, buffer);
        }
        text::TITLE.bold().into_centered_line().render(title, buffer);
    }
}

pub struct LobbyMessage(Text<'static>);

impl LobbyMessage {
    /// The command stands between two rules, if there are rows for them.
    pub fn new(app: &App) -> Self {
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
        Self(text)
    }

    pub fn height(&self) -> u16 {
        self.0.height() as u16
    }
}

impl Widget for LobbyMessage {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.0.centered().render(area, buffer);
    }
}
