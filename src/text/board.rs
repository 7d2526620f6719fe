//! The board in line mode, for the eye and for the ear.

use super::Words;
use crate::rules::{Cell, Cells, Mark, Position, Rules};

pub fn written_board(position: Position) -> String {
    table(position.rules(), " ", |cell| symbol(position.mark(cell)), |number| number.to_string())
}

/// A picture for people. Its wider cells keep a script from taking it for the board.
pub fn bracketed_board(position: Position, bracketed: Cells) -> String {
    let entry = |cell| {
        let [open, close] = if bracketed.has(cell) { ['[', ']'] } else { [' ', ' '] };
        format!("{open}{}{close}", symbol(position.mark(cell)))
    };
    table(position.rules(), "", entry, |number| format!(" {number} "))
}

fn symbol(mark: Option<Mark>) -> String {
    mark.map_or(".".into(), |mark| mark.to_string())
}

fn table(
    rules: Rules,
    gap: &str,
    entry: impl Fn(Cell) -> String,
    heading: impl Fn(u8) -> String,
) -> String {
    let size = rules.size();
    let joined = |parts: &[String]| parts.join(gap).trim_end().to_owned();
    let entries: Vec<_> = rules.cells().map(entry).collect();
    let rows = entries.chunks(size.into()).map(joined);
    if rules.is_classic() {
        return rows.collect::<Vec<_>>().join("\n");
    }
    // Too large to take in at a glance, so it has labels.
    let numbers: Vec<_> = (1..=size).map(heading).collect();
    let mut board = format!("   {}", joined(&numbers));
    for (number, row) in (1..).zip(rows) {
        board += &format!("\n{number}  {row}");
    }
    board
}

impl Words<'_> {
    pub(super) fn spoken_rows(self) -> Vec<String> {
        (0..self.game.setup().rules.size()).map(|row| self.spoken_row(row)).collect()
    }

    fn spoken_row(self, row: u8) -> String {
        let mut marks = Vec::new();
        for (column, mark) in (1..).zip(self.game.position().row(row)) {
            if let Some(mark) = mark {
                marks.push(format!("{mark} in column {column}"));
            }
        }
        let contents = if marks.is_empty() { "empty".into() } else { marks.join(", ") };
        format!("Row {}: {contents}", row + 1)
    }

    /// A sentence for each line that the last move has made.
    pub(super) fn spoken_winning_lines(self) -> Vec<String> {
        let position = self.game.position();
        let marks = position.cells_of(position.turn().other());
        let mut sentences = Vec::new();
        for direction in Cells::DIRECTIONS {
            let line: Cells = marks.lines_along(direction, position.rules().win()).collect();
            let (Some(first), Some(last)) = (line.min(), line.max()) else { continue };
            let [top, bottom, left, right] =
                [first.row(), last.row(), first.column(), last.column()].map(|index| index + 1);
            let place = if top == bottom {
                format!("in row {top}, from column {left} to column {right}")
            } else if left == right {
                format!("in column {left}, from row {top} to row {bottom}")
            } else {
                format!("on the diagonal from {} to {}", self.cell(first), self.cell(last))
            };
            let line = if sentences.is_empty() { "The winning line" } else { "Another" };
            sentences.push(format!("{line} is {place}"));
        }
        sentences
    }
}
