//! What a click does on each screen, and the buttons that there are to click.

use std::time::Instant;

use ratatui::layout::{Position, Rect};

use super::{App, Choice, Console, Overlay, Panel, Row, Screen, Source};
use crate::command::Command;
use crate::game::Change;
use crate::session::Phase;
use crate::text::screen::button;
use crate::tui::event::{Arrow, Key};
use crate::tui::layout::{self, DialogRegions, FormRegions};

/// A click on it presses its key.
#[derive(Clone, Copy)]
pub struct Button {
    key: Key,
    pub label: &'static str,
    pub is_chosen: bool,
}

impl App {
    pub(super) fn click(&mut self, position: Position, at: Instant) {
        match self.screen() {
            Screen::Help(_, Some(_)) => self.overlay = None,
            Screen::Panel(panel, Some(regions)) => {
                let form = FormRegions::new(regions.card);
                match key_at(position, self.panel_buttons(panel), form.buttons) {
                    Some(key) => _ = self.press(key, at),
                    None => self.click_in_form(position, form),
                }
            }
            Screen::Game(Console::Round, Some(regions)) => {
                self.dismiss_best_play();
                if let Some(cell) = regions.grid.cell_at(position) {
                    self.play(cell, Source::Mouse);
                }
            }
            Screen::Game(Console::Dialog(_), Some(regions)) => {
                let row = DialogRegions::new(regions).buttons(regions.least_card());
                if let Some(buttons) = self.dialog_buttons()
                    && let Some(key) = key_at(position, buttons, row)
                {
                    self.press(key, at);
                }
            }
            Screen::Game(Console::Why(mistake), Some(regions)) => {
                if let Some(cell) = regions.grid.cell_at(position)
                    && mistake.played.before.free().has(cell)
                {
                    self.obey(Command::SeeWhy);
                    self.play(cell, Source::Mouse);
                }
            }
            Screen::Lobby
            | Screen::Help(_, None)
            | Screen::Panel(_, None)
            | Screen::Game(_, None) => {}
        }
    }

    /// Only the chosen row shows its arrows, so a first click just chooses.
    fn click_in_form(&mut self, position: Position, form: FormRegions) {
        let Some(Overlay::Panel(panel)) = &mut self.overlay else { return };
        let is_clicked = |&row: &Row| panel.regions_of(row, form).whole.contains(position);
        let Some(row) = Row::ALL.into_iter().find(is_clicked) else { return };
        let value = panel.regions_of(row, form).value;
        if row != panel.row || !value.contains(position) {
            panel.choose(row);
        } else if position.x < value.x + 2 {
            panel.steer(Arrow::Left);
        } else {
            panel.steer(Arrow::Right);
        }
    }

    /// There are none once this keyboard has answered.
    pub fn dialog_buttons(&self) -> Option<[Button; 2]> {
        if self.session.phase() != Phase::Offer {
            return None;
        }
        let is_chosen = |choice| self.dialog.chosen == Some(choice);
        Some([
            Button { key: Key::Char('y'), label: button::YES, is_chosen: is_chosen(Choice::Yes) },
            Button { key: Key::Char('n'), label: button::NO, is_chosen: is_chosen(Choice::No) },
        ])
    }

    pub fn panel_buttons(&self, panel: &Panel) -> [Button; 2] {
        let enter = match self.game().setup().change_to(&panel.draft) {
            Change::Rename => button::DONE,
            Change::Restart | Change::NewRound | Change::NewMatch => button::START,
        };
        [
            Button { key: Key::Enter, label: enter, is_chosen: false },
            Button { key: Key::Esc, label: button::BACK, is_chosen: false },
        ]
    }
}

impl Button {
    /// Each of a pair, with its place on `row`.
    pub fn placed(pair: [Self; 2], row: Rect) -> impl Iterator<Item = (Self, Rect)> {
        pair.into_iter().zip(layout::buttons(pair.map(|button| button.label), row))
    }
}

fn key_at(position: Position, pair: [Button; 2], row: Rect) -> Option<Key> {
    let (button, _) = Button::placed(pair, row).find(|(_, area)| area.contains(position))?;
    Some(button.key)
}
