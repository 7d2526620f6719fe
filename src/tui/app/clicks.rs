//! What a click does on each screen, and the buttons that there are to click.

use std::time::Instant;

use ratatui::layout::{Position, Rect};

use super::{App, Overlay, Row, Screen};
use crate::command::Command;
use crate::session::Phase;
use crate::text::screen::button;
use crate::tui::event::{Arrow, Key};
use crate::tui::layout::{self, DialogRegions, PanelRegions};

/// A click on it presses its key.
pub struct Button {
    key: Key,
    pub label: &'static str,
    pub area: Rect,
}

impl App {
    pub(super) fn click(&mut self, position: Position, at: Instant) {
        if let Some(button) = self.buttons().iter().find(|button| button.area.contains(position)) {
            self.press(button.key, at);
            return;
        }
        match self.screen() {
            Screen::Help { .. } => self.overlay = None,
            Screen::Panel(_) => self.click_in_panel(position),
            Screen::Round => {
                if let Some(cell) = self.regions().and_then(|it| it.grid.cell_at(position)) {
                    self.obey(Command::Play(cell));
                }
            }
            Screen::TooSmall | Screen::Lobby | Screen::Dialog => {}
        }
    }

    /// Only the chosen row shows its arrows, so a first click just chooses.
    fn click_in_panel(&mut self, position: Position) {
        let Some(Overlay::Panel(panel)) = &mut self.overlay else { return };
        let Some(regions) = PanelRegions::new(self.window) else { return };
        let is_clicked = |row: &Row| row.regions(regions).whole.contains(position);
        let Some(row) = Row::ALL.into_iter().find(is_clicked) else { return };
        let value = row.regions(regions).value;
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
            (Screen::Dialog, Some(regions), _) => {
                let keys = self.dialog_keys(regions.dialog.intersects(regions.footer));
                in_a_row(&keys, DialogRegions::new(regions).buttons)
            }
            (Screen::Panel(_), _, Some(regions)) => {
                let keys = [(Key::Enter, button::START), (Key::Esc, button::BACK)];
                in_a_row(&keys, regions.buttons())
            }
            _ => Vec::new(),
        }
    }

    /// The most needed first, since a narrow dialog drops the last.
    fn dialog_keys(&self, covers_footer: bool) -> Vec<(Key, &'static str)> {
        if self.session.phase() == Phase::Waiting {
            return vec![(Key::Char('q'), button::LEAVE)];
        }
        let game = self.game();
        let mut keys = vec![(Key::Char('y'), button::YES), (Key::Char('n'), button::NO)];
        if game.offers_retry() {
            keys.push((Key::Char('!'), button::RETRY));
        }
        if game.allows(Command::Undo) {
            keys.push((Key::Char('<'), button::UNDO));
        }
        if covers_footer && !game.is_networked() {
            keys.push((Key::Tab, button::NEW));
        }
        keys
    }
}

fn in_a_row(keys: &[(Key, &'static str)], row: Rect) -> Vec<Button> {
    let labels: Vec<_> = keys.iter().map(|&(_, label)| label).collect();
    let placed = keys.iter().zip(layout::buttons(&labels, row));
    placed.map(|(&(key, label), area)| Button { key, label, area }).collect()
}
