//! The board: labels, marks, and what is singled out on it.

pub mod glyph;
mod highlights;
mod rim;
mod ruling;
mod tags;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::style::{MUTED, WARNING, ink};
use crate::game::Game;
use crate::rules::{Cell, Mark};
use crate::tui::app::{App, Console, Preview};
use crate::tui::layout::{Grid, LABELS, Ruling, centred};
use crate::tui::look::Charset;
use glyph::Glyph;
use highlights::{Highlight, Highlights};
use rim::Rim;
use ruling::GridLines;

const SHADE: char = '░';

pub struct Board<'a> {
    game: &'a Game,
    grid: Grid,
    charset: Charset,
    highlights: Highlights,
}

impl Widget for Board<'_> {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        self.grid.origin = area.as_position();
        GridLines(self.grid).render(self.grid.area(), buffer);
        self.render_labels(buffer);
        for cell in self.game.setup().rules.cells() {
            if self.highlights.shaded.has(cell) {
                self.render_shade(cell, buffer);
            }
            match self.highlights.position.mark(cell) {
                Some(mark) => self.render_mark(cell, mark, buffer),
                None => self.render_free_cell(cell, buffer),
            }
        }
        if self.grid.ruling == Ruling::Boxed {
            self.render_outlines(buffer);
        }
    }
}

impl<'a> Board<'a> {
    pub fn new(app: &'a App, console: Console, grid: Grid) -> Self {
        Self {
            game: app.game(),
            grid,
            charset: app.look.charset,
            highlights: Highlights::new(app, console),
        }
    }

    fn render_labels(&self, buffer: &mut Buffer) {
        let [lit_row, lit_column] = match self.highlights.preview {
            Preview::Lane(first) => self.game.setup().order.arrange([Some(first), None]),
            Preview::Cell(cell) => [Some(cell.row() + 1), Some(cell.column() + 1)],
            _ => [None; 2],
        };
        for number in 1..=self.game.setup().rules.size() {
            let on_diagonal = self.grid.area_at(number - 1, number - 1);
            let middle = centred(on_diagonal, Size::new(LABELS.width, 1));
            let style =
                |lit| if lit == Some(number) { self.turn().reversed() } else { Style::new() };
            let label = format!(" {number} ");
            buffer.set_string(self.grid.origin.x, middle.y, &label, style(lit_row));
            buffer.set_string(middle.x, self.grid.origin.y, &label, style(lit_column));
        }
    }

    fn render_shade(&self, cell: Cell, buffer: &mut Buffer) {
        let winner = self.highlights.position.turn().other();
        let area = self.grid.cell_area(cell);
        for position in area.positions() {
            buffer[position].set_char(SHADE).set_style(ink(winner));
        }
        // A mark that is drawn in letters would drown in it.
        if self.charset == Charset::Ascii && self.highlights.position.mark(cell).is_some() {
            Clear.render(area.inner(Margin::new(1, 0)), buffer);
        }
    }

    /// A letter has no frame to set it apart, so it gets a pair of symbols.
    fn render_mark(&self, cell: Cell, mark: Mark, buffer: &mut Buffer) {
        let (style, [open, close]) = match self.highlights.of(cell) {
            Some(Highlight::Winning) => (ink(mark).reversed(), ['=', '=']),
            Some(Highlight::AimedAt) if !self.grid.is_large() => (WARNING.reversed(), ['!', '!']),
            Some(Highlight::LastMove) => (ink(mark), ['[', ']']),
            _ if self.highlights.shaded.has(cell) => (ink(mark), [SHADE, SHADE]),
            _ if !self.highlights.cells(Highlight::Winning).is_empty() => (MUTED, [' ', ' ']),
            _ => (ink(mark), [' ', ' ']),
        };
        let area = self.grid.cell_area(cell);
        if self.grid.is_large() {
            buffer.set_style(area, style);
            Glyph { mark, charset: self.charset }.render(area, buffer);
        } else {
            render_centred(
                vec![Span::styled(format!("{open}{mark}{close}"), style.bold())],
                area,
                buffer,
            );
        }
    }

    fn render_free_cell(&self, cell: Cell, buffer: &mut Buffer) {
        let (area, mark) = (self.grid.cell_area(cell), self.game.position().turn());
        // A move that has yet to be played is a smaller mark, if there is one.
        if self.highlights.of(cell) == Some(Highlight::AimedAt) && area.height >= 4 {
            let rows = ((area.height / 2) | 1).max(3);
            buffer.set_style(area, ink(mark));
            let smaller = centred(area, Size::new(2 * rows + 1, rows));
            return Glyph { mark, charset: self.charset }.render(smaller, buffer);
        }
        let style = if self.highlights.lit.has(cell) { self.turn() } else { MUTED };
        let name = Span::styled(self.game.setup().order.name(cell), style);
        let is_finished = self.highlights.position.outcome().is_some();
        let rows = match self.note(cell) {
            // Without lines, the dots are the grid.
            _ if is_finished && self.grid.ruling != Ruling::Bare => Vec::new(),
            Some(note) if self.grid.is_large() => vec![Span::default(), name, note],
            None if self.grid.is_large() => vec![name],
            Some(note) => vec![note],
            None => vec![Span::styled(self.charset.dot(), style)],
        };
        render_centred(rows, area, buffer);
    }

    /// Frames the winning line or the last move, and on top of that what the input box points at.
    fn render_outlines(&self, buffer: &mut Buffer) {
        let (position, highlights) = (self.highlights.position, &self.highlights);
        let double = BorderType::Double;
        let heavy = if self.charset == Charset::Console { double } else { BorderType::Thick };
        let (line, mover) = (highlights.cells(Highlight::Winning), ink(position.turn().other()));
        // In reverse, such a mark would run into the background, and an O would read as [■].
        let needs_a_rim = glyph::touches_the_edge(self.grid.cell.height, self.charset);
        for cell in line | highlights.cells(Highlight::LastMove) {
            if needs_a_rim && line.has(cell) {
                Rim(mover).render(self.around(cell), buffer);
            } else {
                frame(heavy, mover).render(self.around(cell), buffer);
            }
        }
        if let Some(lit) = highlights.lit.map(|cell| self.around(cell)).reduce(Rect::union) {
            let is_taken = highlights.lit.only().is_some_and(|cell| position.mark(cell).is_some());
            let style = if is_taken { WARNING } else { ink(position.turn()) };
            frame(double, style).render(lit, buffer);
        }
    }

    /// A cell with the lines around it.
    fn around(&self, cell: Cell) -> Rect {
        self.grid.cell_area(cell).outer(Margin::new(1, 1))
    }

    fn turn(&self) -> Style {
        ink(self.game.position().turn()).bold()
    }
}

fn render_centred(rows: Vec<Span>, area: Rect, buffer: &mut Buffer) {
    let middle = centred(area, Size::new(area.width, rows.len() as u16));
    for (span, row) in rows.into_iter().zip(middle.rows()) {
        span.into_centered_line().render(row, buffer);
    }
}

/// A frame that joins the lines of the grid where it meets them.
fn frame(lines: BorderType, style: Style) -> Block<'static> {
    Block::bordered().border_type(lines).border_style(style).merge_borders(MergeStrategy::Fuzzy)
}
