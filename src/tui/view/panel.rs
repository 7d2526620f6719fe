//! The new-game panel.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Span, Text};

use super::footer::Footer;
use super::style::{MUTED, WARNING, card, ink};
use super::widgets::{draw_buttons, draw_typed, styled};
use crate::rules::Mark;
use crate::text::{self, Room, Wording, new_game};
use crate::tui::app::{App, Panel, Row};
use crate::tui::layout::{PanelRegions, Regions, bottom_rows};

pub fn draw(app: &App, panel: &Panel, frame: &mut Frame) {
    let Some(regions) = PanelRegions::new(app.window) else { return };
    frame.render_widget(card(ink(Mark::X), new_game::TITLE), regions.card);
    let form = Form { app, panel, regions };
    for row in Row::ALL {
        form.draw_row(row, frame);
    }
    form.draw_notes(frame);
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
        let regions = self.panel.regions_of(row, self.regions);
        let is_chosen = row == self.panel.row;
        let style = if is_chosen { ink(Mark::X).bold() } else { Style::new() };
        let pointer = match (self.regions.is_wide(), is_chosen) {
            (false, _) => "",
            (true, true) => "► ",
            (true, false) => "  ",
        };
        let label = format!("{pointer}{}", self.label(row));
        frame.render_widget(Span::styled(label, style), regions.label);

        let value = match (self.regions.is_wide(), self.value(row)) {
            (true, value) => format!(" {value} "),
            (false, value) => value,
        };
        let [left, right] = if is_chosen { ['◂', '▸'] } else { [' ', ' '] };
        let value = format!("{left}{value:0$}{right}", usize::from(regions.value.width) - 2);
        frame.render_widget(Span::styled(value, style), regions.value);

        if is_chosen {
            frame.set_cursor_position(regions.value.as_position());
        }
        if let Some(seat) = self.panel.person_in(row) {
            self.draw_name(&self.panel.names[seat], is_chosen, regions.name, frame);
        }
    }

    fn draw_name(&self, name: &str, is_chosen: bool, area: Rect, frame: &mut Frame) {
        if !is_chosen {
            return frame.render_widget(self.app.words().shortened(name, area.width.into()), area);
        }
        if name.is_empty() {
            frame.render_widget(Span::styled(new_game::TYPE_A_NAME, MUTED), area);
        }
        draw_typed(name, area, frame);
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

    fn value(&self, row: Row) -> String {
        let draft = &self.panel.draft;
        match row {
            Row::Player(seat) => new_game::who_plays(draft.players[seat].level()),
            Row::Starter => new_game::who_starts(draft.starter).into(),
            Row::Size => format!("{0}x{0}", draft.rules.size()),
            Row::Win => draft.rules.win().to_string(),
        }
    }

    fn draw_notes(&self, frame: &mut Frame) {
        let mut area = self.regions.notes;
        if let Some(fault) = self.panel.fault {
            let rows = Room::new(area.width, area.height).demand(&text::name_fault(fault));
            return frame.render_widget(Text::from_iter(styled(rows, WARNING)), area);
        }
        if let Some(loss) = new_game::what_starting_loses(self.app.game(), &self.panel.draft) {
            let row = Room::new(area.width, 1).demand(&loss);
            frame.render_widget(Text::from_iter(row).bold().centered(), bottom_rows(area, 1));
            area.height -= 1;
        }
        let (note, style) = self.note();
        let rows = Room::new(area.width, area.height).offer(&note);
        frame.render_widget(Text::from_iter(styled(rows, style)), area);
    }

    /// The one note, which is about the chosen row.
    fn note(&self) -> (Wording, Style) {
        let (draft, plain) = (&self.panel.draft, Style::new());
        match self.panel.row {
            Row::Player(seat) => {
                (new_game::how_it_plays(draft.players[seat].level(), draft.rules).into(), plain)
            }
            Row::Starter => (new_game::how_to_start(draft.starter), plain),
            _ if Regions::fit(self.app.window, draft.rules) => {
                (new_game::about_the_board(draft.rules).into(), plain)
            }
            _ => {
                let needs = Regions::least_window(draft.rules);
                (new_game::will_not_fit(needs.width, needs.height).into(), WARNING)
            }
        }
    }
}
