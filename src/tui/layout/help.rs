//! Where the help is, and how much of it is out of sight.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::{CARD_FRAME, LEAST_WIDTH, centred};

const MOST_WIDTH: u16 = 80;

#[derive(Clone, Copy)]
pub struct HelpRegions {
    pub card: Rect,
    pub footer: Rect,
    pub hidden_lines: u16,
}

impl HelpRegions {
    /// The columns that its text is wrapped to.
    pub fn text_width(window: Size) -> u16 {
        window.width.clamp(LEAST_WIDTH, MOST_WIDTH) - CARD_FRAME.width
    }

    pub fn new(window: Size, lines: usize) -> Self {
        let whole = Size::new(
            Self::text_width(window) + CARD_FRAME.width,
            lines as u16 + CARD_FRAME.height,
        );
        let [above_footer, footer] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(window.into());
        let card = centred(above_footer, whole);
        let footer = Rect { y: card.bottom(), ..footer };
        Self { card, footer, hidden_lines: whole.height - card.height }
    }
}
