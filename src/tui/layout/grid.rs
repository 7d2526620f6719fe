//! The geometry of the board on the screen.

use ratatui::layout::{Margin, Position, Rect, Size};

use crate::rules::{Cell, Rules};

/// The room that the labels take: a number and two spaces on the left, a row on top.
pub const LABELS: Size = Size::new(3, 1);

/// Which lines are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Boxed,
    /// Only between cells, as on paper.
    Inner,
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    rules: Rules,
    pub ruling: Ruling,
    /// A cell's size, less its lines.
    pub cell: Size,
    /// The top left of the labels.
    pub origin: Position,
}

impl Grid {
    /// A grid with cells of `rows` rows. A character is twice as tall as wide, so they look square.
    pub fn new(rules: Rules, ruling: Ruling, rows: u16) -> Self {
        // On 3×3 there is always room for a hint's words, and to tell them apart.
        let least_width = match ruling {
            _ if !rules.is_classic() => 0,
            Ruling::Bare => 7,
            Ruling::Boxed | Ruling::Inner => 5,
        };
        let width = least_width.max(2 * rows + 1);
        Self { rules, ruling, cell: Size::new(width, rows), origin: Position::ORIGIN }
    }

    /// The grids with pictures for marks that might fit in so many rows, the largest first.
    pub fn large_ones(rules: Rules, window_rows: u16) -> impl Iterator<Item = Self> + Clone {
        let heights = (3..=window_rows / u16::from(rules.size())).rev();
        // Odd heights have a middle row for text, but four rows give far finer marks than three.
        let handsome = heights.filter(|&rows| rows % 2 == 1 || rows == 4);
        handsome.map(move |rows| Self::new(rules, Ruling::Boxed, rows))
    }

    /// Whether marks are drawn as pictures rather than letters.
    pub fn is_large(self) -> bool {
        self.cell.height > 1
    }

    /// The distance from one cell to the next.
    pub fn pitch(self) -> Size {
        let line = u16::from(self.ruling != Ruling::Bare);
        Size::new(self.cell.width + line, self.cell.height + line)
    }

    fn border(self) -> u16 {
        u16::from(self.ruling == Ruling::Boxed)
    }

    pub fn cell_area(self, cell: Cell) -> Rect {
        self.area_at(cell.row(), cell.column())
    }

    pub fn area_at(self, row: u8, column: u8) -> Rect {
        let x = self.origin.x + LABELS.width + u16::from(column) * self.pitch().width;
        let y = self.origin.y + LABELS.height + u16::from(row) * self.pitch().height;
        Rect::new(x + self.border(), y + self.border(), self.cell.width, self.cell.height)
    }

    /// The cells and their lines.
    pub fn area(self) -> Rect {
        let edge = self.rules.size() - 1;
        let cells = self.area_at(0, 0).union(self.area_at(edge, edge));
        cells.outer(Margin::new(self.border(), self.border()))
    }

    /// The size with the labels.
    pub fn size(self) -> Size {
        Size::new(self.area().width + LABELS.width, self.area().height + LABELS.height)
    }

    pub fn area_with_labels(self) -> Rect {
        (self.origin, self.size()).into()
    }

    pub fn cell_at(self, position: Position) -> Option<Cell> {
        self.rules.cells().find(|&cell| self.cell_area(cell).contains(position))
    }
}
