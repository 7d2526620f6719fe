//! The lines of the board by name, and what a move does to them.

use super::Words;
use crate::engine::Tactic;
use crate::rules::{Cell, Cells, Mark, Position};

const DIAGONAL: &str = "diagonal";

impl Words<'_> {
    /// What a move does in `position`, to follow the word "by".
    pub(super) fn tactic(self, tactic: Tactic, position: Position) -> String {
        let opponent = position.turn().other();
        match tactic {
            Tactic::Completes(line) => format!("completing {}", the_line(line)),
            Tactic::Blocks(line) | Tactic::Hinders(line) => {
                format!("blocking {opponent}'s {}", name(line))
            }
            Tactic::Threatens(line) => format!("threatening {}", the_line(line)),
            Tactic::Forks([one, other]) if name(one) == name(other) => match direction(one) {
                same if same == direction(other) => format!("threatening {} twice", the_line(one)),
                _ => "threatening both diagonals".into(),
            },
            Tactic::Forks([one, other]) => {
                format!("threatening {} and {}", the_line(one), the_line(other))
            }
            Tactic::BlocksOpenLine([line, _]) => {
                format!("blocking {opponent}'s {} {}", run(line, opponent, position), place(line))
            }
            Tactic::StopsFork { at, .. } => {
                format!("stopping {opponent}'s fork at {}", self.cell(at))
            }
        }
    }
}

/// How many of `mark` the line holds: "three in a row", or "three in a line" if they have a gap.
pub fn run(line: Cells, mark: Mark, position: Position) -> String {
    let marks = line & position.cells_of(mark);
    let count = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let has_gap = !marks.has_line(marks.len() as u8);
    format!("{} in a {}", count[marks.len()], if has_gap { "line" } else { "row" })
}

/// Where a line is: "in column 4".
pub fn place(line: Cells) -> String {
    let preposition = if name(line) == DIAGONAL { "on" } else { "in" };
    format!("{preposition} {}", the_line(line))
}

fn the_line(line: Cells) -> String {
    let name = name(line);
    if name == DIAGONAL { format!("the {name}") } else { name }
}

fn name(line: Cells) -> String {
    match (line.min(), direction(line)) {
        (Some(first), [0, _]) => format!("row {}", first.row() + 1),
        (Some(first), [_, 0]) => format!("column {}", first.column() + 1),
        _ => DIAGONAL.into(),
    }
}

/// The step in rows and in columns from one cell of a line to the next.
fn direction(mut line: Cells) -> [i8; 2] {
    let (Some(first), Some(second)) = (line.next(), line.next()) else { return [0, 0] };
    [Cell::row, Cell::column].map(|axis| axis(second) as i8 - axis(first) as i8)
}
