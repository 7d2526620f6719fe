//! What a click does on each screen, and the buttons that there are to click.

use ratatui::layout::{Position, Rect};

use super::{App, Choice, Console, Overlay, Panel, Row, Screen, Source};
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
    pub area: Rect,
}

impl App {
    /// The key that a click stands for, if it is on a button or on a tip of the footer.
    pub(super) fn key_at(&self, position: Position) -> Option<Key> {
        let screen = self.screen();
        let buttons = match screen {
            Screen::Panel(panel, Some(regions)) => {
                self.panel_buttons(panel, FormRegions::new(regions.card).buttons)
            }
            Screen::Game(Console::Dialog(_), Some(regions)) => {
                self.dialog_buttons(DialogRegions::new(regions).buttons(regions.least_card()))
            }
            Screen::Game(Console::Step(_), Some(regions))
                if regions.grid.area().contains(position) =>
            {
                return Some(Key::Arrow(Arrow::Right));
            }
            Screen::Lobby | Screen::Help(..) | Screen::Panel(_, None) | Screen::Game(..) => {
                Vec::new()
            }
        };
        let buttons = buttons.into_iter().map(|button| (Some(button.key), button.area));
        let tips = self.footer(screen, screen.footer()).into_iter().map(|(it, at)| (it.key, at));
        buttons.chain(tips).find(|(_, area)| area.contains(position))?.0
    }

    /// A click that stands for no key.
    pub(super) fn click(&mut self, position: Position) {
        match self.screen() {
            Screen::Help(_, Some(_)) => self.overlay = None,
            Screen::Panel(_, Some(regions)) => {
                self.click_in_form(position, FormRegions::new(regions.card));
            }
            Screen::Game(Console::Round, Some(regions)) => {
                if let Some(cell) = regions.grid.cell_at(position) {
                    self.play(cell, Source::Mouse);
                }
            }
            Screen::Lobby
            | Screen::Help(_, None)
            | Screen::Panel(_, None)
            | Screen::Game(Console::Dialog(_) | Console::Step(_), Some(_))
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

    /// There are none once this keyboard has answered. Why has its place even where it is missing,
    /// so that the others do not move when a review comes.
    pub fn dialog_buttons(&self, row: Rect) -> Vec<Button> {
        if self.session.phase() != Phase::Offer {
            return Vec::new();
        }
        let mut buttons = placed(&Choice::ALL.map(Choice::key_and_label), row);
        for (button, choice) in buttons.iter_mut().zip(Choice::ALL) {
            button.is_chosen = self.dialog.chosen == Some(choice);
        }
        buttons.truncate(self.last_choice() as usize + 1);
        buttons
    }

    pub fn panel_buttons(&self, panel: &Panel, row: Rect) -> Vec<Button> {
        let enter = match self.game().setup().change_to(&panel.draft) {
            Change::Rename => button::DONE,
            Change::Restart | Change::NewRound | Change::NewMatch => button::START,
        };
        placed(&[(Key::Enter, enter), (Key::Esc, button::BACK)], row)
    }
}

fn placed(buttons: &[(Key, &'static str)], row: Rect) -> Vec<Button> {
    let areas = layout::buttons(buttons.iter().map(|&(_, label)| label), row);
    let button = |(&(key, label), &area)| Button { key, label, is_chosen: false, area };
    buttons.iter().zip(areas.iter()).map(button).collect()
}
