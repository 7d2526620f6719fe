//! From the state to a frame, a widget for each part.

mod board;
mod console;
mod footer;
mod glyph;
mod panel;
mod ruling;

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph};

use super::app::{App, Mode};
use super::layout::{Layout, centred};
use super::look::{Charset, Look};
use crate::rules::Mark;
use crate::text;
use board::Board;
use console::{Dialog, InputBox, Status};
use footer::Footer;
use panel::Panel;

const FAINT: Style = Style::new().dim();
const WARNING: Style = Style::new().fg(Color::Red).bold();

pub fn draw(app: &App, look: Look, frame: &mut Frame) {
    match (app.layout(), app.mode) {
        (None, _) => too_small(app, frame),
        (Some(_), Mode::Help { scroll }) => help(app, scroll, frame),
        (Some(layout), _) => game(app, layout, look.charset, frame),
    }
    look.apply(frame.buffer_mut());
}

fn game(app: &App, layout: Layout, charset: Charset, frame: &mut Frame) {
    let title = [text::TITLE.bold(), format!("   {} wins", text::goal(app.game.setup())).dim()];
    frame.render_widget(Line::from_iter(title).centered(), layout.title);
    frame.render_widget(Board::new(app, layout.grid, charset), layout.grid.area());
    frame.render_widget(Footer(app), layout.footer);
    let mut panel = layout.panel;
    if app.game.is_over() {
        panel.height = panel.height.min(layout.dialog.y - panel.y);
        frame.render_widget(Dialog { game: &app.game, layout }, layout.dialog);
    } else {
        frame.render_widget(Status(app), layout.status);
        let mut caret = layout.entry.as_position();
        frame.render_stateful_widget(InputBox { app, layout }, layout.entry, &mut caret);
        frame.set_cursor_position(caret);
    }
    frame.render_widget(Panel(&app.game), panel);
}

fn help(app: &App, scroll: u16, frame: &mut Frame) {
    let layout = app.help_layout();
    let lines = layout.lines.iter().enumerate().map(|(index, line)| {
        let heading = index == 0 || layout.lines[index - 1].is_empty();
        Line::styled(line, if heading { ink(Mark::X).bold() } else { Style::new() })
    });
    let more = if scroll < layout.hidden_lines() { " more below " } else { "" };
    let block = card(FAINT, "Help").title_bottom(Line::from(more).right_aligned());
    let text = Paragraph::new(Text::from_iter(lines)).scroll((scroll, 0)).block(block);
    frame.render_widget(text, layout.area);
    frame.render_widget(Footer(app), layout.footer);
}

fn too_small(app: &App, frame: &mut Frame) {
    let window = frame.area();
    let needs = Layout::needs(app.game.setup().rules);
    let notice = text::too_small(window.width.into(), needs.width, needs.height);
    let notice = wrapped(&notice, window).centered();
    let area = centred(window, Size::new(window.width, notice.height() as u16));
    frame.render_widget(notice, area);
}

/// A mark's colour. Both read on dark and light themes, and are told apart without red and green.
fn ink(mark: Mark) -> Style {
    Style::new().fg(match mark {
        Mark::X => Color::Cyan,
        Mark::O => Color::Magenta,
    })
}

/// A rounded box with a title.
fn card(border: Style, title: &str) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(border)
        .padding(Padding::horizontal(1))
        .title(Span::from(format!(" {title} ")).not_dim().bold())
}

fn wrapped(message: &str, area: Rect) -> Text<'static> {
    Text::from_iter(text::wrap(message, area.width.into()))
}
