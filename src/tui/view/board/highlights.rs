//! Which cells of the board are singled out, and why.

use crate::engine::{Hint, Lesson};
use crate::rules::{Cell, Cells, Mark};
use crate::session::Phase;
use crate::tui::app::{App, Preview};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Highlight {
    AimedAt,
    /// This move of best play, from 1, is made there.
    ToCome(usize, Mark),
    Recommended,
    /// After a retry: the move that lost, and the cell that the review offers.
    Losing,
    Better,
    Winning,
    LastMove,
}

pub struct Highlights {
    pub preview: Preview,
    /// The cell, or the whole lane, that the input box points at.
    pub lit: Cells,
    /// The strongest claim on a cell comes first.
    claims: Vec<(Cell, Highlight)>,
}

impl Highlights {
    pub fn new(app: &App) -> Self {
        let game = app.game();
        let is_our_turn = app.session.phase() == Phase::OurMove;
        let preview = if is_our_turn { app.input.preview(game) } else { Preview::Nothing };
        let is_lit = |&cell: &Cell| {
            let [first, _] = game.setup().order.numbers(cell);
            preview == Preview::Lane(first) || preview == Preview::Cell(cell)
        };

        let mut claims = Vec::new();
        if let Preview::Cell(cell) = preview {
            claims.push((cell, Highlight::AimedAt));
        }
        match (game.best_play(), game.hint(), game.retried()) {
            (Some(line), ..) => {
                let numbered = (1..).zip(line);
                claims.extend(
                    numbered.map(|(number, it)| (it.cell, Highlight::ToCome(number, it.mark()))),
                );
            }
            (None, Some(Hint { lesson: Lesson::Play { cells, .. }, .. }), _) => {
                claims.extend(cells.iter().map(|&cell| (cell, Highlight::Recommended)));
            }
            (None, None, Some(mistake)) => {
                claims.extend([
                    (mistake.played.cell, Highlight::Losing),
                    (mistake.better, Highlight::Better),
                ]);
            }
            _ => {}
        }
        claims.extend(game.position().winning_cells().map(|cell| (cell, Highlight::Winning)));
        // While the coach points at the board, nothing else does.
        if let Some(last) = game.moves().last()
            && !game.is_over()
            && game.hint().is_none()
        {
            claims.push((last.cell, Highlight::LastMove));
        }
        Self { preview, lit: game.setup().rules.cells().filter(is_lit).collect(), claims }
    }

    pub fn of(&self, cell: Cell) -> Option<Highlight> {
        self.claims.iter().find(|&&(claimed, _)| claimed == cell).map(|&(_, highlight)| highlight)
    }

    pub fn cells(&self, highlight: Highlight) -> Cells {
        self.claims
            .iter()
            .filter(|&&(_, claim)| claim == highlight)
            .map(|&(cell, _)| cell)
            .collect()
    }
}
