//! Beside the board: the score, whose turn it is, and the moves.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::style::{MUTED, WARNING, card, ink};
use super::widgets::measured;
use crate::command::Order;
use crate::game::{Game, Seat};
use crate::rules::{Mark, Move};
use crate::text::screen;
use crate::tui::app::{App, Console};

pub struct Scoreboard<'a>(pub &'a App);

impl Widget for Scoreboard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(inner) = render_card(screen::SCORE, area, buffer) else { return };
        let score = self.0.game().score();
        let rows = [
            (Some(Seat::One), score.wins.one),
            (Some(Seat::Two), score.wins.two),
            (None, score.draws),
        ];
        for ((seat, points), row) in rows.into_iter().zip(inner.rows()) {
            let points = format!(" {points}");
            let room = usize::from(row.width) - points.len();
            match seat {
                Some(seat) => self.player(self.0.game().mark_of(seat), room).render(row, buffer),
                None => format!("      {}", screen::DRAWS).render(row, buffer),
            }
            points.bold().into_right_aligned_line().render(row, buffer);
        }
    }
}

impl Scoreboard<'_> {
    fn player(&self, mark: Mark, room: usize) -> Line<'static> {
        let game = self.0.game();
        let is_to_move =
            !self.0.session.phase().is_between_rounds() && game.position().turn() == mark;
        let (pointer, style, badge) = if is_to_move {
            ("► ", ink(mark).bold(), ink(mark).bold().reversed())
        } else {
            ("  ", Style::new(), ink(mark).bold())
        };
        let note = self
            .0
            .words()
            .who_plays(mark)
            .map(|who| format!(" {} {who}", self.0.look.charset.dot()));
        let note = Span::styled(note.unwrap_or_default(), MUTED);
        let mut line = Line::from_iter([
            Span::styled(pointer, style),
            Span::styled(format!(" {mark} "), badge),
        ]);
        let room_for_name = room.saturating_sub(line.width() + note.width());
        let name = self.0.words().fitted(room_for_name, |words| format!(" {}", words.player(mark)));
        line.extend([measured(name, style), note]);
        line
    }
}

/// The moves, X's beside O's. When there are too many the earliest give way.
pub struct MoveList {
    order: Order,
    moves: Vec<Move>,
    /// The move that lost, while the round has gone back to before it.
    lost: Option<Move>,
}

impl Widget for MoveList {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(inner) = render_card(screen::MOVES, area, buffer) else { return };
        let hidden = self.moves.len().div_ceil(2).saturating_sub(inner.height.into());
        for (pair, row) in self.moves.chunks(2).skip(hidden).zip(inner.rows()) {
            Line::from_iter(pair.iter().flat_map(|&played| self.entry(played))).render(row, buffer);
        }
    }
}

impl MoveList {
    /// See why lists the moves as far as its step. Best play adds none, since they are not played.
    pub fn new(game: &Game, console: Console) -> Self {
        let (mut moves, mut lost) = (game.moves().to_vec(), None);
        match console {
            Console::Round => {
                lost = game.mistake().map(|mistake| mistake.played);
                moves.extend(lost);
            }
            Console::Story(_, Some(step)) => moves.truncate(step.played.number()),
            Console::Dialog(_) | Console::Story(_, None) => {}
        }
        Self { order: game.setup().order, moves, lost }
    }

    fn entry(&self, played: Move) -> [Span<'static>; 4] {
        [
            Span::styled(format!("{:>2}. ", played.number()), MUTED),
            Span::styled(played.mark().to_string(), ink(played.mark()).bold()),
            Span::raw(format!(" {} ", self.order.name(played.cell))),
            if self.lost == Some(played) {
                Span::styled(screen::LOST_HERE, WARNING)
            } else {
                Span::raw("   ")
            },
        ]
    }
}

/// Paints a card and returns its inside, unless there is no room in it.
fn render_card(title: &str, area: Rect, buffer: &mut Buffer) -> Option<Rect> {
    let block = card(MUTED, title);
    let inner = block.inner(area);
    if inner.is_empty() {
        return None;
    }
    block.render(area, buffer);
    Some(inner)
}
