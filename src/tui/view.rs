//! From the state to a frame. The game's four parts are `board`, `input_box`, `status_line` and
//! `replay_dialog`.

mod board;
mod footer;
mod help;
mod input_box;
mod lobby;
mod panel;
mod replay_dialog;
mod sidebar;
mod status_line;
mod style;
mod why;
mod widgets;

use ratatui::Frame;
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use super::app::{App, Screen};
use super::layout::{PanelRegions, Regions, bottom_rows, centred};
use crate::text::{self, screen};
use board::Board;
use footer::Footer;
use sidebar::{MoveList, Scoreboard};

/// Draws the whole screen from the state alone. It changes nothing and decides nothing: `layout`
/// says where each part is, and `text` what it says.
pub fn draw(app: &App, frame: &mut Frame) {
    match (app.screen(), app.regions()) {
        (Screen::Lobby, _) => lobby::draw(app, frame),
        (Screen::Help(view), _) => help::draw(app, view, frame),
        (Screen::Panel(open), _) => panel::draw(app, open, frame),
        (Screen::Round | Screen::Dialog | Screen::Why(_), Some(regions)) => {
            game(app, regions, frame)
        }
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
    let message = match (app.game().why(), app.game().position().outcome()) {
        (Some(mistake), _) => why::draw(app, mistake, regions, frame),
        (None, Some(outcome)) => replay_dialog::draw(app, outcome, regions, frame),
        (None, None) => {
            input_box::draw(app, regions, frame);
            status_line::draw(app, regions, frame)
        }
    };
    frame.render_widget(MoveList(app.game()), regions.moves_above(message));

    let banner = Text::from_iter(app.banner()).bold().centered();
    let area = bottom_rows(frame.area(), banner.height() as u16);
    frame.render_widget(banner, area);
}

fn too_small(app: &App, frame: &mut Frame) {
    let room = usize::from(app.window.width);
    let needs = Regions::least_window(app.game().setup().rules);
    let sentences = screen::too_small(room, needs.width, needs.height);
    let mut rows: Vec<_> = sentences.iter().flat_map(|it| text::wrap(it, room)).collect();
    let could_be_smaller = !app.game().setup().rules.is_classic() && !app.game().is_networked();
    if could_be_smaller && PanelRegions::new(app.window).is_some() {
        rows.push(screen::SMALLER_BOARD.into());
    }
    let area = centred(frame.area(), Size::new(app.window.width, rows.len() as u16));
    frame.render_widget(Text::from_iter(rows).centered(), area);
}
