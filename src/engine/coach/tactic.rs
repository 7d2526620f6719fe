//! What a move does on the board, in terms that a beginner can see.

use crate::engine::node::{Fork, Lines, Node};
use crate::rules::{Cell, Cells, Position};

/// Each holds the cells of the lines that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    Completes(Cells),
    /// A line that the opponent would complete next.
    Blocks(Cells),
    Forks([Cells; 2]),
    /// A line that the opponent would next extend with a threat at either end.
    BlocksOpenLine([Cells; 2]),
    StopsFork {
        at: Cell,
        lines: [Cells; 2],
    },
    Threatens(Cells),
    /// A line on which the opponent has only made a start.
    Hinders(Cells),
}

impl Tactic {
    /// The most urgent thing that the side to move does by playing `cell`.
    pub fn of(position: Position, cell: Cell) -> Option<Self> {
        let lines = Lines::new(position.rules());
        let node = Node::new(&lines, position);
        let our_line = |gaps| node.lines_through(cell, &node.mover, gaps).next();
        let their_line = |gaps| node.lines_through(cell, &node.opponent, gaps).next();

        if let Some(line) = our_line(1) {
            return Some(Self::Completes(line));
        }
        if let Some(line) = their_line(1) {
            return Some(Self::Blocks(line));
        }
        if let Some(lines) = fork_lines(&node, cell) {
            return Some(Self::Forks(lines));
        }
        if let Some(tactic) = spoiled_fork(&node.pass(), cell) {
            return Some(tactic);
        }
        if let Some(line) = our_line(2) {
            return Some(Self::Threatens(line));
        }
        (2..lines.length).find_map(their_line).map(Self::Hinders)
    }

    /// The marks on the lines that it is about.
    pub fn marks(self, position: Position) -> Cells {
        let cells = match self {
            Self::Completes(line) | Self::Blocks(line) => line,
            Self::Threatens(line) | Self::Hinders(line) => line,
            Self::Forks(lines) | Self::BlocksOpenLine(lines) | Self::StopsFork { lines, .. } => {
                Cells::from_iter(lines)
            }
        };
        cells - position.free()
    }
}

/// Two lines on which the mover would make different threats by playing `cell`.
fn fork_lines(node: &Node, cell: Cell) -> Option<[Cells; 2]> {
    let mut lines = node.lines_through(cell, &node.mover, 2);
    let first = lines.next()?;
    let second = lines.find(|&line| line & node.free != first & node.free)?;
    Some([first, second])
}

/// A fork of the mover's, if an opposing mark in `cell` would leave the mover with none.
fn spoiled_fork(node: &Node, cell: Cell) -> Option<Tactic> {
    let blocked = node.pass().play(cell);
    if blocked.forks(&blocked.mover).next().is_some() {
        return None;
    }
    let forks: Vec<Fork> = node.forks(&node.mover).collect();
    let fork = forks.iter().find(|fork| fork.cell == cell).or(forks.first())?;
    let lines = fork_lines(node, fork.cell)?;
    let [these, those] = lines.map(|line| line & node.mover.marks);
    if these == those && these.len() > 1 {
        Some(Tactic::BlocksOpenLine(lines))
    } else {
        Some(Tactic::StopsFork { at: fork.cell, lines })
    }
}
