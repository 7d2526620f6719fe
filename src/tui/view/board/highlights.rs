//! Which cells of the board are singled out, and why.

use crate::engine::{Chance, Step, Worth};
use crate::rules::{Cell, Cells, Mark, Position};
use crate::session::Phase;
use crate::tui::app::{App, Console, Preview};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Highlight {
    AimedAt,
    Recommended,
    /// What a move that the hint does not recommend is worth.
    Rated(Worth),
    /// What this side should have played instead of the move that lost.
    Better(Mark),
    /// The move that lost, once the round has gone back to before it.
    Losing,
    /// What a step says that a side can do there.
    Chance(Chance),
    Winning,
    LastMove,
}

pub struct Highlights {
    /// The round's own, or that of the step that the player is looking at.
    pub position: Position,
    /// The lines of a fork or of a double, under all else.
    pub shaded: Cells,
    pub preview: Preview,
    /// The cell, or the whole lane, that the input box points at.
    pub lit: Cells,
    /// The strongest claim on a cell comes first.
    claims: Vec<(Cell, Highlight)>,
}

impl Highlights {
    pub fn new(app: &App, console: Console) -> Self {
        match console {
            Console::Round => Self::in_a_round(app),
            Console::Dialog(_) | Console::Story(_, None) => {
                Self::of_the_line_in(app.game().position())
            }
            Console::Story(_, Some(step)) => Self::of_step(step),
        }
    }

    fn of_the_line_in(position: Position) -> Self {
        let claims = position.winning_cells().map(|cell| (cell, Highlight::Winning)).collect();
        Self { position, shaded: Cells::NONE, preview: Preview::Nothing, lit: Cells::NONE, claims }
    }

    fn in_a_round(app: &App) -> Self {
        let game = app.game();
        let is_our_turn = app.session.phase() == Phase::OurMove;
        let preview = if is_our_turn { app.input.preview(game) } else { Preview::Nothing };
        let is_lit = |&cell: &Cell| {
            let [first, _] = game.setup().order.numbers(cell);
            preview == Preview::Lane(first) || preview == Preview::Cell(cell)
        };
        let lit = game.setup().rules.cells().filter(is_lit).collect();

        let mut claims = Vec::new();
        if let Preview::Cell(cell) = preview {
            claims.push((cell, Highlight::AimedAt));
        }
        // While a hint points at the board, nothing else does.
        if let Some(hint) = game.hint() {
            claims.extend(hint.cells.map(|cell| (cell, Highlight::Recommended)));
            let rated = |cell| Some((cell, Highlight::Rated(hint.label(cell)?)));
            claims.extend(game.position().free().filter_map(rated));
        } else {
            if let Some(mistake) = game.mistake() {
                claims.push((mistake.better, Highlight::Better(mistake.played.mark())));
                claims.push((mistake.played.cell, Highlight::Losing));
            }
            claims.extend(game.moves().last().map(|last| (last.cell, Highlight::LastMove)));
        }
        Self { position: game.position(), shaded: Cells::NONE, preview, lit, claims }
    }

    fn of_step(step: Step) -> Self {
        let mut all = Self::of_the_line_in(step.played.after());
        all.claims.push((step.played.cell, Highlight::LastMove));
        if let Some(mistake) = step.mistake() {
            all.claims.push((mistake.better, Highlight::Better(mistake.played.mark())));
        }
        let chances = step.chances().into_iter();
        all.claims.extend(chances.map(|(cell, chance)| (cell, Highlight::Chance(chance))));
        Self { shaded: step.shaded(), ..all }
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
