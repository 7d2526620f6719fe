//! What a click does on each screen, and the buttons that there are to click.

use std::time::Instant;

use ratatui::layout::{Position, Rect};

use super::{App, Choice, Overlay, Row, Screen, Source};
use crate::command::Command;
use crate::game::Change;
use crate::rules::Cell;
use crate::session::Phase;
use crate::text::screen::button;
use crate::tui::event::{Arrow, Key};
use crate::tui::layout::{self, DialogRegions, PanelRegions};

/// A click on it presses its key.
pub struct Button {
    key: Key,
    pub label: &'static str,
    pub area: Rect,
    pub is_chosen: bool,
}

impl App {
    pub(super) fn click(&mut self, position: Position, at: Instant) {
        if let Some(button) = self.buttons().iter().find(|button| button.area.contains(position)) {
            self.press(button.key, at);
            return;
        }
        let cell = self.regions().and_then(|regions| regions.grid.cell_at(position));
        match self.screen() {
            Screen::Help(_) => self.overlay = None,
            Screen::Panel(_) => self.click_in_panel(position),
            Screen::Round => {
                self.dismiss_best_play();
                if let Some(cell) = cell {
                    self.click_on(cell);
                }
            }
            Screen::Why(mistake) => {
                if let Some(cell) = cell.filter(|&cell| mistake.played.before.free().has(cell)) {
                    self.obey(Command::SeeWhy);
                    self.click_on(cell);
                }
            }
            Screen::TooSmall | Screen::Lobby | Screen::Dialog => {}
        }
    }

    fn click_on(&mut self, cell: Cell) {
        self.input.clear();
        self.enter(&self.game().setup().order.name(cell), Source::Mouse);
    }

    /// Only the chosen row shows its arrows, so a first click just chooses.
    fn click_in_panel(&mut self, position: Position) {
        let Some(Overlay::Panel(panel)) = &mut self.overlay else { return };
        let Some(regions) = PanelRegions::new(self.window) else { return };
        let is_clicked = |&row: &Row| panel.regions_of(row, regions).whole.contains(position);
        let Some(row) = Row::ALL.into_iter().find(is_clicked) else { return };
        let value = panel.regions_of(row, regions).value;
        if row != panel.row || !value.contains(position) {
            panel.choose(row);
        } else if position.x < value.x + 2 {
            panel.steer(Arrow::Left);
        } else {
            panel.steer(Arrow::Right);
        }
    }

    pub fn buttons(&self) -> Vec<Button> {
        match (self.screen(), self.regions(), PanelRegions::new(self.window)) {
            (Screen::Dialog, Some(regions), _) if self.session.phase() == Phase::Offer => {
                let row = DialogRegions::new(regions).buttons;
                let [mut yes, mut no] =
                    pair([(Key::Char('y'), button::YES), (Key::Char('n'), button::NO)], row);
                yes.is_chosen = self.dialog.chosen == Some(Choice::Yes);
                no.is_chosen = self.dialog.chosen == Some(Choice::No);
                vec![yes, no]
            }
            (Screen::Panel(panel), _, Some(regions)) => {
                let enter = match self.game().setup().change_to(&panel.draft) {
                    Change::Rename => button::DONE,
                    Change::Restart | Change::NewRound | Change::NewMatch => button::START,
                };
                pair([(Key::Enter, enter), (Key::Esc, button::BACK)], regions.buttons()).into()
            }
            _ => Vec::new(),
        }
    }
}

fn pair(keys: [(Key, &'static str); 2], row: Rect) -> [Button; 2] {
    let areas = layout::buttons(keys.map(|(_, label)| label), row);
    [0, 1].map(|at| Button {
        key: keys[at].0,
        label: keys[at].1,
        area: areas[at],
        is_chosen: false,
    })
}
