//! The new-game panel.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::style::{MUTED, WARNING, card, ink};
use super::{draw_buttons, draw_typed};
use crate::engine::Level;
use crate::game::{Seat, Starter};
use crate::rules::Mark;
use crate::text::{self, new_game};
use crate::tui::app::App;
use crate::tui::panel::{Panel, Row};
use crate::tui::panel_regions::PanelRegions;
use crate::tui::regions::Regions;

pub struct PanelCard<'a> {
    pub app: &'a App,
    pub panel: &'a Panel,
    pub regions: PanelRegions,
}

impl StatefulWidget for PanelCard<'_> {
    /// Where the caret is.
    type State = Position;

    fn render(self, area: Rect, buffer: &mut Buffer, caret: &mut Position) {
        card(ink(Mark::X), new_game::TITLE).render(area, buffer);
        for row in Row::ALL {
            self.draw_row(row, buffer);
        }
        let chosen = self.regions.row(self.panel.row);
        *caret = match self.panel.row {
            Row::Player(seat) => self.draw_name_field(seat, chosen.name, buffer),
            _ => chosen.value.as_position(),
        };
        for (note, area) in self.notes().into_iter().zip(self.regions.notes.rows()) {
            note.render(area, buffer);
        }
        draw_buttons(&self.regions.buttons(), buffer);
    }
}

impl PanelCard<'_> {
    fn draw_row(&self, row: Row, buffer: &mut Buffer) {
        let regions = self.regions.row(row);
        let is_chosen = row == self.panel.row;
        let style = if is_chosen { ink(Mark::X).bold() } else { Style::new() };
        let pointer = match (self.regions.is_wide(), is_chosen) {
            (false, _) => "",
            (true, true) => "▶ ",
            (true, false) => "  ",
        };
        Span::styled(format!("{pointer}{}", self.label(row)), style).render(regions.label, buffer);

        let room = usize::from(regions.value.width) - "<  >".len();
        let value = self.value(row, room);
        let padding = " ".repeat(room.saturating_sub(text::width(&value)));
        let [left, right] = if is_chosen { ['◂', '▸'] } else { [' ', ' '] };
        Span::styled(format!("{left} {value}{padding} {right}"), style)
            .render(regions.value, buffer);

        if let (Row::Player(seat), false) = (row, is_chosen) {
            let name =
                self.app.words().shortened(&self.panel.names[seat], regions.name.width.into());
            name.render(regions.name, buffer);
        }
    }

    /// Returns the place of the caret.
    fn draw_name_field(&self, seat: Seat, area: Rect, buffer: &mut Buffer) -> Position {
        let name = &self.panel.names[seat];
        if name.is_empty() {
            let prompt = if self.regions.is_wide() { "type a name" } else { "name" };
            Span::styled(prompt, MUTED).render(area, buffer);
        }
        draw_typed(name, area, buffer)
    }

    fn label(&self, row: Row) -> String {
        match row {
            Row::Player(seat) => text::seat(seat),
            Row::Starter if self.regions.is_wide() => "Who starts".into(),
            Row::Starter => "Starts".into(),
            Row::Size => "Board".into(),
            Row::Win => "In a row".into(),
        }
    }

    fn value(&self, row: Row, room: usize) -> String {
        let draft = &self.panel.draft;
        match row {
            Row::Player(seat) => draft.players[seat].level().map_or("a person", Level::name).into(),
            Row::Starter => match (draft.starter, &draft.players.one.name) {
                (Starter::InTurn, _) => "each in turn".into(),
                (Starter::PlayerOne, Some(name)) => self.app.words().shortened(name.as_str(), room),
                (Starter::PlayerOne, None) => text::seat(Seat::One),
            },
            Row::Size => format!("{0}x{0}", draft.rules.size()),
            Row::Win => draft.rules.win().to_string(),
        }
    }

    /// The most needed first, since a small window has no room for the last.
    fn notes(&self) -> Vec<Line<'static>> {
        let draft = &self.panel.draft;
        let mut notes = Vec::new();
        if let Some(fault) = self.panel.fault {
            notes.push(Line::styled(text::name_fault(fault), WARNING));
        }
        notes.push(new_game::what_enter_does(self.app.game(), draft).bold().into());
        if !Regions::fit(self.app.window, draft.rules) {
            let needs = Regions::least_window(draft.rules);
            notes.push(Line::styled(new_game::will_not_fit(needs.width, needs.height), WARNING));
        }
        if let Row::Player(seat) = self.panel.row {
            notes.push(new_game::how_it_plays(draft.players[seat].level()).into());
        }
        notes.extend(new_game::best_play(draft.rules).map(Line::from));
        notes.push(Line::styled(new_game::TWO_MACHINES, MUTED));
        notes
    }
}
