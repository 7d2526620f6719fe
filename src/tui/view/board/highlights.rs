//! Which cells of the board are singled out, and why.

use crate::engine::{Hint, Others};
use crate::rules::{Cell, Cells};
use crate::session::Phase;
use crate::tui::app::{App, Preview};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Highlight {
    Winning,
    AimedAt,
    Recommended,
    /// On a line that a hint is about.
    InTheReason,
    LastMove,
}

pub struct Highlights {
    pub preview: Preview,
    /// The cell, or the whole lane, that the input box points at.
    pub lit: Cells,
    pub winning: Cells,
    pub last_move: Cells,
    pub recommended: Cells,
    in_the_reason: Cells,
}

impl Highlights {
    pub fn new(app: &App) -> Self {
        let (game, input) = (app.game(), &app.input);
        let is_our_turn = app.session.phase() == Phase::OurMove;
        let preview = if is_our_turn { input.preview(game) } else { Preview::Nothing };
        let is_lit = |&cell: &Cell| {
            let [first, _] = game.setup().order.numbers(cell);
            preview == Preview::Lane(first) || preview == Preview::Cell(cell)
        };
        let recommended = match game.hint() {
            Some(Hint { others: Others::AreAsGood, .. }) => Cells::NONE,
            Some(hint) => hint.best.iter().copied().collect(),
            None => Cells::NONE,
        };
        let tactic = game.hint().and_then(|hint| hint.tactic);
        let last_move = match game.moves().last() {
            Some(last) if !game.is_over() => last.cell.into(),
            _ => Cells::NONE,
        };
        Self {
            preview,
            lit: game.setup().rules.cells().filter(is_lit).collect(),
            winning: game.position().winning_cells().collect(),
            last_move,
            recommended,
            in_the_reason: tactic.map_or(Cells::NONE, |tactic| tactic.marks(game.position())),
        }
    }

    /// The strongest claim on `cell`.
    pub fn of(&self, cell: Cell) -> Option<Highlight> {
        if self.preview == Preview::Cell(cell) {
            return Some(Highlight::AimedAt);
        }
        let claims = [
            (self.winning, Highlight::Winning),
            (self.recommended, Highlight::Recommended),
            (self.in_the_reason, Highlight::InTheReason),
            (self.last_move, Highlight::LastMove),
        ];
        claims.into_iter().find(|(cells, _)| cells.has(cell)).map(|(_, highlight)| highlight)
    }
}
