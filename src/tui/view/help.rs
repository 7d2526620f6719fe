//! A page of help.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget};

use super::style::{MUTED, card, ink};
use super::widgets::aside;
use crate::rules::Mark;
use crate::text::{HelpLine, screen};
use crate::tui::app::{App, HelpView};
use crate::tui::layout::HelpRegions;

pub struct Help {
    lines: Vec<HelpLine>,
    lines_above: u16,
    has_more_below: bool,
}

impl Help {
    pub fn new(app: &App, view: HelpView, regions: HelpRegions) -> Self {
        Self {
            lines: app.help_lines(view.page),
            lines_above: view.lines_above,
            has_more_below: view.has_more_below(regions),
        }
    }
}

impl Widget for Help {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let text = Text::from_iter(self.lines.into_iter().map(|line| match line {
            HelpLine::Heading(heading) => Line::styled(heading, ink(Mark::X).bold()),
            HelpLine::Text(text) => text.into(),
            HelpLine::Entry(term, text) => Line::from_iter([term.bold(), text.into()]),
            HelpLine::Blank => Line::default(),
        }));
        let mut block = card(MUTED, screen::HELP);
        if self.has_more_below {
            block = block.title_bottom(aside(screen::MORE_BELOW));
        }
        Paragraph::new(text).scroll((self.lines_above, 0)).block(block).render(area, buffer);
    }
}
