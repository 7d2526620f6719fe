//! From the state to a frame, a widget for each part.

mod board;
mod console;
mod dialog;
mod footer;
mod glyph;
mod highlights;
mod panel;
mod ruling;
mod sidebar;
mod style;

use ratatui::Frame;
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};
use unicode_segmentation::UnicodeSegmentation;

use super::app::{App, Screen};
use super::buttons::Button;
use super::dialog::Dialog;
use super::help::Help;
use super::panel::Panel;
use super::panel_regions::PanelRegions;
use super::regions::{Regions, bottom_rows, centred};
use crate::rules::Mark;
use crate::text;
use board::Board;
use console::Prompt;
use dialog::DialogCard;
use footer::Footer;
use panel::PanelCard;
use sidebar::{MoveList, Scoreboard};
use style::{MUTED, card, ink};

pub fn draw(app: &App, frame: &mut Frame) {
    match (app.screen(), app.regions) {
        (Screen::Lobby, _) => lobby(app, frame),
        (Screen::Help(open), _) => help(app, open, frame),
        (Screen::Panel(open), _) => panel(app, open, frame),
        (Screen::Round, Some(regions)) => round(app, regions, frame),
        (Screen::Dialog, Some(regions)) => round_over(app, regions, frame),
        (Screen::TooSmall, _) | (_, None) => too_small(app, frame),
    }
    app.look.apply(frame.buffer_mut());
}

fn round(app: &App, regions: Regions, frame: &mut Frame) {
    table(app, regions, frame);
    let most = regions.with_move_list(regions.status);
    let status = console::status(app, most.as_size());
    let area = bottom_rows(most, status.height() as u16);
    frame.render_widget(MoveList(app.game()), regions.moves_above(area));
    frame.render_widget(status, area);
    render_with_cursor(Prompt { app, regions }, regions.input, frame);
}

fn round_over(app: &App, regions: Regions, frame: &mut Frame) {
    let Some(dialog) = &Dialog::new(app, regions) else { return };
    table(app, regions, frame);
    frame.render_widget(MoveList(app.game()), regions.moves_above(dialog.area));
    render_with_cursor(DialogCard { app, dialog, regions }, dialog.area, frame);
}

/// What a round and its dialog both show.
fn table(app: &App, regions: Regions, frame: &mut Frame) {
    let title = [text::TITLE.bold(), format!("   {} wins", app.words().goal()).into()];
    frame.render_widget(Line::from_iter(title).centered(), regions.title);
    frame.render_widget(Board::new(app, regions.grid), regions.grid.area());
    frame.render_widget(Scoreboard(app), regions.score);
    frame.render_widget(Footer(app), regions.footer);
    let banner = Text::from_iter(app.banner()).bold().centered();
    let area = bottom_rows(frame.area(), banner.height() as u16);
    frame.render_widget(banner, area);
}

/// It has no border, which would be copied with the join command.
fn lobby(app: &App, frame: &mut Frame) {
    let mut text = Text::from_iter(app.banner());
    let spare_rows = usize::from(app.window.height).saturating_sub(text.height());
    if spare_rows >= 4 {
        text.lines.splice(..0, [Line::styled(text::TITLE, ink(Mark::X).bold()), Line::default()]);
        text.push_line("");
    }
    let area = centred(frame.area(), Size::new(app.window.width, text.height() as u16 + 1));
    frame.render_widget(text.centered(), area);
    if spare_rows > 0 {
        frame.render_widget(Footer(app), bottom_rows(area, 1));
    }
}

fn help(app: &App, help: &Help, frame: &mut Frame) {
    let lines = help.lines.iter().enumerate().map(|(index, line)| {
        let is_heading = index == 0 || help.lines[index - 1].is_empty();
        Line::styled(line, if is_heading { ink(Mark::X).bold() } else { Style::new() })
    });
    let mut block = card(MUTED, "Help");
    if help.has_more_below() {
        block = block.title_bottom(aside("more below"));
    }
    let text = Paragraph::new(Text::from_iter(lines)).scroll((help.lines_above, 0)).block(block);
    frame.render_widget(text, help.area);
    frame.render_widget(Footer(app), help.footer);
}

fn panel(app: &App, panel: &Panel, frame: &mut Frame) {
    let Some(regions) = PanelRegions::new(app.window) else { return };
    render_with_cursor(PanelCard { app, panel, regions }, regions.card, frame);
    frame.render_widget(Footer(app), regions.footer);
}

fn too_small(app: &App, frame: &mut Frame) {
    let room = usize::from(app.window.width);
    let needs = Regions::least_window(app.game().setup().rules);
    let mut notice = text::too_small(room, needs.width, needs.height);
    if app.session.is_local() && PanelRegions::new(app.window).is_some() {
        notice += "\nTab for a smaller board";
    }
    let notice = Text::from_iter(text::wrap(&notice, room)).centered();
    let area = centred(app.window.into(), Size::new(app.window.width, notice.height() as u16));
    frame.render_widget(notice, area);
}

/// Draws whatever asks for input, and leaves the cursor where it says.
fn render_with_cursor(
    widget: impl StatefulWidget<State = Position>,
    area: Rect,
    frame: &mut Frame,
) {
    let mut caret = area.as_position();
    frame.render_stateful_widget(widget, area, &mut caret);
    frame.set_cursor_position(caret);
}

/// Draws as much of the end of `text` as leaves room for a caret, and returns the caret's place.
fn draw_typed(text: &str, area: Rect, buffer: &mut Buffer) -> Position {
    let mut tails = text.grapheme_indices(true).map(|(start, _)| &text[start..]);
    let tail = tails.find(|tail| tail.cell_width() < area.width).unwrap_or_default();
    buffer.set_stringn(area.x, area.y, tail, area.width.into(), Style::new().bold()).into()
}

/// All alike, since none is a default.
fn draw_buttons(buttons: &[Button], buffer: &mut Buffer) {
    for button in buttons {
        Span::styled(&button.label, Style::reset().reversed()).render(button.area, buffer);
    }
}

/// A note on the right of a card's border.
fn aside(text: &str) -> Line<'static> {
    Span::styled(format!(" {text} "), Style::reset()).into_right_aligned_line()
}
