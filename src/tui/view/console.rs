//! Where the game talks to the players: the status line, the input box and the replay dialog.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::{Style, Styled};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Clear, StatefulWidget, Widget};

use super::style::{MUTED, WARNING, card, ink};
use super::{words, wrapped};
use crate::game::{Controller, Game, Notice};
use crate::rules::Outcome;
use crate::text;
use crate::tui::app::App;
use crate::tui::buttons::buttons;
use crate::tui::input_box::Preview;
use crate::tui::look::Charset;
use crate::tui::regions::{ROOMY_DIALOG, Regions, bottom_rows, centred};

pub struct Status<'a>(pub &'a App);

impl Widget for Status<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let App { game, notice, reply, .. } = self.0;

        let style = if matches!(notice, Notice::Refused(_)) { WARNING } else { Style::new() };
        let rows = |notice, style| {
            let sentence = words(game).notice(notice, area.width.into());
            wrapped(&sentence, area).into_iter().map(move |row| row.style(style))
        };
        let replier = ink(game.position().turn().other()).bold();
        let reply = reply.iter().flat_map(|&reply| rows(reply, replier));
        let message = Text::from_iter(rows(*notice, style).chain(reply).take(area.height.into()));
        let bottom = bottom_rows(area, message.height() as u16);
        message.render(bottom, buffer);
    }
}

pub struct Prompt<'a> {
    pub app: &'a App,
    pub charset: Charset,
    pub regions: Regions,
}

impl StatefulWidget for Prompt<'_> {
    /// Where the caret is.
    type State = Position;

    fn render(self, area: Rect, buffer: &mut Buffer, caret: &mut Position) {
        let App { game, input, .. } = self.app;
        let turn = game.position().turn();
        let block =
            with_missing_parts(card(ink(turn), &words(game).side(turn)), game, self.regions);
        let inner = block.inner(area);
        block.render(area, buffer);

        let typed = match self.charset {
            Charset::Ascii => input.text().replace(|character: char| !character.is_ascii(), "?"),
            _ => input.text().to_owned(),
        };
        let typed = tail(&typed, inner.width - 1);
        *caret = buffer
            .set_stringn(inner.x, inner.y, typed, inner.width.into(), Style::new().bold())
            .into();
        let note = match input.preview(game) {
            _ if game.to_move() != Some(Controller::Keyboard) => {
                Span::styled(text::THINKING, MUTED)
            }
            Preview::Nothing => Span::styled(words(game).pattern(), MUTED),
            Preview::Lane(number) => format!("{} {number}", words(game).axes()[0]).into(),
            Preview::OffBoard => Span::styled(text::OFF_BOARD, WARNING),
            Preview::Cell(cell) => match game.position().mark(cell) {
                Some(mark) => Span::styled(text::taken(mark), WARNING),
                None => words(game).spelled_out(cell).into(),
            },
        };
        if usize::from(inner.right() - caret.x) > note.width() {
            note.into_right_aligned_line().render(inner, buffer);
        }
    }
}

/// The longest end of `text` that fits in `width` columns.
fn tail(text: &str, width: u16) -> &str {
    let mut rest = text;
    for grapheme in Span::raw(text).styled_graphemes(Style::new()) {
        if rest.cell_width() > width {
            rest = &rest[grapheme.symbol.len()..];
        }
    }
    rest
}

pub struct Dialog<'a> {
    pub game: &'a Game,
    pub regions: Regions,
}

impl StatefulWidget for Dialog<'_> {
    /// Where the caret is. A braille display follows it to the question.
    type State = Position;

    fn render(self, area: Rect, buffer: &mut Buffer, caret: &mut Position) {
        let Some(outcome) = self.game.position().outcome() else { return };
        let style = match outcome {
            Outcome::Win(mark) => ink(mark),
            Outcome::Draw => Style::new(),
        };
        let mut block = card(style, text::GAME_OVER);
        if self.regions.score.is_empty() {
            block = block.title(aside(words(self.game).tally(usize::from(area.width) - 16)));
        }
        let mut inner = block.inner(area);
        Clear.render(area, buffer);
        block.render(area, buffer);
        if area.height == ROOMY_DIALOG {
            inner = inner.inner(Margin::new(0, 1));
        }

        let result = Line::styled(words(self.game).outcome(outcome), style.bold());
        let mut verdict = Text::from(result);
        if let Some(mistake) = self.game.mistake() {
            verdict.extend(wrapped(&words(self.game).mistake(mistake), inner));
        } else if let Some(&last) = self.game.moves().last() {
            verdict.push_line(Line::styled(words(self.game).ending(last), MUTED));
        }
        verdict.centered().render(inner, buffer);
        let offer = centred(bottom_rows(inner, 1), Size::new(text::OFFER.len() as u16, 1));
        text::OFFER.render(offer, buffer);
        *caret = Position::new(offer.right() + 1, offer.y);
        for button in buttons(area) {
            let style = if button.key == 'y' { style.bold() } else { Style::reset() };
            button.label.set_style(style.reversed()).render(button.area, buffer);
        }
    }
}

/// Puts the goal and the score on a box's border, where the title and the panel have no room.
fn with_missing_parts(mut block: Block<'static>, game: &Game, regions: Regions) -> Block<'static> {
    if regions.title.is_empty() {
        block = block.title(aside(words(game).goal()));
    }
    if regions.score.is_empty() {
        block = block.title_bottom(aside(words(game).tally(usize::from(regions.input.width) - 4)));
    }
    block
}

fn aside(text: String) -> Line<'static> {
    Span::styled(format!(" {text} "), Style::reset()).into_right_aligned_line()
}
