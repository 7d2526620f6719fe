//! The input box: whose move it is, what is typed, and what that would mean.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Block, Widget};

use super::style::{MUTED, WARNING, card, ink};
use super::widgets::{Typed, aside};
use crate::session::Phase;
use crate::text::{self, screen};
use crate::tui::app::{App, Preview};
use crate::tui::layout::{CARD_FRAME, Regions};
use crate::tui::look::Charset;

pub struct InputBox {
    border: Block<'static>,
    typed: Typed,
    note: Option<Span<'static>>,
}

impl InputBox {
    pub fn new(app: &App, regions: Regions) -> Self {
        let room = regions.input.width - CARD_FRAME.width;
        let typed = match app.look.charset {
            Charset::Ascii => {
                Typed::new(&app.input.text().replace(|c: char| !c.is_ascii(), "?"), room)
            }
            Charset::Unicode | Charset::Console => Typed::new(app.input.text(), room),
        };
        let note = Some(note(app)).filter(|note| note.width() < (room - typed.width).into());
        Self { border: border(app, regions), typed, note }
    }

    pub fn cursor(&self, area: Rect) -> Position {
        self.typed.cursor(self.border.inner(area))
    }
}

impl Widget for InputBox {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let inner = self.border.inner(area);
        self.border.render(area, buffer);
        self.typed.render(inner, buffer);
        self.note.map(Span::into_right_aligned_line).render(inner, buffer);
    }
}

/// It carries the goal and the score where they have no place of their own.
fn border(app: &App, regions: Regions) -> Block<'static> {
    let (words, turn) = (app.words(), app.game().position().turn());
    let room = usize::from(regions.input.width - CARD_FRAME.width);
    let goal = words.goal();
    let shows_goal = regions.title.is_empty();
    let room_for_side = if shows_goal { room - goal.len() - " - ".len() } else { room };
    let mut block = card(ink(turn), &words.fitted(room_for_side, |words| words.side(turn)));
    if shows_goal {
        block = block.title(aside(&goal));
    }
    if regions.score.is_empty() {
        block = block.title_bottom(aside(&words.tally(room)));
    }
    block
}

/// What the text in the box means, or why it is not yet wanted.
fn note(app: &App) -> Span<'static> {
    let (game, words) = (app.game(), app.words());
    match (app.session.phase(), app.input.preview(game)) {
        (Phase::ComputersMove, _) => Span::styled(text::THINKING, MUTED),
        (Phase::TheirMove, _) => Span::styled(words.their_turn(), MUTED),
        (Phase::OurMove, Preview::Nothing) if game.is_networked() => words.your_turn().into(),
        (_, Preview::Nothing) => Span::styled(words.pattern(), MUTED),
        (_, Preview::Lane(number)) => format!("{} {number}", words.axes()[0]).into(),
        (_, Preview::OffBoard) => Span::styled(screen::OFF_BOARD, WARNING),
        (_, Preview::Cell(cell)) => match game.position().mark(cell) {
            Some(mark) => Span::styled(screen::taken(mark), WARNING),
            None => words.spelled_out(cell).into(),
        },
    }
}
