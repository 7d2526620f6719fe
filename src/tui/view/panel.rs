//! The side panel: the score, whose turn it is, and the moves.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{FAINT, card, ink};
use crate::game::Game;
use crate::rules::Mark;
use crate::text;
use crate::tui::layout::{SCORE_ROWS, split_bottom};

pub struct Panel<'a>(pub &'a Game);

impl Widget for Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (score, moves) = split_bottom(area, area.height.saturating_sub(SCORE_ROWS));
        if let Some(inner) = framed("Score", score, buffer) {
            self.score(inner, buffer);
        }
        if let Some(inner) = framed("Moves", moves, buffer) {
            self.moves(inner, buffer);
        }
    }
}

/// Draws a card and returns its inside, unless there is no room in it.
fn framed(title: &str, area: Rect, buffer: &mut Buffer) -> Option<Rect> {
    let block = card(FAINT, title);
    let inner = Some(block.inner(area)).filter(|inner| !inner.is_empty())?;
    block.render(area, buffer);
    Some(inner)
}

impl Panel<'_> {
    fn score(&self, area: Rect, buffer: &mut Buffer) {
        let (game, score) = (self.0, self.0.score());
        let player = |mark: Mark| {
            let to_move = !game.is_over() && game.position().turn() == mark;
            let (pointer, name, badge) = match to_move {
                true => ("▶ ", ink(mark).bold(), ink(mark).bold().reversed()),
                false => ("  ", Style::new(), ink(mark).bold()),
            };
            let level =
                game.setup().computer(mark).map(|level| format!(" · {}", text::level(level)));
            let line = Line::from_iter([
                Span::styled(pointer, name),
                Span::styled(format!(" {mark} "), badge),
                Span::styled(format!(" {}", text::player(mark)), name),
                level.unwrap_or_default().dim(),
            ]);
            (line, score.wins[mark as usize])
        };
        let rows = [player(Mark::X), player(Mark::O), ("      Draws".into(), score.draws)];
        for ((name, points), row) in rows.into_iter().zip(area.rows()) {
            name.render(row, buffer);
            points.to_string().bold().into_right_aligned_line().render(row, buffer);
        }
    }

    /// Numbered pairs of moves, in columns. The earliest give way when there are too many.
    fn moves(&self, area: Rect, buffer: &mut Buffer) {
        const PAIR_WIDTH: u16 = "41. X 1,1 O 1,2".len() as u16;
        let columns = (area.width + 1) / (PAIR_WIDTH + 1);
        let slots = (0..columns).flat_map(|column| {
            let x = area.x + column * ((area.width + 1) / columns);
            area.rows().map(move |row| Rect { x, width: PAIR_WIDTH, ..row })
        });
        let pairs = self.0.moves().chunks(2).enumerate();
        let hidden = pairs.len().saturating_sub((columns * area.height).into());
        for ((index, pair), slot) in pairs.skip(hidden).zip(slots) {
            let mut line = Line::from(format!("{:>2}.", index + 1).dim());
            for played in pair {
                line.push_span(Span::styled(
                    format!(" {} ", played.mark()),
                    ink(played.mark()).bold(),
                ));
                line.push_span(self.0.setup().order.name(played.cell));
            }
            line.render(slot, buffer);
        }
    }
}
