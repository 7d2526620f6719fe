//! The coordinate input box: its text, and the place on the board that the text points at.

use unicode_segmentation::UnicodeSegmentation;

use super::keys::{Arrow, Edit};
use crate::command::{self, Refusal};
use crate::game::Game;
use crate::rules::Cell;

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

    pub fn edit(&mut self, edit: &Edit) -> Result<(), Refusal> {
        match edit {
            Edit::Insert(text) => self.insert(text)?,
            Edit::Erase => self.shorten(without_last_character),
            Edit::EraseWord => self.shorten(without_last_word),
            Edit::Clear => self.clear(),
        }
        Ok(())
    }

    /// Adds as much of `typed` as fits, less its control characters.
    fn insert(&mut self, typed: &str) -> Result<(), Refusal> {
        if self.is_fresh() {
            self.clear();
        }
        for character in typed.chars().filter(|character| !character.is_control()) {
            if self.text.chars().count() == CAPACITY {
                return Err(Refusal::BoxFull { characters: CAPACITY });
            }
            self.text.push(character);
        }
        Ok(())
    }

    fn shorten(&mut self, rest_of: fn(&str) -> &str) {
        *self = Self { text: rest_of(&self.text).to_owned(), source: Source::Typed };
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

/// Drops what looks like one character, with any accents and joiners in it.
pub fn without_last_character(text: &str) -> &str {
    let start = text.grapheme_indices(true).next_back().map_or(0, |(start, _)| start);
    &text[..start]
}

/// Drops what Ctrl-W does in a shell: back to the space before the last word.
pub fn without_last_word(text: &str) -> &str {
    text.trim_end().trim_end_matches(|character: char| !character.is_whitespace())
}
