//! The colours, and the card that most parts are drawn in.
//!
//! Each colour has a contrast of at least 3:1 on black, on white and on PowerShell's blue. None is
//! the theme's own, which may be anything, even the background. Nothing is drawn faint, since
//! terminals differ too much in how faint that is.

use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, BorderType, Padding};

use super::widgets::measured;
use crate::game::Notice;
use crate::rules::Mark;

/// For lines and labels.
pub const MUTED: Style = Style::new().fg(Color::Indexed(244));
pub const WARNING: Style = Style::new().fg(Color::Indexed(166)).bold();

/// A mark's colour. The two are told apart without red and green.
pub fn ink(mark: Mark) -> Style {
    Style::new().fg(match mark {
        Mark::X => Color::Indexed(32),
        Mark::O => Color::Indexed(164),
    })
}

/// A rounded box with a title.
pub fn card(border: Style, title: &str) -> Block<'static> {
    let title_style = if border == MUTED { Style::new().fg(Color::Reset) } else { border };
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(border)
        .padding(Padding::horizontal(1))
        .title(measured(format!(" {title} "), title_style.bold()))
}

/// What the other player does is told in their ink.
pub fn tone(notice: &Notice) -> Style {
    match *notice {
        Notice::Played(played) => ink(played.mark()).bold(),
        Notice::Joined(mark) => ink(mark).bold(),
        Notice::Refused(_) | Notice::HostRefused(_) => WARNING,
        _ => Style::new(),
    }
}
