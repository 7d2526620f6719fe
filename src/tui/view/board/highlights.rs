//! Which cells of the board are singled out, and why.

use crate::engine::Decider;
use crate::rules::{Cell, Cells, Mark, Position};
use crate::session::Phase;
use crate::tui::app::{App, Console, Preview};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Highlight {
    AimedAt,
    /// This move of best play, from 1, is made there.
    ToCome(usize, Mark),
    Recommended,
    /// The move that lost the round, once the board has gone back to it.
    Losing,
    Winning,
    LastMove,
}

pub struct Highlights {
    /// The round's own, unless the loser is looking at an earlier one.
    pub position: Position,
    /// The cell that the review offers instead of the losing move. It may be one to come, too.
    pub better: Option<Cell>,
    /// The move that decides the play to come. Its lines are shaded, under all else.
    pub decider: Option<Decider>,
    pub preview: Preview,
    /// The cell, or the whole lane, that the input box points at.
    pub lit: Cells,
    /// The strongest claim on a cell comes first.
    claims: Vec<(Cell, Highlight)>,
}

impl Highlights {
    pub fn new(app: &App, console: Console) -> Self {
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
        let to_come = (1..).zip(game.moves_to_come());
        claims.extend(to_come.map(|(number, it)| (it.cell, Highlight::ToCome(number, it.mark()))));
        if let (Some(hint), None) = (game.hint(), game.best_play()) {
            claims.extend(hint.cells.map(|cell| (cell, Highlight::Recommended)));
        }
        let mistake = if game.hint().is_none() { console.mistake(game) } else { None };
        claims.extend(mistake.map(|mistake| (mistake.played.cell, Highlight::Losing)));
        let position = match console {
            Console::Why(mistake) => mistake.played.after(),
            Console::Round | Console::Dialog(_) => game.position(),
        };
        claims.extend(position.winning_cells().map(|cell| (cell, Highlight::Winning)));
        // While the coach points at the board, nothing else does.
        if let Some(last) = game.moves().last()
            && !game.is_over()
            && game.hint().is_none()
        {
            claims.push((last.cell, Highlight::LastMove));
        }
        let lit = game.setup().rules.cells().filter(is_lit).collect();
        let better = mistake.map(|mistake| mistake.better);
        Self { position, better, decider: game.decider(), preview, lit, claims }
    }

    pub fn is_shaded(&self, cell: Cell) -> bool {
        self.decider.is_some_and(|decider| decider.cells().has(cell))
    }

    pub fn is_fork(&self, cell: Cell) -> bool {
        matches!(self.decider, Some(Decider::Fork(played, _)) if played.cell == cell)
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
