//! The buttons of the dialog and of the panel: for drawing and for clicks.

use ratatui::layout::Rect;

use super::dialog::Choice;
use super::{App, Panel};
use crate::game::Change;
use crate::session::Phase;
use crate::text::screen::button;
use crate::tui::event::Key;
use crate::tui::layout;

/// A click on it presses its key.
#[derive(Clone, Copy)]
pub struct Button {
    pub key: Key,
    pub label: &'static str,
    pub is_chosen: bool,
    pub area: Rect,
}

impl App {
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
        buttons.truncate(Choice::last(self.game()) as usize + 1);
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
