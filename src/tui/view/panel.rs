//! The new-game panel.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Span, Text};
use ratatui::widgets::Widget;

use super::style::{MUTED, WARNING, card, ink};
use super::widgets::{Typed, styled};
use crate::rules::Mark;
use crate::text::{self, Room, Wording, new_game};
use crate::tui::app::{App, FormRow, Panel};
use crate::tui::layout::{FormRegions, Regions, bottom_rows};

pub struct Form<'a> {
    pub app: &'a App,
    pub panel: &'a Panel,
}

impl Widget for Form<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let form = FormRegions::new(area);
        card(ink(Mark::X), new_game::TITLE).render(area, buffer);
        for row in FormRow::ALL {
            self.render_row(row, form, buffer);
        }
        self.render_notes(form.notes, buffer);
        for button in self.app.panel_buttons(self.panel, form.buttons) {
            button.render(button.area, buffer);
        }
    }
}

impl Form<'_> {
    /// In the chosen row: after the name, or else on the value.
    pub fn cursor(&self, area: Rect) -> Position {
        let regions = self.panel.regions_of(self.panel.row, FormRegions::new(area));
        match self.panel.person_in(self.panel.row) {
            Some(seat) => {
                Typed::new(&self.panel.names[seat], regions.name.width).cursor(regions.name)
            }
            None => regions.value.as_position(),
        }
    }

    fn render_row(&self, row: FormRow, form: FormRegions, buffer: &mut Buffer) {
        let regions = self.panel.regions_of(row, form);
        let is_chosen = row == self.panel.row;
        let style = if is_chosen { ink(Mark::X).bold() } else { Style::new() };
        let pointer = match (form.is_wide, is_chosen) {
            (false, _) => "",
            (true, true) => "► ",
            (true, false) => "  ",
        };
        Span::styled(format!("{pointer}{}", label(row, form)), style).render(regions.label, buffer);

        let value = match (form.is_wide, self.value(row)) {
            (true, value) => format!(" {value} "),
            (false, value) => value,
        };
        let [left, right] = if is_chosen { ['◂', '▸'] } else { [' ', ' '] };
        let value = format!("{left}{value:0$}{right}", usize::from(regions.value.width) - 2);
        Span::styled(value, style).render(regions.value, buffer);

        if let Some(seat) = self.panel.person_in(row) {
            self.render_name(&self.panel.names[seat], is_chosen, regions.name, buffer);
        }
    }

    fn render_name(&self, name: &str, is_chosen: bool, area: Rect, buffer: &mut Buffer) {
        if !is_chosen {
            self.app.words().shortened(name, area.width.into()).render(area, buffer);
        } else if name.is_empty() {
            Span::styled(new_game::TYPE_A_NAME, MUTED).render(area, buffer);
        } else {
            Typed::new(name, area.width).render(area, buffer);
        }
    }

    fn value(&self, row: FormRow) -> String {
        let draft = &self.panel.draft;
        match row {
            FormRow::Player(seat) => new_game::who_plays(draft.players[seat].level()),
            FormRow::Starter => new_game::who_starts(draft.starter).into(),
            FormRow::Size => format!("{0}x{0}", draft.rules.size()),
            FormRow::Win => draft.rules.win().to_string(),
        }
    }

    fn render_notes(&self, mut area: Rect, buffer: &mut Buffer) {
        if let Some(fault) = self.panel.fault {
            let rows = Room::new(area.width, area.height).demand(&text::name_fault(fault));
            return Text::from_iter(styled(rows, WARNING)).render(area, buffer);
        }
        if let Some(loss) = new_game::what_starting_loses(self.app.game(), &self.panel.draft) {
            let row = Room::new(area.width, 1).demand(&loss);
            Text::from_iter(row).bold().centered().render(bottom_rows(area, 1), buffer);
            area.height -= 1;
        }
        let (note, style) = self.note();
        let rows = Room::new(area.width, area.height).offer(&note);
        Text::from_iter(styled(rows, style)).render(area, buffer);
    }

    /// The one note, which is about the chosen row.
    fn note(&self) -> (Wording, Style) {
        let (draft, plain) = (&self.panel.draft, Style::new());
        match self.panel.row {
            FormRow::Player(seat) => {
                (new_game::how_it_plays(draft.players[seat].level(), draft.rules).into(), plain)
            }
            FormRow::Starter => (new_game::how_to_start(draft.starter), plain),
            _ if Regions::new(self.app.window, draft.rules).is_some() => {
                (new_game::about_the_board(draft.rules).into(), plain)
            }
            _ => {
                let needs = Regions::least_window(draft.rules);
                (new_game::will_not_fit(needs.width, needs.height).into(), WARNING)
            }
        }
    }
}

fn label(row: FormRow, form: FormRegions) -> String {
    match row {
        FormRow::Player(seat) => text::seat(seat),
        FormRow::Starter if form.is_wide => new_game::WHO_STARTS.into(),
        FormRow::Starter => new_game::STARTS.into(),
        FormRow::Size => new_game::BOARD.into(),
        FormRow::Win => new_game::IN_A_ROW.into(),
    }
}
