//! The new-game panel.

use ratatui::Frame;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::footer::Footer;
use super::style::{MUTED, WARNING, card, ink};
use super::widgets::{draw_buttons, draw_typed};
use crate::engine::Level;
use crate::game::{Seat, Starter};
use crate::rules::Mark;
use crate::text::{self, new_game};
use crate::tui::app::{App, Panel, Row};
use crate::tui::layout::{PanelRegions, Regions};

pub fn draw(app: &App, panel: &Panel, frame: &mut Frame) {
    let Some(regions) = PanelRegions::new(app.window) else { return };
    frame.render_widget(card(ink(Mark::X), new_game::TITLE), regions.card);
    let form = Form { app, panel, regions };
    for row in Row::ALL {
        form.draw_row(row, frame);
    }
    for (note, area) in form.notes().into_iter().zip(regions.notes.rows()) {
        frame.render_widget(note, area);
    }
    draw_buttons(&app.buttons(), frame);
    frame.render_widget(Footer(app), regions.footer);
}

struct Form<'a> {
    app: &'a App,
    panel: &'a Panel,
    regions: PanelRegions,
}

impl Form<'_> {
    fn draw_row(&self, row: Row, frame: &mut Frame) {
        let regions = row.regions(self.regions);
        let is_chosen = row == self.panel.row;
        let style = if is_chosen { ink(Mark::X).bold() } else { Style::new() };
        let pointer = match (self.regions.is_wide(), is_chosen) {
            (false, _) => "",
            (true, true) => "▶ ",
            (true, false) => "  ",
        };
        let label = format!("{pointer}{}", self.label(row));
        frame.render_widget(Span::styled(label, style), regions.label);

        let room = usize::from(regions.value.width) - "<  >".len();
        let value = self.value(row, room);
        let padding = " ".repeat(room.saturating_sub(text::width(&value)));
        let [left, right] = if is_chosen { ['◂', '▸'] } else { [' ', ' '] };
        let value = format!("{left} {value}{padding} {right}");
        frame.render_widget(Span::styled(value, style), regions.value);

        match (row, is_chosen) {
            (Row::Player(seat), true) => {
                let name = &self.panel.names[seat];
                if name.is_empty() {
                    let prompt =
                        if self.regions.is_wide() { new_game::TYPE_A_NAME } else { new_game::NAME };
                    frame.render_widget(Span::styled(prompt, MUTED), regions.name);
                }
                draw_typed(name, regions.name, frame);
            }
            (Row::Player(seat), false) => {
                let room = regions.name.width.into();
                frame.render_widget(
                    self.app.words().shortened(&self.panel.names[seat], room),
                    regions.name,
                );
            }
            (_, true) => frame.set_cursor_position(regions.value.as_position()),
            (_, false) => {}
        }
    }

    fn label(&self, row: Row) -> String {
        match row {
            Row::Player(seat) => text::seat(seat),
            Row::Starter if self.regions.is_wide() => new_game::WHO_STARTS.into(),
            Row::Starter => new_game::STARTS.into(),
            Row::Size => new_game::BOARD.into(),
            Row::Win => new_game::IN_A_ROW.into(),
        }
    }

    fn value(&self, row: Row, room: usize) -> String {
        let draft = &self.panel.draft;
        match row {
            Row::Player(seat) => {
                draft.players[seat].level().map_or(new_game::A_PERSON, Level::name).into()
            }
            Row::Starter => match (draft.starter, &draft.players.one.name) {
                (Starter::InTurn, _) => new_game::IN_TURN.into(),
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
