//! The static evaluation: a guess at who is ahead where the search stops. It proves nothing.

use super::Value;
use crate::engine::node::{Node, Prospect, Side};
use crate::rules::Cells;

/// In tenths of the worth of a line that lacks three marks, and tuned by self-play on 9×9. They are
/// for each such line, and for each cell where one mark makes two open rows. A *strong* row is then
/// one mark from a fork, and a *weak* one is two.
struct Bonuses {
    per_line: i32,
    two_strong_rows: i32,
    strong_and_weak_row: i32,
    two_weak_rows: i32,
}

const FOR_MOVER: Bonuses =
    Bonuses { per_line: 9, two_strong_rows: 125, strong_and_weak_row: 52, two_weak_rows: 3 };
const FOR_OPPONENT: Bonuses =
    Bonuses { per_line: 0, two_strong_rows: 11, strong_and_weak_row: 10, two_weak_rows: 2 };

/// Counts each side's open lines, and the cells where they cross, from which it can attack in two
/// directions.
pub fn estimate(node: &Node, mover: &Prospect, opponent: &Prospect) -> Value {
    // The same lines are worth more to the side that has the move.
    let by_lines = mover.promise * 3 / 2 - opponent.promise;
    let tenths = bonus(node, &node.mover, &FOR_MOVER) - bonus(node, &node.opponent, &FOR_OPPONENT);
    Value::estimate(by_lines + tenths * node.promise_of_line(3) / 10)
}

fn bonus(node: &Node, side: &Side, bonuses: &Bonuses) -> i32 {
    let (strong, weak) = (node.open_row_moves(side, 3), node.open_row_moves(side, 4));
    bonuses.per_line * node.lacking(side, 3).len() as i32
        + bonuses.two_strong_rows * in_different_directions(strong, strong)
        + bonuses.strong_and_weak_row * in_different_directions(strong, weak)
        + bonuses.two_weak_rows * in_different_directions(weak, weak)
}

/// How many cells are in one of `these`, and in one of `those` that has another direction.
fn in_different_directions(these: [Cells; 4], those: [Cells; 4]) -> i32 {
    let mut cells = Cells::NONE;
    for (direction, &these) in these.iter().enumerate() {
        let others: Cells = (1..4).map(|turn| those[(direction + turn) % 4]).collect();
        cells = cells | (these & others);
    }
    cells.len() as i32
}
