//! What a click means on each screen.

use ratatui::layout::Position;

use super::app::{App, Screen};
use super::buttons::Button;
use super::dialog::Dialog;
use super::keys::{self, Action};
use super::panel_regions::PanelRegions;
use crate::command::Command;

pub fn action(app: &App, click: Position) -> Option<Action> {
    match app.screen() {
        Screen::TooSmall | Screen::Lobby => None,
        Screen::Help(_) => Some(Action::CloseOverlay),
        Screen::Round => {
            let cell = app.regions?.grid.cell_at(click)?;
            Some(Action::Request(Command::Play(cell).into()))
        }
        Screen::Dialog => press(app, &Dialog::new(app, app.regions?)?.buttons, click),
        Screen::Panel(_) => {
            let regions = PanelRegions::new(app.window)?;
            match regions.row_at(click) {
                Some((row, arrow)) => Some(Action::ClickRow(row, arrow)),
                None => press(app, &regions.buttons(), click),
            }
        }
    }
}

fn press(app: &App, buttons: &[Button], click: Position) -> Option<Action> {
    let button = buttons.iter().find(|button| button.area.contains(click))?;
    keys::action(app, button.key)
}
