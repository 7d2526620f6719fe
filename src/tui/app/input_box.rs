//! The coordinate input box: its text, and the place on the board that the text points at.

use std::mem;

use unicode_width::UnicodeWidthChar;

use super::editing::Edit;
use crate::command::{self, Press, Refusal};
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

/// How a move is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Typed,
    Arrows,
    Mouse,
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

    /// After other text, a symbol is text.
    pub fn lets_act(&self, press: Press) -> bool {
        self.is_fresh() || !matches!(press, Press::Symbol(_))
    }

    pub fn is_from_arrows(&self) -> bool {
        self.source == Source::Arrows
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn take(&mut self) -> (String, Source) {
        let Self { text, source } = mem::take(self);
        (text, source)
    }

    /// Keeps as much as fits. A box that looks empty is empty, so that the symbols still act.
    pub fn edit(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let starts_afresh = self.is_from_arrows() && matches!(edit, Edit::Insert(_));
        let edited = edit.apply(if starts_afresh { "" } else { &self.text });
        let edited = edited.trim_start_matches(|c: char| c.is_whitespace() || c.width() == Some(0));
        *self = Self { text: edited.chars().take(CAPACITY).collect(), source: Source::Typed };
        if self.text == edited { Ok(()) } else { Err(Refusal::BoxFull { characters: CAPACITY }) }
    }

    /// Moves one step from the cell in the box. With none there, chooses a free one.
    pub fn steer(&mut self, arrow: Arrow, game: &Game) {
        let chosen = match self.preview(game) {
            Preview::Cell(from) => {
                let mut cells = game.setup().rules.cells();
                cells.find(|&cell| steps(from, cell, arrow) == (1, 0)).or(Some(from))
            }
            _ => first_choice(arrow, game),
        };
        if let Some(cell) = chosen {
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

/// The centre of an empty board, or the free cell nearest to the last move, that way if any is.
fn first_choice(arrow: Arrow, game: &Game) -> Option<Cell> {
    let middle = (game.setup().rules.size() - 1) / 2;
    let Some(last) = game.moves().last() else { return Cell::new(middle, middle) };
    game.position().legal_moves().min_by_key(|&cell| {
        let (ahead, aside) = steps(last.cell, cell, arrow);
        (ahead <= 0, ahead.abs() + aside, aside)
    })
}

/// How far `to` lies from `from` the way that `arrow` points, and how far to either side.
fn steps(from: Cell, to: Cell, arrow: Arrow) -> (i16, i16) {
    let down = i16::from(to.row()) - i16::from(from.row());
    let right = i16::from(to.column()) - i16::from(from.column());
    match arrow {
        Arrow::Up => (-down, right.abs()),
        Arrow::Down => (down, right.abs()),
        Arrow::Left => (-right, down.abs()),
        Arrow::Right => (right, down.abs()),
    }
}
