//! What is under the pointer.

use ratatui::layout::Position;

use super::panel::PanelEdit;
use super::{App, Button, Console, FormRow, Intent, Panel, Screen};
use crate::engine::{Mistake, Step};
use crate::tui::event::{Arrow, Key};
use crate::tui::layout::{DialogRegions, FormRegions, Regions};

impl App {
    /// What a click at `pointer` would do.
    pub(super) fn intent_at(&self, pointer: Position) -> Option<Intent> {
        let screen = self.screen();
        let press = |key| self.intent_of(key, screen);
        let button = |buttons: Vec<Button>| {
            press(buttons.iter().find(|button| button.area.contains(pointer))?.key)
        };
        if screen.footer().contains(pointer) {
            let mut tips = self.footer(screen, screen.footer()).into_iter();
            let (tip, _) = tips.find(|(tip, area)| !tip.is_idle && area.contains(pointer))?;
            return press(tip.key?);
        }
        match screen {
            Screen::Help(_, Some(_)) => Some(Intent::Close),
            Screen::Panel(panel, Some(regions)) => {
                let form = FormRegions::new(regions.card);
                let edit = edit_at(pointer, panel, form).map(Intent::EditPanel);
                edit.or_else(|| button(self.panel_buttons(panel, form.buttons)))
            }
            Screen::Game(Console::Round, Some(regions)) => {
                regions.grid.cell_at(pointer).map(Intent::Play)
            }
            Screen::Game(Console::Dialog(_), Some(regions)) => {
                let row = DialogRegions::new(regions).buttons(regions.least_card());
                button(self.dialog_buttons(row))
            }
            Screen::Game(Console::Story(_, step), Some(Regions { grid, .. })) => {
                match step.and_then(Step::mistake) {
                    Some(Mistake { better, .. }) if grid.cell_at(pointer) == Some(better) => {
                        Some(Intent::PlayInstead(better))
                    }
                    _ if grid.area().contains(pointer) => press(Key::Arrow(Arrow::Right)),
                    _ => None,
                }
            }
            Screen::Lobby
            | Screen::Help(_, None)
            | Screen::Panel(_, None)
            | Screen::Game(_, None) => None,
        }
    }
}

/// Only the chosen row shows its arrows, so a first click just chooses.
fn edit_at(pointer: Position, panel: &Panel, form: FormRegions) -> Option<PanelEdit> {
    let is_clicked = |&row: &FormRow| panel.regions_of(row, form).whole.contains(pointer);
    let row = FormRow::ALL.into_iter().find(is_clicked)?;
    let value = panel.regions_of(row, form).value;
    Some(if row != panel.row || !value.contains(pointer) {
        PanelEdit::Choose(row)
    } else if pointer.x < value.x + 2 {
        PanelEdit::Steer(Arrow::Left)
    } else {
        PanelEdit::Steer(Arrow::Right)
    })
}
