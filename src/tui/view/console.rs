//! Where the game talks to the players in a round: the status line and the input box.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, StatefulWidget, Widget};

use super::style::{MUTED, WARNING, card, ink};
use super::{aside, draw_typed};
use crate::game::{Controller, Notice};
use crate::text;
use crate::tui::app::App;
use crate::tui::input_box::Preview;
use crate::tui::look::Charset;
use crate::tui::regions::{CARD_FRAME, Regions};

/// The last notice, and what has happened since.
pub fn status(app: &App, room: Size) -> Text<'static> {
    let words = app.words();
    let rows = |wordings: &[String], style: Style| {
        let rows = text::fullest_that_fits(wordings, room.width, room.height);
        rows.into_iter().map(move |row| Line::styled(row, style))
    };
    let mut news = Vec::new();
    if let Some(reply) = &app.reply {
        news.extend(rows(&words.notice(reply), ink(app.game().position().turn().other()).bold()));
    }
    if app.game().can_be_played_out() {
        news.extend(rows(&[words.dead_round().into()], Style::new().bold()));
    }

    // What was refused or asked for outlasts the news. Anything else makes room for it.
    let (style, most_rows) = match app.notice {
        Notice::Refused(_) | Notice::HostRefused(_) => (WARNING, usize::MAX),
        Notice::Hint => (Style::new(), usize::MAX),
        _ => (Style::new(), usize::from(room.height).saturating_sub(news.len())),
    };
    rows(&words.notice(&app.notice), style).take(most_rows).chain(news).collect()
}

pub struct Prompt<'a> {
    pub app: &'a App,
    pub regions: Regions,
}

impl StatefulWidget for Prompt<'_> {
    /// Where the caret is.
    type State = Position;

    fn render(self, area: Rect, buffer: &mut Buffer, caret: &mut Position) {
        let block = self.frame(usize::from(area.width - CARD_FRAME.width));
        let inner = block.inner(area);
        block.render(area, buffer);

        let typed = self.app.input.text();
        *caret = match self.app.look.charset {
            Charset::Ascii => {
                draw_typed(&typed.replace(|c: char| !c.is_ascii(), "?"), inner, buffer)
            }
            _ => draw_typed(typed, inner, buffer),
        };
        let note = self.note();
        if usize::from(inner.right() - caret.x) > note.width() {
            note.into_right_aligned_line().render(inner, buffer);
        }
    }
}

impl Prompt<'_> {
    /// The box's border. It carries the goal and the score where they have no place of their own.
    fn frame(&self, room: usize) -> Block<'static> {
        let (words, turn) = (self.app.words(), self.app.game().position().turn());
        let goal = words.goal();
        let shows_goal = self.regions.title.is_empty();
        let room_for_side = if shows_goal { room - goal.len() - " - ".len() } else { room };
        let mut block = card(ink(turn), &words.fitted(room_for_side, |words| words.side(turn)));
        if shows_goal {
            block = block.title(aside(&goal));
        }
        if self.regions.score.is_empty() {
            block = block.title_bottom(aside(&words.tally(room)));
        }
        block
    }

    /// What the text in the box means, or why it is not yet wanted.
    fn note(&self) -> Span<'static> {
        let (game, words) = (self.app.game(), self.app.words());
        let marks = words.our_and_their_mark();
        match (game.to_move(), marks) {
            (Some(Controller::Computer(_)), _) => return Span::styled(text::THINKING, MUTED),
            (Some(Controller::Remote), Some([ours, _])) => {
                return Span::styled(words.their_turn(ours), MUTED);
            }
            _ => {}
        }
        match self.app.input.preview(game) {
            Preview::Nothing if marks.is_some() && self.app.is_our_move() => {
                words.your_turn().into()
            }
            Preview::Nothing => Span::styled(words.pattern(), MUTED),
            Preview::Lane(number) => format!("{} {number}", words.axes()[0]).into(),
            Preview::OffBoard => Span::styled(text::OFF_BOARD, WARNING),
            Preview::Cell(cell) => match game.position().mark(cell) {
                Some(mark) => Span::styled(text::taken(mark), WARNING),
                None => words.spelled_out(cell).into(),
            },
        }
    }
}
