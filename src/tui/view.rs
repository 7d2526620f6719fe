//! From the state to a frame. The game's four parts are `board`, `input_box`, `status_line` and
//! `replay_dialog`.

mod board;
mod footer;
mod help;
mod input_box;
mod panel;
mod replay_dialog;
mod sidebar;
mod status_line;
mod style;
mod widgets;

use ratatui::Frame;
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use super::app::{App, Screen};
use super::layout::{PanelRegions, Regions, bottom_rows, centred};
use crate::rules::{Mark, Rules};
use crate::text::{self, screen};
use board::Board;
use footer::Footer;
use sidebar::{MoveList, Scoreboard};
use style::ink;

pub fn draw(app: &App, frame: &mut Frame) {
    match (app.screen(), app.regions()) {
        (Screen::Lobby, _) => lobby(app, frame),
        (Screen::Help { lines_above }, _) => help::draw(app, lines_above, frame),
        (Screen::Panel(open), _) => panel::draw(app, open, frame),
        (Screen::Round | Screen::Dialog, Some(regions)) => game(app, regions, frame),
        (Screen::TooSmall, _) | (_, None) => too_small(app, frame),
    }
    app.look.apply(frame.buffer_mut());
}

fn game(app: &App, regions: Regions, frame: &mut Frame) {
    let title = [text::TITLE.bold(), "   ".into(), app.words().what_wins().into()];
    frame.render_widget(Line::from_iter(title).centered(), regions.title);
    frame.render_widget(Board::new(app, regions.grid), regions.grid.area());
    frame.render_widget(Scoreboard(app), regions.score);
    frame.render_widget(Footer(app), regions.footer);

    // A long message takes rows from the list of moves.
    let message = match app.game().position().outcome() {
        Some(outcome) => replay_dialog::draw(app, outcome, regions, frame),
        None => {
            input_box::draw(app, regions, frame);
            status_line::draw(app, regions, frame)
        }
    };
    frame.render_widget(MoveList(app.game()), regions.moves_above(message));

    let banner = Text::from_iter(app.banner()).bold().centered();
    let area = bottom_rows(frame.area(), banner.height() as u16);
    frame.render_widget(banner, area);
}

/// It has no border, which would be copied with the join command.
fn lobby(app: &App, frame: &mut Frame) {
    let mut text = Text::from_iter(app.banner());
    let spare_rows = usize::from(app.window.height).saturating_sub(text.height());
    if spare_rows >= 4 {
        text.lines.splice(..0, [Line::styled(text::TITLE, ink(Mark::X).bold()), Line::default()]);
        text.push_line("");
    }
    let area = centred(frame.area(), Size::new(app.window.width, text.height() as u16 + 1));
    frame.render_widget(text.centered(), area);
    if spare_rows > 0 {
        frame.render_widget(Footer(app), bottom_rows(area, 1));
    }
}

fn too_small(app: &App, frame: &mut Frame) {
    let room = usize::from(app.window.width);
    let needs = Regions::least_window(app.game().setup().rules);
    let mut rows = text::wrap(&screen::too_small(room, needs.width, needs.height), room);
    let could_be_smaller =
        app.game().setup().rules.size() > Rules::MIN && !app.game().is_networked();
    if could_be_smaller && PanelRegions::new(app.window).is_some() {
        rows.push(screen::SMALLER_BOARD.into());
    }
    let area = centred(frame.area(), Size::new(app.window.width, rows.len() as u16));
    frame.render_widget(Text::from_iter(rows).centered(), area);
}
