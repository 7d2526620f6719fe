//! The board: labels, marks, and what is singled out on it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Span, Text};
use ratatui::widgets::{Block, BorderType, Widget};

use super::glyph::{Glyph, Weight};
use super::ruling::GridLines;
use super::style::{MUTED, WARNING, ink};
use crate::engine::Worth;
use crate::game::{Controller, Game};
use crate::rules::{Cell, Mark};
use crate::text::Words;
use crate::tui::app::App;
use crate::tui::grid::{Grid, LABELS, Ruling};
use crate::tui::input_box::Preview;
use crate::tui::look::Charset;
use crate::tui::regions::centred;

pub struct Board<'a> {
    game: &'a Game,
    grid: Grid,
    charset: Charset,
    preview: Preview,
    winning: Vec<Cell>,
    last: Option<Cell>,
}

impl Widget for Board<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        GridLines(self.grid).render(area, buffer);
        self.labels(buffer);
        for cell in self.game.setup().rules.cells() {
            match self.game.position().mark(cell) {
                Some(mark) => self.marked(cell, mark, buffer),
                None => self.free(cell, buffer),
            }
        }
        if self.grid.ruling == Ruling::Boxed {
            self.outlines(buffer);
        }
    }
}

impl<'a> Board<'a> {
    pub fn new(App { game, input, look, .. }: &'a App, grid: Grid) -> Self {
        let winning = game.position().winning_cells().collect();
        let last = game.moves().last().map(|last| last.cell);
        let preview = if game.to_move() == Some(Controller::Keyboard) {
            input.preview(game)
        } else {
            Preview::Nothing
        };
        Self { game, grid, charset: look.charset, preview, winning, last }
    }

    fn labels(&self, buffer: &mut Buffer) {
        let lit = match self.preview {
            Preview::Lane(first) => self.game.setup().order.arrange([Some(first), None]),
            Preview::Cell(cell) => [cell.row(), cell.column()].map(|index| Some(index + 1)),
            _ => [None; 2],
        };
        for number in 1..=self.game.setup().rules.size() {
            let middle =
                centred(self.grid.area_at(number - 1, number - 1), Size::new(LABELS.width, 1));
            let places = [(self.grid.origin.x, middle.y), (middle.x, self.grid.origin.y)];
            for ((x, y), lit) in places.into_iter().zip(lit) {
                let style = if lit == Some(number) { self.turn().reversed() } else { Style::new() };
                buffer.set_string(x, y, format!(" {number} "), style);
            }
        }
    }

    fn marked(&self, cell: Cell, mark: Mark, buffer: &mut Buffer) {
        let (style, [open, close]) = if self.winning.contains(&cell) {
            (ink(mark).reversed(), ['=', '='])
        } else if !self.winning.is_empty() {
            (MUTED, [' ', ' '])
        } else if self.preview == Preview::Cell(cell) && !self.grid.is_large() {
            (WARNING.reversed(), ['!', '!'])
        } else if self.last == Some(cell) {
            (ink(mark), ['[', ']'])
        } else {
            (ink(mark), [' ', ' '])
        };
        let area = self.grid.cell_area(cell);
        if self.grid.is_large() {
            buffer.set_style(area, style);
            Glyph { mark, weight: Weight::Solid, charset: self.charset }.render(area, buffer);
        } else {
            buffer.set_string(area.x, area.y, format!("{open}{mark}{close}"), style.bold());
        }
    }

    fn free(&self, cell: Cell, buffer: &mut Buffer) {
        let (area, mark) = (self.grid.cell_area(cell), self.game.position().turn());
        let style = if self.is_lit(cell) { self.turn() } else { MUTED };
        let aimed_at = self.preview == Preview::Cell(cell);
        let rows = match self.grid.cell.height {
            // Shading is too coarse for a smaller ghost.
            4.. if aimed_at => {
                buffer.set_style(area, ink(mark));
                let ghost = Glyph { mark, weight: Weight::Ghost, charset: self.charset };
                return ghost.render(area, buffer);
            }
            _ if aimed_at => {
                vec![Span::styled(format!("({mark})").to_lowercase(), style.reversed())]
            }
            1 => vec![self.worth(cell).pop().unwrap_or(Span::styled("·", style))],
            _ if !self.winning.is_empty() => return,
            _ => [vec![Span::styled(self.game.setup().order.name(cell), style)], self.worth(cell)]
                .concat(),
        };
        let text = Text::from_iter(rows);
        let middle = centred(area, Size::new(area.width, text.height() as u16));
        text.centered().render(middle, buffer);
    }

    /// The rows in which a cell shows its worth during a hint. The best cells are starred.
    fn worth(&self, cell: Cell) -> Vec<Span<'static>> {
        let Some(hint) = self.game.hint() else { return Vec::new() };
        let Some(worth) = hint.worth(cell) else { return Vec::new() };
        let (style, star) = match worth {
            _ if hint.best.contains(&cell) => (self.turn().reversed(), "*"),
            Worth::Win(_) | Worth::Draw => (self.turn(), ""),
            Worth::Loss(_) => (MUTED, ""),
            Worth::Unknown => return Vec::new(),
        };
        let (word, marks) = if worth == Worth::Unknown { ("?", None) } else { Words::worth(worth) };
        if !self.grid.is_large() {
            return vec![Span::styled(format!("{star}{}{star}", word[..1].to_uppercase()), style)];
        }
        let when = marks.map(|marks| format!("in {marks}")).unwrap_or_default();
        vec![Span::styled(format!("{star}{word}{star}"), style), Span::styled(when, MUTED)]
    }

    /// Frames the winning line or the last move, and what the input box points at.
    fn outlines(&self, buffer: &mut Buffer) {
        let position = self.game.position();
        let mut outline = |area: Rect, border, style: Style| {
            let block = Block::bordered().border_type(border).border_style(style);
            block.merge_borders(MergeStrategy::Fuzzy).render(area.outer(Margin::new(1, 1)), buffer);
        };
        let area = |cell| self.grid.cell_area(cell);
        let heavy =
            if self.charset == Charset::Console { BorderType::Double } else { BorderType::Thick };
        for &cell in self.winning.iter().chain(&self.last) {
            outline(area(cell), heavy, ink(position.turn().other()));
        }
        let lit = position.rules().cells().filter(|&cell| self.is_lit(cell));
        if let Some(lit) = lit.map(area).reduce(Rect::union) {
            let taken =
                matches!(self.preview, Preview::Cell(cell) if position.mark(cell).is_some());
            outline(lit, BorderType::Double, if taken { WARNING } else { ink(position.turn()) });
        }
    }

    fn is_lit(&self, cell: Cell) -> bool {
        let [first, _] = self.game.setup().order.numbers(cell);
        self.preview == Preview::Lane(first) || self.preview == Preview::Cell(cell)
    }

    fn turn(&self) -> Style {
        ink(self.game.position().turn()).bold()
    }
}
