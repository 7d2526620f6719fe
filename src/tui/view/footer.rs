//! The keys that work right now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::tui::app::{App, Mode};

pub struct Footer<'a>(pub &'a App);

impl Footer<'_> {
    /// Each key and what it does, the least needed first: a narrow window drops those.
    fn keys(&self) -> Vec<(&'static str, &'static str)> {
        let App { game, entry, mode, .. } = self.0;
        let keys: &[_] = if let Mode::Help { .. } = mode {
            let scrolls = self.0.help_layout().hidden_lines() > 0;
            &[(true, "q", "quit"), (scrolls, "Arrows", "scroll"), (true, "Esc", "close")]
        } else if game.is_over() {
            &[(true, "?", "help"), (true, "<", "undo"), (true, "y", "again"), (true, "n", "exit")]
        } else {
            let (filled, fresh) = (!entry.text().is_empty(), entry.is_fresh());
            let my_turn = game.thinker().is_none();
            &[
                (my_turn, "Arrows", "choose"),
                (my_turn && filled, "Enter", "play"),
                (!fresh, "Esc", "clear"),
                (fresh && game.can_undo(), "<", "undo"),
                (fresh && game.can_redo(), ">", "redo"),
                (fresh && my_turn, "!", "hint"),
                (fresh, "?", "help"),
                (fresh, "q", "give up"),
            ]
        };
        keys.iter().filter_map(|&(works, key, action)| works.then_some((key, action))).collect()
    }
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let keys = self.keys();
        let lines = (0..keys.len()).map(|dropped| {
            let spans = keys[dropped..]
                .iter()
                .flat_map(|&(key, action)| ["  ".into(), key.bold(), " ".into(), action.dim()]);
            Line::from_iter(spans.skip(1))
        });
        if let Some(line) = lines.into_iter().find(|line| line.width() <= area.width.into()) {
            line.centered().render(area, buffer);
        }
    }
}
