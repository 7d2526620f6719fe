//! From the state to a frame, a widget for each part.

mod board;
mod console;
mod footer;
mod glyph;
mod ruling;
mod sidebar;
mod style;

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::app::{App, Screen};
use super::help::Help;
use super::look::{Charset, Look};
use super::regions::{Regions, centred};
use crate::game::Game;
use crate::rules::Mark;
use crate::text::{self, Voice, Words};
use board::Board;
use console::{Dialog, Prompt, Status};
use footer::Footer;
use sidebar::{MoveList, Scoreboard};
use style::{MUTED, card, ink};

pub fn draw(app: &App, look: Look, frame: &mut Frame) {
    match (app.screen(), app.regions) {
        (Screen::TooSmall, _) | (_, None) => too_small(app, frame),
        (Screen::Help(open), _) => help(app, open, frame),
        (Screen::Round, Some(regions)) => {
            table(app, regions, look.charset, frame);
            frame.render_widget(MoveList(&app.game), regions.moves);
            frame.render_widget(Status(app), regions.status);
            let mut caret = regions.input.as_position();
            let prompt = Prompt { app, regions, charset: look.charset };
            frame.render_stateful_widget(prompt, regions.input, &mut caret);
            frame.set_cursor_position(caret);
        }
        (Screen::Dialog, Some(regions)) => {
            table(app, regions, look.charset, frame);
            let height = regions.moves.height.min(regions.dialog.y - regions.moves.y);
            frame.render_widget(MoveList(&app.game), Rect { height, ..regions.moves });
            let mut caret = regions.dialog.as_position();
            let dialog = Dialog { game: &app.game, regions };
            frame.render_stateful_widget(dialog, regions.dialog, &mut caret);
            frame.set_cursor_position(caret);
        }
    }
    look.apply(frame.buffer_mut());
}

/// What a round and its dialog both show.
fn table(app: &App, regions: Regions, charset: Charset, frame: &mut Frame) {
    let title = [text::TITLE.bold(), format!("   {} wins", words(&app.game).goal()).into()];
    frame.render_widget(Line::from_iter(title).centered(), regions.title);
    frame.render_widget(Board::new(app, regions.grid, charset), regions.grid.area());
    frame.render_widget(Scoreboard(&app.game), regions.score);
    frame.render_widget(Footer(app), regions.footer);
}

fn help(app: &App, help: &Help, frame: &mut Frame) {
    let lines = help.lines.iter().enumerate().map(|(index, line)| {
        let is_heading = index == 0 || help.lines[index - 1].is_empty();
        Line::styled(line, if is_heading { ink(Mark::X).bold() } else { Style::new() })
    });
    let more = if help.has_more_below() { " more below " } else { "" };
    let block = card(MUTED, "Help").title_bottom(Line::from(more).right_aligned());
    let text = Paragraph::new(Text::from_iter(lines)).scroll((help.lines_above, 0)).block(block);
    frame.render_widget(text, help.area);
    frame.render_widget(Footer(app), help.footer);
}

fn too_small(app: &App, frame: &mut Frame) {
    let window = frame.area();
    let needs = Regions::least_window(app.game.setup().rules);
    let notice = text::too_small(window.width.into(), needs.width, needs.height);
    let notice = wrapped(&notice, window).centered();
    let area = centred(window, Size::new(window.width, notice.height() as u16));
    frame.render_widget(notice, area);
}

fn words(game: &Game) -> Words<'_> {
    Words::new(game, Voice::Screen)
}

fn wrapped(message: &str, area: Rect) -> Text<'static> {
    Text::from_iter(text::wrap(message, area.width.into()))
}
