//! From the state to a frame. Each part is a widget, which is given a `Rect` and paints only there.
//! One whose size follows from its words measures them first, in `new`. The game's four are
//! `Board`, `InputBox`, `StatusLine` and `ReplayDialog`.

mod board;
mod footer;
mod help;
mod input_box;
mod lobby;
mod panel;
mod replay_dialog;
mod sidebar;
mod status_line;
mod step_card;
mod style;
mod too_small;
mod widgets;

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use super::app::{App, Console, Screen};
use super::layout::{LobbyRegions, Regions, bottom_rows};
use crate::text;
use board::Board;
use footer::FooterEntry;
use help::Help;
use input_box::InputBox;
use lobby::{Heading, LobbyMessage};
use panel::Form;
use replay_dialog::ReplayDialog;
use sidebar::{MoveList, Scoreboard};
use status_line::StatusLine;
use step_card::StepCard;
use too_small::TooSmall;

/// Draws the whole screen from the state alone, and changes nothing.
pub fn draw(app: &App, frame: &mut Frame) {
    let screen = app.screen();
    let (footer, cursor) = match screen {
        Screen::Game(console, Some(regions)) => {
            (regions.footer, Some(game(app, console, regions, frame)))
        }
        Screen::Panel(panel, Some(regions)) => {
            let form = Form { app, panel };
            let cursor = form.cursor(regions.card);
            frame.render_widget(form, regions.card);
            (regions.footer, Some(cursor))
        }
        Screen::Help(view, Some(regions)) => {
            frame.render_widget(Help::new(app, view, regions), regions.card);
            (regions.footer, None)
        }
        Screen::Lobby => {
            let message = LobbyMessage::new(app);
            let regions = LobbyRegions::new(app.window, message.height());
            frame.render_widget(Heading(app.look.charset), regions.heading);
            frame.render_widget(message, regions.message);
            (regions.footer, None)
        }
        Screen::Game(_, None) | Screen::Panel(_, None) | Screen::Help(_, None) => {
            frame.render_widget(TooSmall::new(app), frame.area());
            (Rect::ZERO, None)
        }
    };
    for (tip, area) in app.footer(screen, footer) {
        frame.render_widget(FooterEntry(tip), area);
    }
    // A braille display follows the cursor, so it rests on whatever asks for input.
    if let Some(cursor) = cursor {
        frame.set_cursor_position(cursor);
    }
    app.look.apply(frame.buffer_mut());
}

/// Returns where the cursor belongs.
fn game(app: &App, console: Console, regions: Regions, frame: &mut Frame) -> Position {
    let title = [text::TITLE.bold(), "   ".into(), app.words().what_wins().into()];
    frame.render_widget(Line::from_iter(title).centered(), regions.title);
    frame.render_widget(Board::new(app, console, regions.grid), regions.grid.area_with_labels());
    frame.render_widget(Scoreboard(app), regions.score);

    let (message, cursor) = match console {
        Console::Round => {
            let status = StatusLine::new(app, regions.largest_status().as_size());
            let area = bottom_rows(regions.largest_status(), status.height());
            let input = InputBox::new(app, regions);
            let cursor = input.cursor(regions.input);
            frame.render_widget(status, area);
            frame.render_widget(input, regions.input);
            (area, cursor)
        }
        Console::Dialog(outcome) => {
            let dialog = ReplayDialog::new(app, outcome, regions);
            let area = regions.card(dialog.height());
            let cursor = dialog.cursor(area);
            frame.render_widget(dialog, area);
            (area, cursor)
        }
        Console::Story(subject, step) => {
            let card = StepCard::new(app, subject, step, regions.largest_card().as_size());
            let area = regions.card(card.height());
            frame.render_widget(card, area);
            (area, StepCard::cursor(area))
        }
    };
    // A long message takes rows from the list of moves.
    frame.render_widget(MoveList::new(app.game(), console), regions.moves_above(message));

    let banner = Text::from_iter(app.banner()).bold().centered();
    let area = bottom_rows(frame.area(), banner.height() as u16);
    frame.render_widget(banner, area);
    cursor
}
