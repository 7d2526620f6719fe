//! The help.

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::footer::Footer;
use super::style::{MUTED, card, ink};
use super::widgets::aside;
use crate::rules::Mark;
use crate::text::screen;
use crate::tui::app::App;

pub fn draw(app: &App, lines_above: u16, frame: &mut Frame) {
    let (lines, regions) = app.help();
    let text = Text::from_iter(lines.iter().enumerate().map(|(index, line)| {
        let is_heading = !line.contains(' ') && (index == 0 || lines[index - 1].is_empty());
        Line::styled(line, if is_heading { ink(Mark::X).bold() } else { Style::new() })
    }));
    let mut block = card(MUTED, screen::HELP);
    if lines_above < regions.hidden_lines {
        block = block.title_bottom(aside(screen::MORE_BELOW));
    }
    frame.render_widget(Paragraph::new(text).scroll((lines_above, 0)).block(block), regions.card);
    frame.render_widget(Footer(app), regions.footer);
}
