//! The coordinate input box: its text, and the place on the board that the text points at.

use std::mem;

use super::editing::Edit;
use crate::command::{self, Refusal};
use crate::game::Game;
use crate::rules::Cell;
use crate::tui::event::Arrow;

const CAPACITY: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preview {
    Nothing,
    /// Only the first number is there: a row, or a column if columns come first.
    Lane(u8),
    Cell(Cell),
    OffBoard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Source {
    #[default]
    Typed,
    Arrows,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InputBox {
    text: String,
    source: Source,
}

impl InputBox {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the next key starts afresh, and so may be a command.
    pub fn is_fresh(&self) -> bool {
        self.text.is_empty() || self.is_from_arrows()
    }

    pub fn is_from_arrows(&self) -> bool {
        self.source == Source::Arrows
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn take(&mut self) -> String {
        mem::take(self).text
    }

    /// Keeps as much as fits.
    pub fn edit(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let starts_afresh = self.is_from_arrows() && matches!(edit, Edit::Insert(_));
        let edited = edit.apply(if starts_afresh { "" } else { &self.text });
        *self = Self { text: edited.chars().take(CAPACITY).collect(), source: Source::Typed };
        if self.text == edited { Ok(()) } else { Err(Refusal::BoxFull { characters: CAPACITY }) }
    }

    /// Moves from the cell in the box. With none there, starts at the last move or the centre.
    pub fn steer(&mut self, arrow: Arrow, game: &Game) {
        let edge = game.setup().rules.size() - 1;
        let (row, column) = match (self.preview(game), game.moves().last()) {
            (Preview::Cell(from), _) => match arrow {
                Arrow::Up => (from.row().saturating_sub(1), from.column()),
                Arrow::Down => (edge.min(from.row() + 1), from.column()),
                Arrow::Left => (from.row(), from.column().saturating_sub(1)),
                Arrow::Right => (from.row(), edge.min(from.column() + 1)),
            },
            (_, Some(last)) => (last.cell.row(), last.cell.column()),
            (_, None) => (edge / 2, edge / 2),
        };
        if let Some(cell) = Cell::new(row, column) {
            *self = Self { text: game.setup().order.name(cell), source: Source::Arrows };
        }
    }

    pub fn preview(&self, game: &Game) -> Preview {
        let setup = game.setup();
        match command::parse_cell(&self.text, setup.rules, setup.order) {
            Ok(cell) => Preview::Cell(cell),
            Err(Refusal::OutOfRange) => Preview::OffBoard,
            Err(_) => match command::parse_first(&self.text, setup.rules) {
                Some(number) => Preview::Lane(number),
                None => Preview::Nothing,
            },
        }
    }
}
