//! Where the parts of the lobby are.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};

const MARK_ROWS: u16 = 5;
/// The marks and the title, with a blank row under each.
const HEADING_ROWS: u16 = MARK_ROWS + 3;

/// The message comes first. A part that has no room beside it is empty.
pub struct LobbyRegions {
    pub heading: Rect,
    pub message: Rect,
    pub footer: Rect,
}

impl LobbyRegions {
    pub fn new(window: Size, message_rows: u16) -> Self {
        let spare = window.height.saturating_sub(message_rows);
        let heading_rows = if spare >= HEADING_ROWS + 2 { HEADING_ROWS } else { 0 };
        let heights = [heading_rows, message_rows, u16::from(spare >= 2), u16::from(spare >= 1)];
        let [heading, message, _, footer] =
            Layout::vertical(heights.map(Length)).flex(Flex::Center).areas(window.into());
        Self { heading, message, footer }
    }

    /// The squares of the heading's two marks, and its title.
    pub fn split_heading(heading: Rect) -> ([Rect; 2], Rect) {
        let [marks, title] = Layout::vertical([MARK_ROWS, 1].map(Length)).spacing(1).areas(heading);
        (Layout::horizontal([Length(2 * MARK_ROWS + 1); 2]).flex(Flex::Center).areas(marks), title)
    }
}
