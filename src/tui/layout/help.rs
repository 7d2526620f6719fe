//! Where the help is, and how much of it is out of sight.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::{CARD_FRAME, LEAST_WIDTH, centred};

const MOST_WIDTH: u16 = 80;

#[derive(Clone, Copy)]
pub struct HelpRegions {
    pub card: Rect,
    pub footer: Rect,
    pub hidden_lines: u16,
    /// Whether this page or another is longer than the card.
    pub has_a_page_to_scroll: bool,
}

impl HelpRegions {
    /// The columns that its text is wrapped to.
    pub fn text_width(window: Size) -> u16 {
        window.width.clamp(LEAST_WIDTH, MOST_WIDTH) - CARD_FRAME.width
    }

    /// The card suits the longest page, so that its footer is in one place on all.
    pub fn new(window: Size, lines: usize, longest_page: usize) -> Self {
        let whole = Size::new(
            Self::text_width(window) + CARD_FRAME.width,
            longest_page as u16 + CARD_FRAME.height,
        );
        let [above_footer, footer] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(window.into());
        let card = centred(above_footer, whole);
        let footer = Rect { y: card.bottom(), ..footer };
        let hidden_lines = (lines as u16 + CARD_FRAME.height).saturating_sub(card.height);
        Self { card, footer, hidden_lines, has_a_page_to_scroll: whole.height > card.height }
    }
}
