//! What a window shows that has no room for its screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::text::{screen, wrap};
use crate::tui::app::App;
use crate::tui::layout::{Regions, centred};

pub struct TooSmall(Text<'static>);

impl TooSmall {
    pub fn new(app: &App) -> Self {
        let (room, rules) = (usize::from(app.window.width), app.game().setup().rules);
        let needs = Regions::least_window(rules);
        let sentences = screen::too_small(room, needs.width, needs.height);
        let mut text = Text::from_iter(sentences.iter().flat_map(|it| wrap(it, room)));
        if app.offers_a_smaller_board() {
            text.push_line(screen::SMALLER_BOARD);
        }
        Self(text)
    }
}

impl Widget for TooSmall {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let middle = centred(area, Size::new(area.width, self.0.height() as u16));
        self.0.centered().render(middle, buffer);
    }
}
