//! The help.

use ratatui::Frame;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::footer::Footer;
use super::style::{MUTED, card, ink};
use super::widgets::aside;
use crate::rules::Mark;
use crate::text::{HelpLine, screen};
use crate::tui::app::{App, HelpView};

pub fn draw(app: &App, HelpView { page, lines_above }: HelpView, frame: &mut Frame) {
    let (lines, regions) = app.help(page);
    let text = Text::from_iter(lines.into_iter().map(|line| match line {
        HelpLine::Heading(heading) => Line::styled(heading, ink(Mark::X).bold()),
        HelpLine::Text(text) => text.into(),
        HelpLine::Entry(term, text) => Line::from_iter([term.bold(), text.into()]),
        HelpLine::Blank => Line::default(),
    }));
    let mut block = card(MUTED, screen::HELP);
    if lines_above < regions.hidden_lines {
        block = block.title_bottom(aside(screen::MORE_BELOW));
    }
    frame.render_widget(Paragraph::new(text).scroll((lines_above, 0)).block(block), regions.card);
    frame.render_widget(Footer(app), regions.footer);
}
