//! In place of the replay dialog: why the round was lost, beside the board that shows it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::{Paragraph, Widget};

use super::style::{WARNING, card};
use crate::engine::Mistake;
use crate::text::{Room, Words};
use crate::tui::layout::CARD_FRAME;

pub struct WhyCard {
    title: String,
    text: Text<'static>,
}

impl WhyCard {
    pub fn new(words: Words, mistake: Mistake, most: Size) -> Self {
        let width = most.width - CARD_FRAME.width;
        let mut room = Room::new(width, most.height - CARD_FRAME.height);
        let mut text = Text::from_iter(room.offer_both(&words.decider(), &words.better(mistake)));
        if let Some(advice) = words.follow_the_numbers() {
            text.extend(room.offer(&advice));
        }
        Self { title: words.why_it_lost(mistake.played, width.into()), text }
    }

    pub fn height(&self) -> u16 {
        self.text.height() as u16 + CARD_FRAME.height
    }

    /// Before the reason.
    pub fn cursor(area: Rect) -> Position {
        Position::new(area.x + 1, area.y + 1)
    }
}

impl Widget for WhyCard {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Paragraph::new(self.text).block(card(WARNING, &self.title)).render(area, buffer);
    }
}
