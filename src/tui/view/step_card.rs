//! In see why and best play: what the step's move did, beside the board that shows it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::{Block, Paragraph, Widget};

use super::style::{card, ink};
use super::widgets::aside;
use crate::engine::Step;
use crate::game::Subject;
use crate::text::{Room, THINKING};
use crate::tui::app::App;
use crate::tui::layout::CARD_FRAME;

pub struct StepCard {
    border: Block<'static>,
    text: Text<'static>,
}

impl StepCard {
    /// With no step, the coach is still thinking.
    pub fn new(app: &App, subject: Subject, step: Option<Step>, most: Size) -> Self {
        let (words, width) = (app.words(), most.width - CARD_FRAME.width);
        let title = |room| words.fitted(room, |words| words.story_title(subject));
        let Some(step) = step else {
            let border = card(ink(app.game().position().turn()), &title(width.into()));
            return Self { border, text: THINKING.into() };
        };
        let mut room = Room::new(width, most.height - CARD_FRAME.height);
        let rows = match words.after_the_step(step) {
            Some(note) => room.offer_both(&words.step(step), &note),
            None => room.offer(&words.step(step)),
        };
        let progress = words.progress(step);
        let title = title(usize::from(width) - progress.len() - "  ".len());
        let border = card(ink(step.played.mark()), &title).title(aside(&progress));
        Self { border, text: Text::from_iter(rows) }
    }

    pub fn height(&self) -> u16 {
        self.text.height() as u16 + CARD_FRAME.height
    }

    /// Before the sentence.
    pub fn cursor(area: Rect) -> Position {
        Position::new(area.x + 1, area.y + 1)
    }
}

impl Widget for StepCard {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Paragraph::new(self.text).block(self.border).render(area, buffer);
    }
}
