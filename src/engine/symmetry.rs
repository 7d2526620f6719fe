//! Moves that are the same but for turning or mirroring the board.

use super::Worth;
use super::node::Node;
use crate::rules::{Cell, Cells};

/// Gives `worth` to `cell` and to its twins, where they are still unknown.
pub fn rate_alike(root: &Node, moves: &mut [(Cell, Worth)], cell: Cell, worth: Worth) {
    let twins = twins(root, cell);
    for (other, other_worth) in moves {
        if twins.has(*other) && *other_worth == Worth::Unknown {
            *other_worth = worth;
        }
    }
}

/// The images of `cell` under each symmetry that leaves the marks where they are.
fn twins(node: &Node, cell: Cell) -> Cells {
    let mut twins = Cells::NONE;
    for symmetry in 0..8 {
        let image_of = |cells: Cells| -> Cells {
            cells.filter_map(|cell| image(cell, symmetry, node.rules().size())).collect()
        };
        if [node.mover.marks, node.opponent.marks].iter().all(|&marks| image_of(marks) == marks) {
            twins = twins | image_of(cell.into());
        }
    }
    twins
}

/// The square's eight symmetries are so many quarter turns, and from the fifth on also a mirror.
fn image(cell: Cell, symmetry: u8, size: u8) -> Option<Cell> {
    let (mut row, mut column) = (cell.row(), cell.column());
    for _ in 0..symmetry % 4 {
        (row, column) = (column, size - 1 - row);
    }
    if symmetry < 4 { Cell::new(row, column) } else { Cell::new(column, row) }
}
